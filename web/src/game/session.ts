// Opening a game, as its player if this browser holds a seat's key.
import { defend, exportKey, joinGame, reasons, savedGame, watchGame } from "@tachiai/sdk";
import type { Defence, LiveGame, Player, Seat, Terms } from "@tachiai/sdk";
import { useEffect, useState } from "preact/hooks";
import type { Hex } from "viem";
import { useLoad, type Loaded } from "../hooks.js";
import { keeper, ownGames, rememberGame, store } from "../keeper.js";
import { Saved, useSaved } from "../saved.js";
import { reconnect, type ConnectedWallet } from "../wallet/wallets.js";

export interface Session {
  game: LiveGame;
  /** The same game, if this browser holds a seat in it. */
  player: Player | undefined;
  /** The wallet through which the game is read from the chain. */
  wallet: ConnectedWallet | undefined;
  /** Present if there are both a player and a wallet. */
  defence: Defence | undefined;
}

/** The games in which the player, having no wallet, chose to take forced steps on the keeper's word. */
export const trustedGames = new Saved<Hex[]>("trusted", []);

export const hasChain = ({ verifyingContract }: { verifyingContract: Hex }): boolean =>
  BigInt(verifyingContract) !== 0n;

async function heldSeat(id: Hex, terms: Terms): Promise<Seat | undefined> {
  // Someone who plays both sides in one browser gets the seat that they took last.
  const taken = ownGames.get().find((game) => game.id === id)?.seat;
  for (const seat of taken === "white" ? (["white", "black"] as const) : (["black", "white"] as const)) {
    if (await exportKey(store, terms[seat].key).catch(() => undefined)) return seat;
  }
  return undefined;
}

// Each call costs gas and opens the wallet, so the page sends none unasked.
const defendWith = (player: Player, wallet: ConnectedWallet): Defence => defend(player, wallet, { auto: false });

async function open(id: Hex, connected: ConnectedWallet | undefined, trusted: boolean, signal: AbortSignal) {
  // A browser that allows no storage can still watch.
  const kept = await savedGame(store, id).catch(() => undefined);
  const { terms, domain } = kept?.history ?? (await keeper.game(id));
  const seat = await heldSeat(id, terms);
  const wallet = hasChain(domain) ? (connected ?? (await reconnect(domain.chainId))) : undefined;
  const options = { signal, chain: wallet, allowUncheckedWallets: true, allowUncheckedForced: !seat || trusted };
  if (!seat) return { game: await watchGame(keeper, id, options), player: undefined, wallet, defence: undefined };

  rememberGame(id, seat, terms);
  const player = await joinGame(keeper, id, { ...options, store, seat });
  return { game: player, player, wallet, defence: wallet && defendWith(player, wallet) };
}

/** Opens a game, and renders the component again on each of its changes. `connect` adds a wallet to it. */
export function useSession(id: Hex): Loaded<Session> & { connect: (wallet: ConnectedWallet) => void } {
  const trusted = useSaved(trustedGames).includes(id);
  const [opener, setOpener] = useState<ConnectedWallet>();
  const { value, error } = useLoad<Session>((signal) => open(id, opener, trusted, signal), [id, opener, trusted]);
  const [, setChanges] = useState(0);
  useEffect(() => {
    const render = () => setChanges((changes) => changes + 1);
    render();
    return value?.game.subscribe(render);
  }, [value]);

  const [connected, setConnected] = useState<Session>();
  function connect(wallet: ConnectedWallet) {
    // What could not be checked without a chain is checked by opening the game afresh.
    if (!value || value.game.error || value.game.checks.uncheckedWallets.length > 0) {
      setOpener(wallet);
      return;
    }
    value.game.useChain(wallet);
    setConnected({ ...value, wallet, defence: value.player && defendWith(value.player, wallet) });
  }
  return { value: connected?.game === value?.game ? connected : value, error, connect };
}

/** Whether the due seat's step now goes to the chain and not to the keeper. */
export const isForced = ({ onChain }: LiveGame): boolean => onChain?.status === "forced" && !onChain.expired;

/** Whether the game is in forced play, by the chain or else the keeper. A result off chain then does not stand. */
export const isPlayedOnChain = (game: LiveGame): boolean => (game.onChain ?? game.settlement).status === "forced";

/** Whether the chain, or else the keeper, shows a declared loss on time in which the checked entries do not end. */
export function hasDoubtfulFlag({ onChain, settlement, state }: LiveGame): boolean {
  const { status, declared, candidate } = onChain ?? settlement;
  if (status !== "dispute" || !declared) return false;
  const otherWinner = onChain !== undefined && onChain.candidate?.result?.winner !== state.result?.winner;
  return state.result?.reason !== reasons.time || candidate?.transcript !== state.transcript || otherWinner;
}

/** The seat that must step in forced play, if that is known. Play goes on from the anchor, not from the last entry. */
export function dueOnChain({ onChain, settlement: { anchor }, states }: LiveGame): Seat | undefined {
  if (onChain) return onChain.due;
  return states.find(({ transcript }) => transcript === anchor?.transcript)?.due ?? undefined;
}

/** Whether the visitor may sign a step, such as a resignation, whoever is due. */
export function mayAct({ game, player, defence }: Session): boolean {
  if (!player || game.outcome || game.state.result) return false;
  // A keeper that has frozen a rated game pays to force its steps, so that needs no wallet.
  if (player.keeperForces) return game.state.due === player.seat;
  if (isForced(game)) return defence !== undefined && game.state.due === player.seat;
  return game.status === "live" && !game.error && (game.state.seq > 0 || game.nowMs() >= game.state.terms.startAtMs);
}

export const isMyTurn = (session: Session): boolean =>
  mayAct(session) && session.game.state.due === session.player?.seat && !session.player.pending;

/** Whether a step is pending for longer than the moment that every step is. */
export const isStuck = ({ pending, connected, status }: Player): boolean =>
  pending !== undefined && (!connected || status !== "live");
