// A game followed live: it checks each entry, reconnects by itself, and keeps the history.
import type { Hex } from "viem";
import { isNodeFailure, type ChainNode } from "./chain/node.js";
import { plan, type Plan, type PlanOptions } from "./chain/plan.js";
import type { ChainGame } from "./chain/read.js";
import { ChainWatch, standing } from "./chain/watch.js";
import type { Evidence } from "./equivocation.js";
import { TachiaiError } from "./errors.js";
import { mayPass, within } from "./http.js";
import type { Keeper } from "./keeper.js";
import { Changes, Queue } from "./live/changes.js";
import { sharedLength, type Checked } from "./live/checked.js";
import { countdown, countdownAt, type Countdown } from "./live/countdown.js";
import { KeeperLink, type Connection } from "./live/link.js";
import { checksOf, outcomeOf, statusOf, type Checks, type Outcome } from "./live/outcome.js";
import { GameRecord, type RecordOptions } from "./live/record.js";
import { isZero } from "./messages.js";
import { reasons, type Entry, type History, type Result, type Seat } from "./protocol.js";
import { toSgf } from "./sgf.js";
import type { State } from "./state.js";
import type { Game, KeeperEvent, Settlement } from "./wire.js";

export interface WatchOptions extends RecordOptions {
  /** Closes the game when it aborts. */
  signal?: AbortSignal | undefined;
}

/** Checks a game's history so far, and follows it until `close`. A game that the store holds opens with no keeper. */
export async function watchGame(keeper: Keeper, id: Hex, options: WatchOptions = {}): Promise<LiveGame> {
  const game = new LiveGame(await GameRecord.open(keeper, id, options));
  await game.start(options.signal);
  return game;
}

// A slow node must not keep a player from a running clock.
const firstReadMs = 2000;

export class LiveGame {
  /** @internal */
  readonly record: GameRecord;
  /** @internal */
  readonly link: KeeperLink;
  /** @internal */
  watch: ChainWatch | undefined;
  /** @internal Aborts when the game is closed. The chain is followed until then, even if the keeper has failed a check. */
  readonly closed: AbortSignal;
  /** @internal Aborts when the game is closed, or the keeper fails a check. */
  readonly signal: AbortSignal;
  readonly #closer = new AbortController();
  readonly #follower = new AbortController();
  readonly #changes = new Changes();
  #error: Error | undefined;
  #shown: Checked;
  #shownAt = performance.now();
  #next: { plan: Plan | undefined } | undefined;
  // The stream, the answers to steps and the chain all bring entries. This takes them one at a time.
  readonly #queue = new Queue();

  /** @internal */
  constructor(record: GameRecord) {
    this.record = record;
    this.closed = this.#closer.signal;
    this.signal = this.#follower.signal;
    this.#shown = record.checked;
    record.signal = this.closed;
    this.link = new KeeperLink(
      record.keeper,
      {
        held: () => record.checked,
        take: (event) => this.change(() => this.#take(event)),
        changed: () => this.heard(),
        isOver: () => this.#isSettled(),
      },
      this.signal,
    );
  }

  /** The state after the last entry that passed every check. In forced play it is the chain's, if the chain is followed. */
  get state(): State {
    return this.#shown.head;
  }

  /** Every state so far, indexed by seq. */
  get states(): readonly State[] {
    return this.#shown.states;
  }

  /** The checked history. Saved as JSON, it is a file for `keeper verify` and `keeper settle`. */
  get history(): History {
    return this.#shown.history;
  }

  /** Earlier histories whose last entries the chain cut off. */
  get dropped(): readonly History[] {
    return this.record.dropped;
  }

  /** The entries that were played and no longer count, because the chain last went on from before them. */
  get cutOff(): readonly Entry[] {
    const tails = [...this.dropped, this.record.checked.history].map(({ entries }) =>
      entries.slice(sharedLength(entries, this.history.entries)),
    );
    return tails.findLast((tail) => tail.length > 0) ?? [];
  }

  /** What the checks of `history` do not cover. */
  get checks(): Checks {
    return checksOf(this.#shown, this.record, this.onChain);
  }

  /** Set if the referee signed two histories. */
  get evidence(): Evidence | undefined {
    return this.record.evidence;
  }

  /** Whether the registry has struck the referee. It is read only where there is `evidence` and the chain is followed. */
  get refereeStruck(): boolean {
    return this.watch?.struck ?? false;
  }

  /** Whether the keeper takes steps. It is the keeper's word, except where the chain is followed and says otherwise. */
  get status(): Game["status"] {
    return statusOf(this.state, this.link.report, this.#current());
  }

  /** The keeper's word that it doubts its own store, and takes no step and charges no time until that is cleared. */
  get held(): boolean {
    return this.link.report?.held ?? false;
  }

  /** The keeper's word that another keeper referees the game. */
  get mirror(): boolean {
    return this.link.report?.mirror ?? false;
  }

  /**
   * The keeper's unchecked word on where the game stands on chain. Until it has answered, the status is "none",
   * which for a game with a chain means that nothing is known.
   */
  get settlement(): Settlement {
    return this.link.report?.settlement ?? { status: "none", epoch: 0 };
  }

  /** The game as the node last showed it. It needs the option `chain`. */
  get onChain(): ChainGame | undefined {
    return this.watch?.game;
  }

  /** Why the chain's last read failed. It is tried again, and `onChain` is stale meanwhile. */
  get chainError(): Error | undefined {
    return this.watch?.error;
  }

  /** The call that the game needs now, if the chain is followed. `defend` sends it. */
  get nextCall(): Plan | undefined {
    const game = this.onChain;
    this.#next ??= { plan: game && plan(this.record.checked, game, this.planOptions()) };
    return this.#next.plan;
  }

  /** The result that stands, and whose word it is. */
  get outcome(): Outcome | undefined {
    const { checked, dropped } = this.record;
    return outcomeOf(this.#shown, [...dropped, checked.history], this.onChain, this.link.report?.settlement);
  }

  /** The registry's word, which is final once the game is settled. Undefined means that the chain has not been read. */
  get rated(): boolean | undefined {
    const { terms, domain, result } = this.state;
    if (isZero(terms.matchmaker) || isZero(domain.verifyingContract)) return false;
    return this.onChain?.rated ?? (result?.reason === reasons.void ? false : this.watch?.rated);
  }

  /** Whether the keeper is heard, and if not, whose fault that is known to be. */
  get connection(): Connection {
    return this.link.connection;
  }

  /** False while it is reconnecting, or the keeper is silent. */
  get connected(): boolean {
    return this.connection === "live";
  }

  /** Why the keeper is no longer followed, if a check failed. */
  get error(): Error | undefined {
    return this.#error;
  }

  /** The keeper's time, whatever the device's clock says. */
  nowMs(): number {
    return this.link.time.now();
  }

  /** What a seat's clock shows at this instant; undefined in a casual game. */
  countdown(seat: Seat): Countdown | undefined {
    const { timing, heardAtMs } = this.link;
    if (this.status === "finished" || this.#current()?.status === "forced")
      return this.countdownAt(this.state.seq, seat);
    if (this.connected) return countdown(this.states, seat, timing, this.nowMs());
    const last = countdown(this.states, seat, timing, heardAtMs);
    return last?.status === "stopped" ? last : last && { ...last, status: "unconfirmed" };
  }

  /** What a seat's clock showed when entry `seq` was stamped. */
  countdownAt(seq: number, seat: Seat): Countdown | undefined {
    return countdownAt(this.states.slice(0, seq + 1), seat);
  }

  /** The SGF record of the checked entries. Its result is the chain's only if the chain has been read. */
  sgf(): string {
    return toSgf(this.history, this.onChain?.result);
  }

  /** Follows the chain through this node from now on, as the option `chain` does. */
  useChain(chain: ChainNode): void {
    if (isZero(this.state.domain.verifyingContract)) return;
    this.record.options = { ...this.record.options, chain };
    if (this.watch) {
      this.watch.chain = chain;
      this.watch.wake();
      return;
    }
    this.watch = new ChainWatch(chain, this, this.closed);
    void this.watch.follow();
  }

  /** Calls `listener` on each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    return this.#changes.subscribe(listener);
  }

  /** Waits until `condition` gives something truthy. It rejects if a check fails or the game is closed first. */
  until<T>(condition: () => T | false | null | undefined): Promise<T> {
    return this.wait(condition, this.signal);
  }

  /** Waits for a result. `outcome` then says whose word it is. Where the chain is followed, the keeper's is not taken. */
  finished(): Promise<Result> {
    return this.until(() => {
      const { outcome } = this;
      if (outcome?.source !== "keeper") return outcome?.result;
      return this.state.result ?? (this.#isSettled() && outcome.result);
    });
  }

  /** Stops following the game, and waits until the history is saved. */
  async close(): Promise<void> {
    const reason = new TachiaiError("closed", "the game was closed");
    this.#follower.abort(reason);
    this.#closer.abort(reason);
    this.changed();
    await this.#queue.drain();
  }

  /** @internal Follows the game in the background, and returns once it has caught up or found the keeper away. */
  async start(signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => void this.close(), { signal: this.closed });
    const { chain } = this.record.options;
    if (chain) this.useChain(chain);
    this.link.follow().catch((error: unknown) => this.fail(error));
    const { watch } = this;
    const read = watch && this.wait(() => watch.game ?? watch.error, this.closed).catch(() => undefined);
    // With a chain, a game whose keeper fails a check still opens, so that it can be defended.
    if (watch) await this.wait(() => this.link.opened || this.#error, this.closed);
    else await this.until(() => this.link.opened);
    if (read) await within(firstReadMs, read);
  }

  /** @internal */
  wait<T>(condition: () => T | false | null | undefined, signal: AbortSignal): Promise<T> {
    return this.#changes.wait(condition, signal);
  }

  /** @internal Changes the record after all earlier changes. */
  change<T>(run: (record: GameRecord) => Promise<T>): Promise<T> {
    return this.#queue.run(() => {
      this.closed.throwIfAborted();
      return run(this.record);
    });
  }

  /** @internal Stops following the keeper, unless the error is only a request that failed. */
  fail(error: unknown): void {
    if (this.signal.aborted || mayPass(error) || isNodeFailure(error)) return;
    this.#error = error instanceof Error ? error : new Error(String(error));
    this.#follower.abort(this.#error);
    this.changed();
  }

  /** @internal Called when the keeper or the chain has had its say. */
  heard(): void {
    this.changed();
  }

  /** @internal */
  changed(): void {
    const shown = standing(this.record.checked, this.#current());
    if (shown.head !== this.state) this.#shownAt = performance.now();
    if (shown === this.record.checked || shown.head !== this.state) this.#shown = shown;
    this.#next = undefined;
    this.#changes.announce();
  }

  /** @internal */
  protected planOptions(): PlanOptions {
    const { watch, evidence, dropped } = this;
    // Until the game is settled, a report voids it, even if its referee has been struck for another.
    const reported = watch?.struck && watch.game?.status === "settled";
    return { dropped, evidence: reported ? undefined : evidence, revision: watch?.revision ?? 1 };
  }

  /** @internal How long ago the last entry was shown. */
  get thinkMs(): number {
    return Math.round(performance.now() - this.#shownAt);
  }

  /** The chain's state, unless the node is failing and the keeper knows of a later one: the clock may be running again. */
  #current(): ChainGame | undefined {
    const game = this.onChain;
    return game && this.chainError && this.settlement.epoch > game.epoch ? undefined : game;
  }

  #isSettled(): boolean {
    const { report } = this.link;
    if (report?.settlement.status !== "settled" || this.record.checked.head.seq < report.seq) return false;
    return !this.watch || this.onChain?.status === "settled";
  }

  async #take({ type, data }: KeeperEvent): Promise<void> {
    if (type === "entry") {
      await this.record.takeEntry(data);
      await this.record.takeApprovals(this.link.report?.approvals);
    } else if (type === "game") {
      if (data.settlement.epoch !== this.onChain?.epoch) this.watch?.wake();
      await this.record.takeReport(data);
    }
  }
}
