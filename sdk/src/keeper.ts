import type { Address, Hex } from "viem";
import type { Evidence } from "./equivocation.js";
import { TachiaiError } from "./errors.js";
import { backOff, fetchEvents, fetchText, isTransient, parseAnswer, persist, type Request } from "./http.js";
import { lower } from "./messages.js";
import type { History, Signatures, Terms } from "./protocol.js";
import type { Game, GameResult, Info, KeeperEvent, NextCall } from "./wire.js";

type Query = Record<string, string | number | readonly string[] | undefined>;

const longPollMs = 25_000;
const maxStreamGames = 200;

/** A keeper's HTTP API. A refusal throws a `TachiaiError` with the API's code. */
export class Keeper {
  readonly url: string;
  readonly #fetch: typeof fetch;

  /** `url` is where the keeper's page is, such as "https://go.example.org" or "https://example.org/keeper". */
  constructor(url: string | URL, options: { fetch?: typeof fetch } = {}) {
    if (!/^https?:\/\//i.test(String(url))) {
      throw new TachiaiError(
        "bad_request",
        `"${String(url)}" is not a keeper's URL: begin it with http:// or https://`,
      );
    }
    const { origin, pathname } = new URL(url);
    this.url = origin + pathname.replace(/\/*$/, "/");
    this.#fetch = options.fetch ?? ((input, init) => fetch(input, init));
  }

  info(): Promise<Info> {
    return this.call("info");
  }

  /** Starts a game. Sending the same terms again is safe, and gets the same game. */
  admit(terms: Terms, signatures: Signatures): Promise<Game> {
    return this.call("games", { method: "POST", body: { terms, signatures } });
  }

  game(id: Hex): Promise<Game> {
    return this.call(`games/${id}`);
  }

  /** A page of games, newest first. Pass `next` as `after` for the next one. */
  games(
    query: { status?: Game["status"]; player?: Address; ids?: readonly Hex[]; after?: Hex; limit?: number } = {},
  ): Promise<{ games: Game[]; next?: Hex }> {
    return this.call("games", {}, query);
  }

  /** The history as the keeper sends it. `verifyHistory` checks it. */
  history(id: Hex): Promise<History> {
    return this.call(`games/${id}/history`);
  }

  /** Has this keeper hold and defend a game, which another may have refereed. */
  upload(id: Hex, history: History): Promise<Game> {
    return this.call(`games/${id}/history`, { method: "PUT", body: history });
  }

  sgf(id: Hex): Promise<string> {
    return fetchText(this.#fetch, this.#route(`games/${id}/sgf`), {});
  }

  async evidence(id: Hex): Promise<Evidence[]> {
    return (await this.call<{ evidence: Evidence[] }>(`games/${id}/evidence`)).evidence;
  }

  settlement(id: Hex): Promise<NextCall> {
    return this.call(`games/${id}/settlement`);
  }

  /**
   * Reads the results feed in order from after a cursor, and waits for more,
   * through outages too. Save each row's `cursor` together with its effects.
   */
  async *results(
    query: { after?: string; matchmaker?: Address; signal?: AbortSignal } = {},
  ): AsyncGenerator<GameResult> {
    const { matchmaker, signal } = query;
    for (let { after } = query; ;) {
      const request = { signal, patienceMs: 2 * longPollMs };
      const page = await persist(
        () =>
          this.call<{ results: GameResult[]; next: string }>("results", request, {
            after,
            matchmaker,
            waitMs: longPollMs,
          }),
        signal,
      );
      yield* page.results;
      after = page.next;
    }
  }

  /**
   * Follows some games, or a wallet's (new ones too), on one connection. After
   * it reconnects, each game comes again, with its entries from the first. Nothing here is
   * checked; `watchGame` does that.
   */
  async *events(query: {
    games?: readonly Hex[];
    player?: Address;
    signal?: AbortSignal;
  }): AsyncGenerator<KeeperEvent> {
    const { player, signal } = query;
    // A wallet's stream opens with its unfinished games, so one that ended during an outage is asked for by id.
    const unfinished = new Set<Hex>();
    for (let failures = 0; ; failures++) {
      try {
        const games = [...new Set([...(query.games ?? []).map(lower), ...unfinished])].slice(
          0,
          Math.max(maxStreamGames, query.games?.length ?? 0),
        );
        for await (const event of this.stream("events", { games, player }, signal)) {
          if (event.type === "game" && event.data.status !== "finished") unfinished.add(event.data.id);
          if (event.type === "entry" && event.data.result) unfinished.delete(event.data.game);
          if (event.type === "clock") failures = 0;
          yield event;
        }
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
      await backOff(failures, signal);
    }
  }

  /** @internal */
  async call<T>(path: string, request: Request = {}, query?: Query): Promise<T> {
    const url = this.#route(path, query);
    return parseAnswer(await fetchText(this.#fetch, url, request), url) as T;
  }

  /** @internal One connection's events. */
  async *stream(path: string, query: Query, signal: AbortSignal | undefined): AsyncGenerator<KeeperEvent> {
    for await (const event of fetchEvents(this.#fetch, this.#route(path, query), signal)) {
      if (["game", "entry", "clock"].includes(event.type)) yield event as KeeperEvent;
    }
  }

  #route(path: string, query: Query = {}): URL {
    const url = new URL(`v1/${path}`, this.url);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, String(value));
    return url;
  }
}
