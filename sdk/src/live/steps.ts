// Gets a seat's signed steps to the keeper, through outages and reloads.
import type { Hex } from "viem";
import { hasCode, TachiaiError } from "../errors.js";
import { signedOn, signStep, type SignedStep } from "../guard.js";
import { retry } from "../http.js";
import type { Player } from "../player.js";
import { reasons, type Entry, type PlayerStep, type Seat } from "../protocol.js";
import { apply, type State } from "../state.js";
import { isRanked } from "../terms.js";
import { approvalMessage } from "../verify.js";

/** A seat approves unasked any result but a Flag, unless its approval is not needed. */
export function approvesUnasked(seat: Seat, { result, terms }: State): boolean {
  if (!result || result.reason === reasons.time || result.reason === reasons.void) return false;
  return result.winner !== seat || !isRanked(terms);
}

export class Steps {
  #signed: { line: Hex; step: PlayerStep } | undefined;
  #sending = 0;

  constructor(private readonly player: Player) {}

  get pending(): PlayerStep | undefined {
    const { state, status } = this.player;
    return this.#signed?.line === state.line && status !== "finished" ? this.#signed.step : undefined;
  }

  /** Signs a legal step, which makes it pending. */
  async sign(state: State, step: PlayerStep): Promise<SignedStep> {
    const signed = await signStep(this.player.store, this.player.key, state, step);
    this.#setPending(state, step);
    return signed;
  }

  /** Looks for a step that was signed before a reload, in another tab, or as a premove. */
  async findPending(): Promise<void> {
    const { state, store, key } = this.player;
    if (state.result || this.#signed?.line === state.line) return;
    const step = await signedOn(store, key, state);
    if (step) this.#setPending(state, step);
  }

  /** Signs and sends a step, and waits until the history has it. */
  async take(state: State, step: PlayerStep): Promise<void> {
    const after = apply(state, step);
    await this.#deliver(state, step);
    await this.player.until(() => this.#hasArrived(state, after));
  }

  /** Sends the pending step, unless a step is on its way already. */
  async resend(): Promise<void> {
    await this.findPending();
    const { state, pending, signal, keeperTakesSteps } = this.player;
    if (!pending || this.#sending > 0 || signal.aborted || !keeperTakesSteps) return;
    await this.#deliver(state, pending);
    if (this.player.state !== state) await this.resend();
  }

  #setPending({ line }: State, step: PlayerStep): void {
    if (line !== this.player.state.line) return;
    this.#signed = { line, step };
    this.player.changed();
  }

  /** Whether the history has the step that leads to `after`. It throws if the game has gone another way. */
  #hasArrived(before: State, after: State): boolean {
    const { states, state, status } = this.player;
    if (states.some(({ line }) => line === after.line)) return true;
    if (status === "finished") throw new TachiaiError("game_over", "the game ended before this step arrived");
    if (state.line === before.line) return false;
    throw new TachiaiError("conflict", "the game went on before this step arrived");
  }

  /** Signs a step, and sends it until the keeper answers or the step has arrived some other way. */
  async #deliver(state: State, step: PlayerStep): Promise<void> {
    const { player } = this;
    const { thinkMs, seat, key, signal } = player;
    const after = apply(state, step);
    this.#sending++;
    try {
      const signed = await this.sign(state, step);
      const approves = after.result && approvesUnasked(seat, after);
      const approval = approves ? await key.signTypedData(approvalMessage(after, after.result)) : undefined;
      const post = () => player.request<Entry>("POST", "steps", { ...signed, thinkMs, approval });
      const entry = await retry(async () => (this.#hasArrived(state, after) ? undefined : post()), { signal });
      if (entry) await this.#takeAnswer(entry, approval);
    } catch (error) {
      // In a frozen game, this refusal means that the keeper has kept the step and will force it.
      if (!hasCode(error, "on_chain") || !player.keeperForces) throw error;
    } finally {
      this.#sending--;
    }
  }

  async #takeAnswer(entry: Entry, approval: Hex | undefined): Promise<void> {
    const { player } = this;
    try {
      await player.change(async (record) => {
        await record.takeEntry(entry);
        await record.takeApprovals({ [player.seat]: approval });
      });
    } catch (error) {
      // If it is only a request that failed, the stream brings the entry.
      player.fail(error);
    }
    player.heard();
  }
}
