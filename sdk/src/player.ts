// A seat in a live game.
import type { Hex, LocalAccount } from "viem";
import type { PlanOptions } from "./chain/plan.js";
import { hasCode, TachiaiError } from "./errors.js";
import { LiveGame, type WatchOptions } from "./game.js";
import { loadKey, signedOn } from "./guard.js";
import { retry, within } from "./http.js";
import type { Keeper } from "./keeper.js";
import { Confirmer } from "./live/confirm.js";
import { Premoves } from "./live/premoves.js";
import { GameRecord } from "./live/record.js";
import { approvesUnasked, Steps } from "./live/steps.js";
import { message, sameHex } from "./messages.js";
import { moveOf, reasons, seats, type PlayerStep, type Seat } from "./protocol.js";
import { apply } from "./state.js";
import type { Store } from "./store.js";
import { approvalMessage } from "./verify.js";

export interface JoinOptions extends WatchOptions {
  /** Holds the key from `createKey`, and the record of what it has signed. Everything that plays the seat shares it. */
  store: Store;
  /** Needed only if the store holds both seats' keys. */
  seat?: Seat;
  /** The seat's key, if it is kept outside the store. */
  key?: LocalAccount;
}

/** Takes the seat whose key is at hand. Call it again after a reload: it carries on where the game stands. */
export async function joinGame(keeper: Keeper, id: Hex, options: JoinOptions): Promise<Player> {
  const record = await GameRecord.open(keeper, id, options);
  const { terms } = record.checked.head;
  const held: { seat: Seat; key: LocalAccount }[] = [];
  for (const seat of options.seat ? [options.seat] : seats) {
    const key = options.key ?? (await loadKey(options.store, terms[seat].key));
    if (key && sameHex(key.address, terms[seat].key)) held.push({ seat, key });
  }
  const [mine, another] = held;
  if (!mine)
    throw new TachiaiError("no_key", "no key of this game is at hand; pass the store that createKey was given");
  if (another) throw new TachiaiError("bad_request", "the store holds both seats' keys; say which seat to take");
  const player = new Player(record, mine.seat, mine.key, options.store);
  await player.start(options.signal);
  return player;
}

// A lost request must not cost a whole period.
const stepPatienceMs = 4000;

// What is done unasked has no caller to tell of a refusal. It is tried again when the keeper next speaks.
const ignore = (): void => undefined;

/**
 * Each step is checked here first, so an illegal one throws and signs nothing.
 * A legal one is sent until the keeper answers, through outages too, and
 * resolves once it is in the history.
 */
export class Player extends LiveGame {
  readonly seat: Seat;
  /** @internal */
  readonly key: LocalAccount;
  /** @internal */
  readonly store: Store;
  /** @internal Set while a `Defence` runs. It puts the pending step on chain. */
  forcePending: (() => Promise<void>) | undefined;
  /** @internal */
  readonly steps = new Steps(this);
  readonly #premoves = new Premoves(this);
  readonly #confirmer = new Confirmer(this);
  #started = false;
  #approval: Promise<void> | undefined;

  /** @internal */
  constructor(record: GameRecord, seat: Seat, key: LocalAccount, store: Store) {
    super(record);
    this.seat = seat;
    this.key = key;
    this.store = store;
  }

  /** The step that this seat has signed and the history does not have yet. It binds the seat, and is sent until it is. */
  get pending(): PlayerStep | undefined {
    return this.steps.pending;
  }

  /** Waits until this seat has a step to choose, and returns true; or until the game is over, and returns false. */
  async turn(): Promise<boolean> {
    const signal = this.forcePending ? this.closed : this.signal;
    for (;;) {
      await this.wait(() => this.#isOver() || this.#mayStep(), signal);
      const { state } = this;
      if (!this.#mayStep()) return false;
      if (await signedOn(this.store, this.key, state))
        await this.wait(() => this.state !== state || !this.#mayStep(), signal);
      else if (this.state === state) return true;
    }
  }

  /** Where the chain is followed, the keeper's word alone does not end a game: this seat may be due there. */
  #isOver(): boolean {
    const borneOut = this.state.result !== null || !this.watch || this.onChain?.status === "settled";
    return this.status === "finished" && borneOut;
  }

  /** Plays a point, such as "Q16", or "pass". */
  play(move: string): Promise<void> {
    return this.#step(moveOf(this.seat, move));
  }

  pass(): Promise<void> {
    return this.play("pass");
  }

  /** Proposes the dead stones, as whole chains, and under territory scoring any neutral points. */
  propose(dead: readonly string[]): Promise<void> {
    return this.#step({ seat: this.seat, kind: "propose", dead });
  }

  accept(): Promise<void> {
    return this.#step({ seat: this.seat, kind: "accept" });
  }

  /** Leaves scoring and plays on. When the game next ends in passes, every stone counts as alive. */
  resume(): Promise<void> {
    return this.#step({ seat: this.seat, kind: "resume" });
  }

  /** Resigns, in turn or out of it. A step that is signed already is played first. */
  async resign(): Promise<void> {
    for (;;) {
      const { state } = this;
      try {
        await this.#step({ seat: this.seat, kind: "resign" });
        return;
      } catch (error) {
        if (!hasCode(error, "conflict", "already_signed")) throw error;
        await this.until(() => this.state !== state);
      }
    }
  }

  /** Voids an unrated game before White has moved. */
  async abort(): Promise<void> {
    const { domain, id } = this.state;
    const signature = await this.key.signTypedData(message(domain, "Abort", { game: id }));
    await this.send("POST", "abort", { signature });
    await this.finished();
  }

  /**
   * Signs replies ahead, which then cost no time. A variation is the moves
   * from here in order, the opponent's first: `premove(["D4", "C3", "pass", "pass"])`.
   * Each call adds to the list. A signed reply cannot be taken back: if its
   * position comes, it is played.
   */
  premove(...variations: (readonly string[])[]): Promise<void> {
    return this.#premoves.add(variations);
  }

  /**
   * Approves the result, so that it settles at once. Every result but a Flag is approved without this call. A Flag's
   * approval cannot be undone, so give it only if the game is neither overdue nor in forced play. With the option
   * `chain`, that is checked here.
   */
  async approve(): Promise<void> {
    const signature = await this.signApproval();
    await this.send("POST", "approvals", { seat: this.seat, signature });
    await this.change((record) => record.takeApprovals({ [this.seat]: signature }));
    this.changed();
  }

  /** Gives an approval that is on its way a moment to arrive, and stops following the game. */
  override async close(): Promise<void> {
    if (this.#approval && this.connected) await within(stepPatienceMs, this.#approval);
    await super.close();
  }

  /** @internal */
  override async start(signal: AbortSignal | undefined): Promise<void> {
    await super.start(signal);
    await this.steps.findPending();
    this.#started = true;
    this.heard();
    // turn() waits for a scheduled start, which no event announces.
    const timer = setInterval(() => {
      if (!this.#hasBegun() && !this.signal.aborted) return;
      clearInterval(timer);
      this.changed();
    }, 100);
  }

  /** @internal Does what a seat owes unasked: it approves the result, confirms the head, and sends a pending step. */
  override heard(): void {
    super.heard();
    if (!this.#started || this.closed.aborted) return;
    this.steps.resend().catch(ignore);
    if (this.signal.aborted) return;
    this.#confirmer.confirm().catch(ignore);
    const settled = (this.onChain ?? this.settlement).status === "settled";
    if (approvesUnasked(this.seat, this.state) && !this.history.approvals?.[this.seat] && !settled) {
      this.#approval ??= this.approve().catch(ignore);
    }
  }

  /** @internal Repeats a request about this game until the keeper answers. */
  send<T>(method: "POST" | "PUT", route: string, body: object): Promise<T> {
    return retry(() => this.request<T>(method, route, body), { signal: this.signal });
  }

  /** @internal Sends a request about this game, once. */
  request<T>(method: "POST" | "PUT", route: string, body: object): Promise<T> {
    const request = { method, body, signal: this.signal, patienceMs: stepPatienceMs };
    return this.record.keeper.call<T>(`games/${this.state.id}/${route}`, request);
  }

  /** @internal */
  async signApproval(): Promise<Hex> {
    const { state } = this;
    if (!state.result) throw new TachiaiError("wrong_phase", "the game has no result to approve");
    const onChain = state.result.reason === reasons.time ? await this.watch?.look() : undefined;
    if (onChain?.overdue === true || onChain?.status === "forced") {
      throw new TachiaiError("on_chain", "a Flag is not approved while the game is overdue or in forced play");
    }
    return this.key.signTypedData(approvalMessage(state, state.result));
  }

  /** @internal Whether the keeper has frozen the game, and offers to force the due step at its own cost. */
  get keeperForces(): boolean {
    const { report } = this.link;
    return this.connected && report?.status === "on_chain" && report.confirm !== undefined;
  }

  /** @internal */
  get keeperTakesSteps(): boolean {
    return this.status === "live" || (this.status === "on_chain" && this.keeperForces);
  }

  /** @internal */
  protected override planOptions(): PlanOptions {
    return { ...super.planOptions(), seat: this.seat, pending: this.pending };
  }

  #hasBegun(): boolean {
    return this.state.seq > 0 || this.nowMs() >= this.state.terms.startAtMs;
  }

  #canForce(): boolean {
    const game = this.onChain;
    if (!this.forcePending || game?.status !== "forced") return false;
    return !game.expired && game.anchor.transcript === this.state.transcript;
  }

  #mayStep(): boolean {
    return (this.keeperTakesSteps || this.#canForce()) && this.state.due === this.seat && this.#hasBegun();
  }

  async #step(step: PlayerStep): Promise<void> {
    const { state, status } = this;
    if (this.#canForce() && !this.keeperForces) {
      await this.steps.sign(state, step);
      return this.forcePending?.();
    }
    this.signal.throwIfAborted();
    apply(state, step);
    // A signed step binds the seat, so none is signed that the keeper is known to refuse.
    if (status === "finished") throw new TachiaiError("game_over", "the game is over");
    if (status === "on_chain" && !this.keeperForces) {
      throw new TachiaiError(status, "the keeper takes no steps while the game is on chain; defend it there");
    }
    if (status === "frozen") throw new TachiaiError(status, "the keeper takes no steps while the game is frozen");
    if (!this.#hasBegun()) throw new TachiaiError("not_started", "the game has not started; wait for turn()");
    await this.steps.take(state, step);
  }
}
