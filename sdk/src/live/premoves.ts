// A seat's replies that are signed ahead.
import type { Hex } from "viem";
import { TachiaiError } from "../errors.js";
import { signStep, type SignedStep } from "../guard.js";
import { message } from "../messages.js";
import type { Player } from "../player.js";
import { moveOf, type PlayerStep } from "../protocol.js";
import { apply, type State } from "../state.js";
import { isRanked } from "../terms.js";

const maxPremoves = 64;

export class Premoves {
  #nonce = 0;
  /** By the line that each makes. */
  #replies = new Map<Hex, { before: State; step: PlayerStep }>();

  constructor(private readonly player: Player) {}

  /** Signs the seat's moves in these variations, and sends the keeper the whole list. */
  async add(variations: (readonly string[])[]): Promise<void> {
    const { state, seat, store, key } = this.player;
    if (!isRanked(state.terms) || state.due === seat) {
      throw new TachiaiError("wrong_phase", "premoves are for the opponent's turn in a ranked game");
    }
    const replies = new Map([...this.#replies].filter(([, { before }]) => before.moves > state.moves));
    for (const moves of variations) {
      moves.reduce((before, move) => {
        const step = moveOf(before.due ?? seat, move);
        const after = apply(before, step);
        if (step.seat === seat) replies.set(after.line, { before, step });
        return after;
      }, state);
    }
    if (replies.size > maxPremoves) {
      throw new TachiaiError("too_large", `a keeper holds at most ${maxPremoves} premoves`);
    }
    const steps: SignedStep[] = [];
    for (const { before, step } of replies.values()) steps.push(await signStep(store, key, before, step));
    this.#replies = replies;
    // The keeper's time rises across reloads and tabs alike.
    const nonce = Math.max(this.#nonce + 1, this.player.nowMs());
    this.#nonce = nonce;
    const list = message(state.domain, "Premoves", { game: state.id, nonce, lines: [...replies.keys()] });
    await this.player.send("PUT", "premoves", { seat, nonce, steps, signature: await key.signTypedData(list) });
  }
}
