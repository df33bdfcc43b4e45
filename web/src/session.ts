// The page's keeper, and the games that this browser plays or watches on it.
import { browserStore, createKey, createTerms, gameId, joinGame, Keeper, signTerms, watchGame } from "@tachiai/sdk";
import type { Clock, Info, LiveGame, Player, Terms } from "@tachiai/sdk";
import { useEffect, useState } from "preact/hooks";

export type GameId = Terms["salt"];

export const keeper = new Keeper(new URL(".", location.href));
const store = browserStore();
const seatMark = (id: GameId) => `page.v1.plays.${id.toLowerCase()}`;

/** Starts a game against the bot of `keeper dev`, with a throwaway wallet. */
export async function challengeBot(bot: Terms["white"], game: { size: number; clock: Clock }): Promise<GameId> {
  const { domain, referee, nowMs, minResponseWindowS } = await keeper.info();
  const [wallet, key] = [await createKey(store), await createKey(store)];
  const black = { wallet: wallet.address, key: key.address };
  const terms = createTerms({
    ...game,
    black,
    white: bot,
    referee,
    startAtMs: nowMs,
    responseWindowS: minResponseWindowS,
  });
  const id = gameId(domain, terms);
  await store.set(seatMark(id), "black");
  const response = await fetch(new URL("dev/games", keeper.url), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ terms, signatures: { black: await signTerms(wallet, domain, terms) } }),
  });
  if (!response.ok) throw new Error(((await response.json()) as { detail: string }).detail);
  return id;
}

export interface Session {
  game: LiveGame;
  /** The same game, if this browser holds a seat in it. */
  player?: Player;
  /** Whether a wallet's signature is of a kind that only a chain can check. */
  walletUnchecked: boolean;
}

async function open(id: GameId, signal: AbortSignal): Promise<Session> {
  let walletUnchecked = false;
  const verifyHash = () => Promise.resolve((walletUnchecked = true));
  // A browser that allows no storage can still watch.
  const seated = await store.get(seatMark(id)).catch(() => undefined);
  const player = seated ? await joinGame(keeper, id, { store, signal }) : undefined;
  return { game: player ?? (await watchGame(keeper, id, { verifyHash, signal })), player, walletUnchecked };
}

export const asError = (error: unknown): Error => (error instanceof Error ? error : new Error(String(error)));

/** Opens a game, and renders the component again on each of its changes. */
export function useSession(id: GameId): Session | Error | undefined {
  const [session, setSession] = useState<Session | Error>();
  useEffect(() => {
    const closer = new AbortController();
    open(id, closer.signal).then(
      (opened) => {
        setSession(opened);
        opened.game.subscribe(() => setSession({ ...opened }));
      },
      (error: unknown) => setSession(asError(error)),
    );
    return () => closer.abort();
  }, [id]);
  return session;
}

/** Loads now and then again after each pause, keeping the last good value through failures. */
export function usePolled<T>(load: () => Promise<T>, pauseMs: number, inputs: unknown[]): { value?: T; error?: Error } {
  const [polled, setPolled] = useState<{ value?: T; error?: Error }>({});
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function poll() {
      const outcome = await load().then(
        (value) => ({ value, error: undefined }),
        (error: unknown) => ({ error: asError(error) }),
      );
      if (!wanted) return;
      setPolled((last) => ({ ...last, ...outcome }));
      timer = setTimeout(() => void poll(), pauseMs);
    }
    void poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return polled;
}

export const useInfo = (): Info | undefined => usePolled(() => keeper.info(), 15_000, []).value;
