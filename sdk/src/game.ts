// A game followed live: it checks each entry, reconnects by itself, and keeps the history.
import type { Hex } from "viem";
import type { ChainCall } from "./anchor.js";
import { Chronicle } from "./chronicle.js";
import { countdown, KeeperTime, type Countdown } from "./countdown.js";
import type { Evidence } from "./equivocation.js";
import { TachiaiError } from "./errors.js";
import { backOff, isTransient } from "./http.js";
import type { Keeper } from "./keeper.js";
import type { History, Result, Seat } from "./protocol.js";
import type { State } from "./state.js";
import type { Store } from "./store.js";
import type { VerifyOptions } from "./verify.js";
import type { Game, KeeperEvent, Settlement, Timing } from "./wire.js";

export interface WatchOptions {
  /** Keeps the history across reloads, so that a keeper that changes its story is caught. */
  store?: Store;
  /** Checks a contract wallet's signature: see `VerifyOptions`. */
  verifyHash?: VerifyOptions["verifyHash"];
  /** A viem public client's `call`. With it, a forced step is taken only once the chain shows it. */
  call?: ChainCall;
  /** Closes the game when it aborts. */
  signal?: AbortSignal;
}

/** Checks a game's history so far, and follows it until `close`. */
export async function watchGame(keeper: Keeper, id: Hex, options: WatchOptions = {}): Promise<LiveGame> {
  const game = new LiveGame(await openGame(keeper, id, options));
  await game.start(options.signal);
  return game;
}

/** @internal */
export interface Opened {
  keeper: Keeper;
  chronicle: Chronicle;
  report: Game;
  life: AbortController;
}

/** @internal */
export async function openGame(keeper: Keeper, id: Hex, { store, verifyHash, call }: WatchOptions): Promise<Opened> {
  const life = new AbortController();
  const chronicle = await Chronicle.open(id, { keeper, store, verifyHash, call, signal: life.signal });
  return { keeper, chronicle, report: await keeper.game(id), life };
}

export class LiveGame {
  /** @internal */
  protected readonly keeper: Keeper;
  readonly #chronicle: Chronicle;
  readonly #life: AbortController;
  readonly #changes = new EventTarget();
  readonly #time = new KeeperTime();
  #report: Game;
  #timing: Timing;
  #connected = false;
  #seenAt = performance.now();
  #error: Error | undefined;
  // The stream and the answers to steps both bring entries; this takes them one at a time.
  #queue: Promise<void> = Promise.resolve();

  /** @internal */
  constructor({ keeper, chronicle, report, life }: Opened) {
    this.keeper = keeper;
    this.#chronicle = chronicle;
    this.#life = life;
    this.#timing = this.#report = report;
    this.#time.observe(report.nowMs);
  }

  /** The state after the last entry that passed every check. */
  get state(): State {
    return this.#chronicle.ledger.head;
  }

  /** Every state so far, indexed by seq. */
  get states(): readonly State[] {
    return this.#chronicle.ledger.states;
  }

  /** The checked history. Saved as JSON, it is a file for `keeper verify` and `keeper settle`. */
  get history(): History {
    return this.#chronicle.ledger.history;
  }

  /** Earlier histories whose last entries the chain cut off. */
  get dropped(): readonly History[] {
    return this.#chronicle.dropped;
  }

  /** Set if the referee signed two histories. */
  get evidence(): Evidence | undefined {
    return this.#chronicle.evidence;
  }

  /** The keeper's unchecked word on whether it takes steps. */
  get status(): Game["status"] {
    return this.#report.status === "live" && this.state.result ? "finished" : this.#report.status;
  }

  /** The keeper's unchecked word on where the game stands on chain. */
  get settlement(): Settlement {
    return this.#report.settlement;
  }

  /** False while it is reconnecting. */
  get connected(): boolean {
    return this.#connected;
  }

  /** Why the game is no longer followed, if a check failed. */
  get error(): Error | undefined {
    return this.#error;
  }

  /** The keeper's time, whatever the device's clock says. */
  nowMs(): number {
    return this.#time.now();
  }

  /** What a seat's clock shows at this instant; undefined in a casual game. */
  countdown(seat: Seat): Countdown | undefined {
    return countdown(this.states, seat, this.#timing, this.nowMs());
  }

  /** Calls `listener` on each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#changes.addEventListener("change", listener);
    return () => this.#changes.removeEventListener("change", listener);
  }

  /** Waits until `condition` gives something truthy. It rejects if a check fails or the game is closed first. */
  async until<T>(condition: () => T | false | null | undefined): Promise<T> {
    for (;;) {
      const value = condition();
      if (value) return value;
      this.signal.throwIfAborted();
      await new Promise((resolve) => this.#changes.addEventListener("change", resolve, { once: true }));
    }
  }

  /** Waits for the history's result or, in a game that only the chain ended, for the keeper's word of that. */
  finished(): Promise<Result> {
    return this.until(() => this.state.result ?? (this.#isSettled() && this.settlement.result));
  }

  /** Stops following the game, and waits until the history is saved. */
  async close(): Promise<void> {
    this.#life.abort(new TachiaiError("closed", "the game was closed"));
    this.changed();
    await this.#queue;
  }

  /** @internal Follows the game in the background, and returns once it has caught up. */
  async start(signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => void this.close(), { signal: this.signal });
    this.#follow().catch((error: unknown) => this.fail(error));
    await this.until(() => this.#connected && this.state.seq >= this.#report.seq);
  }

  /** @internal Aborts when the game is closed or fails. */
  protected get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** @internal How long ago the last entry was shown. */
  protected get thinkMs(): number {
    return Math.round(performance.now() - this.#seenAt);
  }

  /** @internal Changes the chronicle after all earlier changes. A failure ends the game's following. */
  protected record(change: (chronicle: Chronicle) => Promise<void>): Promise<void> {
    const done = this.#queue.then(async () => {
      this.signal.throwIfAborted();
      const before = this.state;
      await change(this.#chronicle);
      if (this.state !== before) this.#seenAt = performance.now();
      this.changed();
    });
    this.#queue = done.catch((error: unknown) => this.fail(error));
    return done;
  }

  /** @internal */
  protected fail(error: unknown): void {
    if (this.signal.aborted) return;
    this.#error = error instanceof Error ? error : new Error(String(error));
    this.#life.abort(this.#error);
    this.changed();
  }

  /** @internal */
  protected changed(): void {
    this.#changes.dispatchEvent(new Event("change"));
  }

  #isSettled(): boolean {
    return this.settlement.status === "settled" && this.state.seq >= this.#report.seq;
  }

  async #follow(): Promise<void> {
    for (let failures = 0; ; failures++) {
      try {
        // A keeper that is behind may stamp anew what is held here, so those entries are asked for too.
        const after = Math.min(this.state.seq, this.#timing.seq);
        for await (const event of this.keeper.stream(`games/${this.state.id}/events`, { after }, this.signal)) {
          if (event.type !== "entry") this.#time.observe(event.data.nowMs);
          if (event.type !== "game") failures = 0;
          await this.record((chronicle) => this.#take(event, chronicle));
          if (this.#isSettled()) return;
          if (event.type === "game" && event.data.seq < after) break;
        }
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
      this.#connected = false;
      this.changed();
      await backOff(failures, this.signal);
    }
  }

  async #take({ type, data }: KeeperEvent, chronicle: Chronicle): Promise<void> {
    if (type === "entry") {
      await chronicle.takeEntry(data);
      await chronicle.takeApprovals(this.#report.approvals);
      return;
    }
    if (type === "game") {
      await chronicle.takeReport(data);
      this.#report = data;
    }
    this.#timing = data;
    this.#connected = true;
  }
}
