// A seat in a live game.
import type { Hex, LocalAccount } from "viem";
import { hasCode, TachiaiError } from "./errors.js";
import { LiveGame, openGame, type Opened, type WatchOptions } from "./game.js";
import { loadKey, signedOn, signStep, type SignedStep } from "./guard.js";
import { persist } from "./http.js";
import type { Keeper } from "./keeper.js";
import { message, sameHex } from "./messages.js";
import { reasons, seats, type Entry, type PlayerStep, type Seat } from "./protocol.js";
import { apply, type State } from "./state.js";
import type { Store } from "./store.js";
import { isRanked } from "./terms.js";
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
  const opened = await openGame(keeper, id, options);
  const { terms } = opened.chronicle.ledger.head;
  const held: { seat: Seat; key: LocalAccount }[] = [];
  for (const seat of options.seat ? [options.seat] : seats) {
    const key = options.key ?? (await loadKey(options.store, terms[seat].key));
    if (key && sameHex(key.address, terms[seat].key)) held.push({ seat, key });
  }
  const [mine, another] = held;
  if (!mine)
    throw new TachiaiError("no_key", "no key of this game is at hand; pass the store that createKey was given");
  if (another) throw new TachiaiError("bad_request", "the store holds both seats' keys; say which seat to take");
  const player = new Player(opened, mine.seat, mine.key, options.store);
  await player.start(options.signal);
  return player;
}

const moveOf = (seat: Seat, move: string): PlayerStep =>
  move.toLowerCase() === "pass" ? { seat, kind: "pass" } : { seat, kind: "play", point: move };

const maxPremoves = 64;

// A lost request must not cost a whole period.
const stepPatienceMs = 4000;

/**
 * Each step is checked here first, so an illegal one throws and signs nothing.
 * A legal one is sent until the keeper answers, through outages too, and
 * resolves once it is in the history.
 */
export class Player extends LiveGame {
  readonly seat: Seat;
  readonly #key: LocalAccount;
  readonly #store: Store;
  #sending = 0;
  #tending = false;
  #approval: Promise<void> | undefined;
  #nonce = 0;
  /** By the line that each makes. */
  #premoves = new Map<Hex, { before: State; step: PlayerStep }>();

  /** @internal */
  constructor(opened: Opened, seat: Seat, key: LocalAccount, store: Store) {
    super(opened);
    this.seat = seat;
    this.#key = key;
    this.#store = store;
  }

  /** Waits until this seat has a step to choose, and returns true; or until the game is over, and returns false. */
  async turn(): Promise<boolean> {
    for (;;) {
      await this.until(() => this.status === "finished" || this.#mayStep());
      const { state } = this;
      if (!this.#mayStep()) return false;
      if (await signedOn(this.#store, this.#key, state))
        await this.until(() => this.state !== state || !this.#mayStep());
      else if (this.state === state) return true;
    }
  }

  /** Plays a point, such as "Q16", or "pass". */
  play(move: string): Promise<void> {
    return this.#step(this.state, moveOf(this.seat, move));
  }

  pass(): Promise<void> {
    return this.play("pass");
  }

  /** Proposes the dead stones, as whole chains. */
  propose(dead: readonly string[]): Promise<void> {
    return this.#step(this.state, { seat: this.seat, kind: "propose", dead });
  }

  accept(): Promise<void> {
    return this.#step(this.state, { seat: this.seat, kind: "accept" });
  }

  /** Leaves scoring and plays on. After the next two passes, every stone counts as alive. */
  resume(): Promise<void> {
    return this.#step(this.state, { seat: this.seat, kind: "resume" });
  }

  /** Resigns, in turn or out of it. A step that is signed already is played first. */
  async resign(): Promise<void> {
    for (;;) {
      const { state } = this;
      try {
        await this.#step(state, { seat: this.seat, kind: "resign" });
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
    const signature = await this.#key.signTypedData(message(domain, "Abort", { game: id }));
    await this.#send("POST", "abort", { signature });
    await this.finished();
  }

  /**
   * Signs replies ahead, which then cost no time. A variation is the moves
   * from here in order, the opponent's first: `premove(["D4", "C3", "pass", "pass"])`.
   * Each call adds to the list. A signed reply cannot be taken back: if its
   * position comes, it is played.
   */
  async premove(...variations: (readonly string[])[]): Promise<void> {
    const { state } = this;
    if (!isRanked(state.terms) || state.due === this.seat) {
      throw new TachiaiError("wrong_phase", "premoves are for the opponent's turn in a ranked game");
    }
    const replies = new Map([...this.#premoves].filter(([, { before }]) => before.moves > state.moves));
    for (const moves of variations) {
      moves.reduce((before, move) => {
        const step = moveOf(before.due ?? this.seat, move);
        const after = apply(before, step);
        if (step.seat === this.seat) replies.set(after.line, { before, step });
        return after;
      }, state);
    }
    if (replies.size > maxPremoves)
      throw new TachiaiError("too_large", `a keeper holds at most ${maxPremoves} premoves`);
    const steps: SignedStep[] = [];
    for (const { before, step } of replies.values()) steps.push(await signStep(this.#store, this.#key, before, step));
    this.#premoves = replies;
    // The keeper's time rises across reloads and tabs alike.
    const nonce = (this.#nonce = Math.max(this.#nonce + 1, this.nowMs()));
    const list = message(state.domain, "Premoves", { game: state.id, nonce, lines: [...replies.keys()] });
    await this.#send("PUT", "premoves", {
      seat: this.seat,
      nonce,
      steps,
      signature: await this.#key.signTypedData(list),
    });
  }

  /**
   * Approves the result, so that it settles at once. Every result but a Flag
   * is approved without this call. Approve a Flag only after seeing on chain
   * that the game is neither overdue nor in forced play: it cannot be undone.
   */
  async approve(): Promise<void> {
    const signature = await this.#signApproval(this.state);
    await this.#send("POST", "approvals", { seat: this.seat, signature });
    await this.record((chronicle) => chronicle.takeApprovals({ [this.seat]: signature }));
  }

  /** Gives an approval that is on its way a moment to arrive, and stops following the game. */
  override async close(): Promise<void> {
    const giveUp = setTimeout(() => void super.close(), stepPatienceMs);
    await this.#approval;
    clearTimeout(giveUp);
    await super.close();
  }

  /** @internal */
  override async start(signal: AbortSignal | undefined): Promise<void> {
    await super.start(signal);
    this.subscribe(() => this.#tend());
    this.#tend();
    // turn() waits for a scheduled start, which no event announces.
    const timer = setInterval(() => {
      if (!this.#hasStarted() && !this.signal.aborted) return;
      clearInterval(timer);
      this.changed();
    }, 100);
  }

  #hasStarted(): boolean {
    return this.state.seq > 0 || this.nowMs() >= this.state.terms.startAtMs;
  }

  #mayStep(): boolean {
    return this.status === "live" && this.state.due === this.seat && this.#hasStarted();
  }

  #send<T>(method: "POST" | "PUT", route: string, body: object): Promise<T> {
    const request = { method, body, signal: this.signal, patienceMs: stepPatienceMs };
    return persist(() => this.keeper.call<T>(`games/${this.state.id}/${route}`, request), this.signal);
  }

  async #step(state: State, step: PlayerStep): Promise<void> {
    const { thinkMs, status } = this;
    this.signal.throwIfAborted();
    const after = apply(state, step);
    // A signed step binds the seat, so none is signed that the keeper is known to refuse.
    if (status === "finished") throw new TachiaiError("game_over", "the game is over");
    if (status !== "live") throw new TachiaiError(status, `the keeper takes no steps while the game is ${status}`);
    if (!this.#hasStarted()) throw new TachiaiError("not_started", "the game has not started; wait for turn()");
    this.#sending++;
    try {
      const signed = await signStep(this.#store, this.#key, state, step);
      const approval = this.#approvesUnasked(after) ? await this.#signApproval(after) : undefined;
      const entry = await this.#send<Entry>("POST", "steps", { ...signed, thinkMs, approval });
      await this.record(async (chronicle) => {
        await chronicle.takeEntry(entry);
        await chronicle.takeApprovals({ [this.seat]: approval });
      });
    } finally {
      this.#sending--;
    }
  }

  #approvesUnasked({ result, terms }: State): boolean {
    if (!result || result.reason === reasons.time || result.reason === reasons.void) return false;
    return result.winner !== this.seat || !isRanked(terms);
  }

  #signApproval(state: State): Promise<Hex> {
    if (!state.result) throw new TachiaiError("wrong_phase", "the game has no result to approve");
    return this.#key.signTypedData(approvalMessage(state, state.result));
  }

  /** Does what is owed unasked: approves the result, and sends a step that was signed but has not arrived. */
  #tend(): void {
    if (this.signal.aborted) return;
    const { state } = this;
    // A refusal here has no caller to tell, and the stream brings its cause. A failed check has ended the game already.
    const ignore = (): void => undefined;
    if (this.#approvesUnasked(state) && !this.history.approvals?.[this.seat] && this.settlement.status !== "settled") {
      this.#approval ??= this.approve().catch(ignore);
    }
    if (state.result || this.#sending > 0 || this.#tending) return;
    this.#tending = true;
    void signedOn(this.#store, this.#key, state)
      .then((step) => (step && this.#sending === 0 ? this.#step(state, step) : undefined))
      .catch(ignore)
      .finally(() => {
        this.#tending = false;
        if (this.state !== state) this.#tend();
      });
  }
}
