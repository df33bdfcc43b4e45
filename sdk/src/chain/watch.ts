// Follows a game on chain, and brings what happens there into its record.
import { findContradiction, findEquivocation } from "../equivocation.js";
import { hasCode } from "../errors.js";
import { pause, within } from "../http.js";
import { checkEntries, passesThrough, replay, upTo, type Checked } from "../live/checked.js";
import type { GameRecord } from "../live/record.js";
import type { History } from "../protocol.js";
import { readLogs } from "./logs.js";
import type { ChainNode } from "./node.js";
import { backed, bearsOutDeclaration } from "./plan.js";
import { isRated, isStruck, readGame, readRevision, type ChainGame } from "./read.js";

export interface WatchHost {
  record: GameRecord;
  /** Changes the record after all earlier changes. */
  change<T>(run: (record: GameRecord) => Promise<T>): Promise<T>;
  /** Called after each read. */
  heard(): void;
  /** Called if the chain shows that a wallet did not sign the terms. */
  fail(error: unknown): void;
}

/** How many times in a row a node may answer with an older block before that is taken for a reorg. */
const maxLags = 10;

const logsPatienceMs = 2000;

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export class ChainWatch {
  /** Undefined until the first read. It stays through failures. */
  game: ChainGame | undefined;
  revision: number | undefined;
  rated: boolean | undefined;
  struck = false;
  /** A history that this client is forcing, which it then need not read from the logs. */
  expected: History | undefined;
  #readError: Error | undefined;
  #logsError: Error | undefined;
  #lags = 0;
  /** The state for which the logs, the registry, and the keeper were each last asked with success. */
  readonly #asked = { logs: "", registry: "", keeper: "" };
  #readingLogs: Promise<void> | undefined;
  #nap = new AbortController();

  constructor(
    public chain: ChainNode,
    private readonly host: WatchHost,
    private readonly signal: AbortSignal,
  ) {}

  get error(): Error | undefined {
    return this.#readError ?? this.#logsError;
  }

  /** Reads the chain until the signal aborts. No failure ends it. */
  async follow(): Promise<void> {
    this.signal.addEventListener("abort", () => this.wake());
    while (!this.signal.aborted) {
      this.#nap = new AbortController();
      await this.look().catch(() => undefined);
      await pause(this.#intervalMs(), this.#nap.signal).catch(() => undefined);
    }
  }

  /** Has the next read made at once. */
  wake(): void {
    this.#nap.abort();
  }

  /** Reads the game now, and throws if that fails. */
  async look(): Promise<ChainGame> {
    try {
      const game = await this.#read();
      this.#readError = undefined;
      return game;
    } catch (error) {
      this.#readError = error as Error;
      throw error;
    } finally {
      this.host.heard();
    }
  }

  /** A small part of the response window, so that a dispute is seen early in it. */
  #intervalMs(): number {
    const windowMs = 1000 * this.host.record.checked.head.terms.responseWindowS;
    if (this.error ?? this.game?.deadlineMs) return clamp(windowMs / 20, 500, 3000);
    return clamp(windowMs / 10, 500, 15_000);
  }

  async #read(): Promise<ChainGame> {
    const { record } = this.host;
    const { id, domain } = record.checked.head;
    const game = await readGame(this.chain, domain, id);
    const before = this.game;
    if (before && game.block < before.block && this.#lags++ < maxLags) return before;
    this.#lags = 0;
    // The rest may fail without holding up a call that has a deadline. Each is asked again on the next read.
    const ignore = (): undefined => undefined;
    this.revision ??= await readRevision(this.chain, domain).catch(ignore);
    // The record may be busy with a slow keeper.
    const patienceMs = clamp(100 * record.checked.head.terms.responseWindowS, 2000, 5000);
    const change = (run: (own: GameRecord) => Promise<unknown>) =>
      within(patienceMs, this.host.change(run).catch(ignore));
    // With the keeper dead, another tab's entries come only through the store.
    if (game.deadlineMs !== undefined) await change((own) => own.takeSaved());
    if (game.declared && !bearsOutDeclaration(record.checked, game) && this.#asked.keeper !== keyOf(game)) {
      // The Flag may be true, and its entry still on its way.
      await change((own) => own.refresh());
      this.#asked.keeper = keyOf(game);
    }
    await this.#takeOwnAnchor(game).catch(ignore);
    // A new anchor is shown together with its entries, unless the logs are slow.
    const caughtUp = this.#catchUp(game);
    if (!passesThrough(record.checked, game.anchor)) await within(logsPatienceMs, caughtUp);

    // Another read may have overtaken this one.
    if (this.game && this.game !== before && game.block < this.game.block) return this.game;
    this.game = game;
    this.#readRegistry(game).catch(ignore);
    return game;
  }

  /** Finds the anchor among this client's own histories, which needs no logs. */
  async #takeOwnAnchor({ anchor }: ChainGame): Promise<void> {
    const { checked, dropped } = this.host.record;
    if (passesThrough(checked, anchor)) return;
    const own = [...dropped, ...(this.expected ? [this.expected] : [])].map(replay);
    const found = own.find((history) => passesThrough(history, anchor));
    if (found) await this.host.change((record) => record.takeAnchored(found));
  }

  async #readRegistry(game: ChainGame): Promise<void> {
    const { checked, evidence, uncheckedWallets } = this.host.record;
    const { domain, terms } = checked.head;
    if (evidence && !this.struck) this.struck = await isStruck(this.chain, domain, terms);
    if (uncheckedWallets.length > 0) {
      await this.host
        .change((record) => record.checkWallets())
        .catch((error: unknown) => hasCode(error, "bad_signature") && this.host.fail(error));
    }
    // The registry's owner can change its word at any time, so it is read again each minute.
    const key = `${game.status} ${Math.floor(game.nowMs / 60_000)}`;
    if (this.#asked.registry !== key) this.rated = game.rated ?? (await isRated(this.chain, domain, terms));
    this.#asked.registry = key;
    this.host.heard();
  }

  /** Reads the logs if the chain has entries or an attestation that the record lacks. */
  #catchUp(game: ChainGame): Promise<void> {
    const { checked } = this.host.record;
    const knowsCandidate = game.declared
      ? bearsOutDeclaration(checked, game)
      : !game.candidate || passesThrough(checked, game.candidate);
    if (this.#asked.logs === keyOf(game) || (knowsCandidate && passesThrough(checked, game.anchor))) {
      this.#logsError = undefined;
      return Promise.resolve();
    }
    this.#readingLogs ??= this.#takeLogs(game).finally(() => {
      this.#readingLogs = undefined;
      // Otherwise the read that waits for this tells of both at once.
      if (keyOf(this.game ?? game) === keyOf(game)) this.host.heard();
    });
    return this.#readingLogs;
  }

  async #takeLogs(game: ChainGame): Promise<void> {
    const { domain, id } = this.host.record.checked.head;
    try {
      const logged = await readLogs(this.chain, domain, id, game, this.signal);
      await this.host.change(async (record) => {
        for (const own of [record.checked.history, ...record.dropped]) {
          // A referee may sign an attestation that cannot be read here. That must not keep the anchor out.
          const searches = await Promise.allSettled([
            logged.declaration && findContradiction(own, logged.declaration),
            ...logged.submitted.map((history) => findEquivocation(own, history)),
          ]);
          const [evidence] = searches.flatMap((search) => (search.status === "fulfilled" ? (search.value ?? []) : []));
          if (evidence) await record.takeEvidence(evidence);
        }
        if (!logged.settledUnreplayed) await record.takeAnchored(await checkEntries(record.checked, logged.anchor));
      });
      this.#asked.logs = keyOf(game);
      this.#logsError = undefined;
    } catch (error) {
      this.#logsError = error as Error;
    }
  }
}

const keyOf = ({ epoch, anchor, candidate }: ChainGame): string =>
  [epoch, anchor.transcript, candidate?.transcript].join();

/**
 * The part of a history on which the game stands. Forced play goes on from the anchor, so later entries are left out;
 * they stay in the record, since they count again if the game is reopened with no step forced.
 */
export function standing(held: Checked, game: ChainGame | undefined): Checked {
  if (!game) return held;
  const onAnchor = game.status === "forced" || (game.anchor.seq > 0 && game.anchor.seq === game.entries);
  return onAnchor && passesThrough(held, game.anchor) ? upTo(held, game.anchor.seq) : backed(held, game);
}
