import type { Address, Hex } from "viem";
import type { Evidence } from "./equivocation.js";
import { hasCode, TachiaiError } from "./errors.js";
import { backOff, fetchEvents, fetchText, isTransient, parseAnswer, persist, type Request } from "./http.js";
import { SharedStream } from "./live/shared-stream.js";
import type { History, Signatures, Terms } from "./protocol.js";
import { unwrapped } from "./terms.js";
import type { Game, GameResult, Info, KeeperEvent, NextCall } from "./wire.js";

type Query = Record<string, string | number | readonly string[] | undefined>;

const longPollMs = 25_000;
const eventTypes = ["game", "entry", "clock"];

/** A keeper's HTTP API. A refusal throws a `TachiaiError` with the API's code. */
export class Keeper {
  readonly url: string;
  readonly #fetch: typeof fetch;
  readonly #shared: SharedStream | undefined;

  /**
   * `url` is where the keeper's page is, such as "https://go.example.org" or "https://example.org/keeper".
   * With `shareStream`, all games that are followed so use one connection, across an origin's tabs too.
   */
  constructor(url: string | URL, options: { fetch?: typeof fetch; shareStream?: boolean } = {}) {
    if (!/^https?:\/\//i.test(String(url))) {
      throw new TachiaiError(
        "bad_request",
        `"${String(url)}" is not a keeper's URL: begin it with http:// or https://`,
      );
    }
    const { origin, pathname } = new URL(url);
    this.url = origin + pathname.replace(/\/*$/, "/");
    this.#fetch = options.fetch ?? ((input, init) => fetch(input, init));
    if (options.shareStream) {
      this.#shared = new SharedStream(`tachiai.v1 ${this.url}`, (games, signal) =>
        this.#stream("events", { games }, signal),
      );
    }
  }

  info(): Promise<Info> {
    return this.call("info");
  }

  /** Starts a game. Sending the same terms again is safe, and gets the same game. */
  admit(terms: Terms, signatures: Signatures): Promise<Game> {
    const wallets = { black: unwrapped(signatures.black), white: unwrapped(signatures.white) };
    return this.call("games", { method: "POST", body: { terms, signatures: { ...signatures, ...wallets } } });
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

  /** The record as the keeper writes it. `toSgf` writes one from a checked history. */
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
   * Follows some games, or a wallet's (new ones too), on one connection, and reconnects by itself. A wallet's stream
   * goes on where it broke off; without one, each game comes again from its first entry. An entry may come twice.
   * Nothing here is checked; `watchGame` does that.
   */
  async *events(query: {
    games?: readonly Hex[];
    player?: Address;
    signal?: AbortSignal;
  }): AsyncGenerator<KeeperEvent> {
    const { games, player, signal } = query;
    let after: string | undefined;
    for (let failures = 0; ; failures++) {
      try {
        const url = this.#route("events", { games, player, after });
        for await (const { type, id, data } of fetchEvents(this.#fetch, url, signal)) {
          if (type === "cursor") after = id;
          if (type === "cursor" || type === "clock") failures = 0;
          if (eventTypes.includes(type)) yield { type, data } as KeeperEvent;
        }
      } catch (error) {
        if (after !== undefined && hasCode(error, "cursor_expired")) after = undefined;
        else if (!isTransient(error)) throw error;
      }
      await backOff(failures, signal);
    }
  }

  /** @internal */
  async call<T>(path: string, request: Request = {}, query?: Query): Promise<T> {
    const url = this.#route(path, query);
    return parseAnswer(await fetchText(this.#fetch, url, request), url) as T;
  }

  /** @internal One game's events, for as long as one connection lasts. */
  follow(id: Hex, after: number, signal: AbortSignal): AsyncGenerator<KeeperEvent> {
    return this.#shared?.follow(id, after, signal) ?? this.#stream(`games/${id}/events`, { after }, signal);
  }

  async *#stream(path: string, query: Query, signal: AbortSignal | undefined): AsyncGenerator<KeeperEvent> {
    for await (const { type, data } of fetchEvents(this.#fetch, this.#route(path, query), signal)) {
      if (eventTypes.includes(type)) yield { type, data } as KeeperEvent;
    }
  }

  #route(path: string, query: Query = {}): URL {
    const url = new URL(`v1/${path}`, this.url);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, String(value));
    return url;
  }
}
