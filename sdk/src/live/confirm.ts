// Tells a keeper that doubts its own store that a seat knows of nothing newer.
import { signedOn } from "../guard.js";
import { lower, message, sameHex } from "../messages.js";
import type { Player } from "../player.js";

export class Confirmer {
  /** The head that has been confirmed, with its nonce. */
  #confirmed = "";
  #busy = false;
  #followed = false;

  constructor(private readonly player: Player) {}

  /** Confirms the keeper's head if it asks, and if the newest history that this seat has kept ends exactly there. */
  async confirm(): Promise<void> {
    const { link, seat, key, record } = this.player;
    await this.#noteFollowed();
    if (!link.report?.confirm || link.report.confirm.seats?.includes(seat) || this.#busy) return;
    const { transcript, confirm } = link.report;
    const { nonce } = confirm;
    if (this.#confirmed === transcript + nonce) return;
    this.#busy = true;
    try {
      // Another tab may have seen more. If it has, the history is uploaded instead.
      if (!(await this.player.change(() => record.takeSaved()))) return;
      this.player.changed();
      const { head } = record.checked;
      if (!sameHex(head.transcript, transcript) || !(await this.#knowsFirstHand())) return;
      const signature = await key.signTypedData(message(head.domain, "Head", { game: head.id, transcript, nonce }));
      await this.player.send("POST", "confirmations", { seat, transcript, nonce, signature });
      this.#confirmed = transcript + nonce;
    } finally {
      this.#busy = false;
    }
  }

  get #slot(): string {
    return `v1.followed.${lower(this.player.state.id)}.${this.player.seat}`;
  }

  /** Records that this store has seen the game while the keeper was sure of it. */
  async #noteFollowed(): Promise<void> {
    const { link, store } = this.player;
    if (this.#followed || link.report?.status !== "live" || link.report.held || link.report.confirm) return;
    this.#followed = true;
    await store.set(this.#slot, "true");
  }

  /**
   * A history that came from the keeper in doubt proves nothing. So the store must have signed the seat's last move or,
   * if there is none, have seen the game before the hold.
   */
  async #knowsFirstHand(): Promise<boolean> {
    const { seat, store, key, record, link } = this.player;
    const { history, states } = record.checked;
    const last = history.entries.findLast(({ step, stamp }) => stamp && "seat" in step && step.seat === seat);
    const before = last && states[last.seq - 1];
    if (before) return (await signedOn(store, key, before)) !== undefined;
    // In forced play, the chain says where the game stands.
    return link.report?.status === "on_chain" || (await store.get(this.#slot)) !== undefined;
  }
}
