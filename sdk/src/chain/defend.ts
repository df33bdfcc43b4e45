// Acts on chain for one game. It does what `keeper settle` does, and needs no keeper.
import type { Hex } from "viem";
import { verifyEvidence, type Evidence } from "../equivocation.js";
import { hasCode, TachiaiError } from "../errors.js";
import type { LiveGame } from "../game.js";
import { pause } from "../http.js";
import { Queue } from "../live/changes.js";
import { passesThrough, replay } from "../live/checked.js";
import { isSignedBy, message, sameHex, type Message } from "../messages.js";
import { Player } from "../player.js";
import { moveOf, opponent, type PlayerStep, type Transaction } from "../protocol.js";
import { isRanked } from "../terms.js";
import { agreeCall, claimCall, declareCall, forceCall, reopenCall } from "./calls.js";
import { reportCall, resolveCall, submitCall } from "./calls.js";
import { backed, isApproved, type Plan } from "./plan.js";
import { channelOf, type ChainGame } from "./read.js";
import { sendCall, type Sender } from "./send.js";
import type { ChainWatch } from "./watch.js";

export interface DefendOptions {
  /**
   * By default true: once the game is in a dispute or in forced play, each `nextCall` by which this seat does not lose
   * is sent unasked, and again if it fails. Putting a game on chain is always the caller's choice.
   */
  auto?: boolean;
}

/**
 * Defends a game that follows the chain, until it is closed. While it does, a `Player`'s steps are forced on chain
 * whenever the game is in forced play.
 */
export function defend(game: LiveGame, sender: Sender, { auto = true }: DefendOptions = {}): Defence {
  channelOf(game.state.domain);
  if (!game.watch)
    throw new TachiaiError("needs_chain", "open the game with the option chain, or call useChain, first");
  return new Defence(game, game.watch, sender, auto);
}

// How long a call may take to show, once it is mined or a relayer has taken it.
const showsWithinMs = 30_000;

const nameOf = (game: ChainGame | undefined): string => [game?.status, game?.epoch, game?.candidate?.transcript].join();

const refuse = (why: string): never => {
  throw new TachiaiError("wrong_status", why);
};

/** Each method reads the chain afresh, sends one call, and resolves once the chain shows it. */
export class Defence {
  /** The call that is on its way. Changes to this and to `error` come through the game's `subscribe`. */
  sending: Transaction | undefined;
  /** Why the last call failed. */
  error: Error | undefined;
  readonly #game: LiveGame;
  readonly #watch: ChainWatch;
  readonly #sender: Sender;
  readonly #life = new AbortController();
  readonly #queue = new Queue();
  /** The chain's state when the wallet last declined. It is not asked again unasked until that changes. */
  #declined = "";

  /** @internal */
  constructor(game: LiveGame, watch: ChainWatch, sender: Sender, auto: boolean) {
    this.#game = game;
    this.#watch = watch;
    this.#sender = sender;
    game.closed.addEventListener("abort", () => this.stop(), { signal: this.#life.signal });
    if (game instanceof Player) game.forcePending = this.#forcePending;
    if (auto) this.#sendUnasked().catch(() => undefined);
    game.changed();
  }

  /**
   * Sends the game's `nextCall`, and returns false if there is none. It throws `wrong_status` if the chain has moved
   * on, so that the call is no longer the one `expected`, or now loses the game.
   */
  sendNext(expected: Plan | undefined = this.#game.nextCall): Promise<boolean> {
    return this.#send((onChain) => {
      const plan = this.#game.nextCall;
      if (!plan) return undefined;
      const changed = expected ? plan.action !== expected.action || plan.loses !== expected.loses : plan.loses;
      if (changed) refuse("the game has changed on chain, so nothing was sent; look at it again");
      return this.#callFor(plan, onChain);
    });
  }

  /** Puts an unfinished game on chain. Unless its referee answers within the window, forced play follows. */
  async dispute(): Promise<void> {
    await this.#send(async (onChain) => {
      if (onChain.status !== "unopened" && onChain.status !== "active") refuse("the game is on chain already");
      const { checked } = this.#game.record;
      if (!passesThrough(checked, onChain.anchor)) refuse("the chain has entries that have not been read yet");
      return submitCall(backed(checked, onChain).history, await this.#signDispute(onChain));
    });
  }

  /** Plays a step on chain, in forced play: a point such as "Q16", "pass", or any step of this seat. */
  async force(step: string | PlayerStep): Promise<void> {
    const player = this.#player();
    const own = typeof step === "string" ? moveOf(player.seat, step) : step;
    if (own.seat !== player.seat) throw new TachiaiError("no_key", `this is ${player.seat}'s seat`);
    this.#checkForced(await this.#watch.look());
    await player.steps.sign(player.state, own);
    await this.#forcePending();
  }

  /**
   * Settles the result at once. It first approves it for this seat, a loss too. A draw or a casual game also needs
   * the other seat's approval, from the history or from that seat's `signature("agree")`.
   */
  async agree(otherApproval?: Hex): Promise<void> {
    await this.#send(async () => {
      const game = this.#game;
      const own = game instanceof Player && !isApproved(game.record.checked) && (await game.signApproval());
      for (const approval of [own, otherApproval]) {
        if (approval) await game.change((record) => record.takeApprovals({ black: approval, white: approval }));
      }
      const { checked } = game.record;
      if (!isApproved(checked)) refuse("the result lacks an approval, or is not one that approvals can settle");
      return agreeCall(checked);
    });
  }

  /** Ends forced play. A casual game takes the other seat's `signature("reopen")`, and a ranked one its referee's. */
  async reopen(otherSignature: Hex): Promise<void> {
    await this.#send(async (onChain) => {
      const { history } = this.#game;
      const typed = this.#reopenMessage(onChain);
      if (isRanked(history.terms)) return reopenCall(history, { referee: otherSignature });
      const { seat, key } = this.#player();
      if (!(await isSignedBy(history.terms[opponent(seat)].key, typed, otherSignature))) {
        throw new TachiaiError("bad_signature", "this is not the other seat's signature as the game stands now");
      }
      return reopenCall(history, { [seat]: await key.signTypedData(typed), [opponent(seat)]: otherSignature });
    });
  }

  /** This seat's signature, for the other seat to pass to `agree` or `reopen`. */
  async signature(action: "agree" | "reopen"): Promise<Hex> {
    const player = this.#player();
    if (action === "agree") return player.signApproval();
    return player.key.signTypedData(this.#reopenMessage(await this.#watch.look()));
  }

  /** Strikes the referee, and voids the game unless it is settled. */
  async report(evidence: Evidence | undefined = this.#game.evidence): Promise<void> {
    if (
      !evidence ||
      !sameHex(evidence.earlier.attestation.game, this.#game.state.id) ||
      !(await verifyEvidence(evidence))
    ) {
      throw new TachiaiError("bad_request", "there is no evidence that this game's referee signed two histories");
    }
    await this.#game.change((record) => record.takeEvidence(evidence));
    await this.#send(() => reportCall(evidence));
  }

  /** Sends nothing more. The game goes on following the chain. */
  stop(): void {
    this.#life.abort(new TachiaiError("closed", "the defence was stopped"));
    if (this.#game instanceof Player && this.#game.forcePending === this.#forcePending)
      this.#game.forcePending = undefined;
    this.#game.changed();
  }

  readonly #forcePending = async (): Promise<void> => {
    const player = this.#player();
    const { line } = player.state;
    await this.#send((onChain) => {
      if (player.state.line !== line) return undefined; // It was sent unasked meanwhile.
      this.#checkForced(onChain);
      return this.#forceCall();
    });
  };

  async #sendUnasked(): Promise<void> {
    const { signal } = this.#life;
    for (;;) {
      await this.#game.wait(() => this.#urgentCall(), signal);
      await this.#send((onChain) => {
        const plan = this.#urgentCall();
        return plan && this.#callFor(plan, onChain);
      }).catch(() => pause(1000, signal));
      signal.throwIfAborted();
    }
  }

  #urgentCall(): Plan | undefined {
    const game = this.#game;
    const { nextCall, onChain } = game;
    if (!nextCall || !onChain || nextCall.loses || this.#declined === nameOf(onChain)) return undefined;
    if (onChain.deadlineMs === undefined && !(nextCall.action === "report" && onChain.status === "settled"))
      return undefined;
    // A keeper that has frozen the game pays for the step once both seats have confirmed. It gets half the window.
    const keeperPays = game instanceof Player && game.keeperForces && game.link.report?.confirm?.seats?.length === 2;
    const early = (onChain.deadlineMs ?? 0) - onChain.nowMs > 500 * game.state.terms.responseWindowS;
    return nextCall.action === "force" && keeperPays && early ? undefined : nextCall;
  }

  async #callFor({ action, history }: Plan, onChain: ChainGame): Promise<Transaction | undefined> {
    switch (action) {
      case "answer":
      case "submit":
        return submitCall(history);
      case "contest":
        return submitCall(history, this.#game instanceof Player ? await this.#signDispute(onChain) : undefined);
      case "force":
        return this.#forceCall();
      case "resolve":
        return resolveCall(history);
      case "claim":
        return claimCall(history);
      case "agree":
        return agreeCall(replay(history));
      case "declare":
        return declareCall(replay(history));
      case "report":
        return this.#game.evidence && reportCall(this.#game.evidence);
    }
  }

  async #forceCall(): Promise<Transaction | undefined> {
    const player = this.#player();
    const { history, state, pending } = player;
    if (!pending) return undefined;
    const { step, signature } = await player.steps.sign(state, pending);
    const forced = { ...history, entries: [...history.entries, { seq: state.seq + 1, step, signature }] };
    this.#watch.expected = forced;
    return forceCall(forced);
  }

  /** Builds a call from the chain's present state, after any call that is on its way. */
  #send(build: (onChain: ChainGame) => Promise<Transaction | undefined> | Transaction | undefined): Promise<boolean> {
    return this.#queue.run(async () => {
      const { signal } = this.#life;
      signal.throwIfAborted();
      try {
        const before = await this.#watch.look();
        this.sending = await build(before);
        if (!this.sending) return false;
        this.error = undefined;
        this.#game.changed();
        await sendCall(this.#watch.chain, this.#sender, this.sending, { signal });
        await this.#awaitEffect(this.sending, before);
        return true;
      } catch (error) {
        if (hasCode(error, "declined")) this.#declined = nameOf(this.#game.onChain);
        this.error = error as Error;
        throw error;
      } finally {
        this.sending = undefined;
        this.#game.changed();
      }
    });
  }

  async #awaitEffect({ name }: Transaction, before: ChainGame): Promise<void> {
    // A call with a deadline is tried again while there is still time.
    const limitMs = Math.min(showsWithinMs, Math.max(3000, 250 * this.#game.state.terms.responseWindowS));
    for (const start = performance.now(); performance.now() - start < limitMs;) {
      const now = await this.#watch.look().catch(() => before);
      if (name === "report" ? this.#watch.struck && now.status === "settled" : nameOf(now) !== nameOf(before)) return;
      await pause(250, this.#life.signal);
    }
    throw new TachiaiError("unreachable", `${name} was sent, but the chain does not show it yet`);
  }

  #player(): Player {
    if (this.#game instanceof Player) return this.#game;
    throw new TachiaiError("no_key", "this takes a seat's key: open the game with joinGame");
  }

  #checkForced({ status, expired, anchor }: ChainGame): void {
    if (status !== "forced" || expired) refuse("this is done only in forced play, before the deadline");
    if (anchor.transcript !== this.#game.state.transcript) refuse("the chain has entries that have not been read yet");
  }

  #signDispute({ epoch }: ChainGame): Promise<Hex> {
    const { domain, id } = this.#game.state;
    return this.#player().key.signTypedData(message(domain, "Dispute", { game: id, epoch }));
  }

  #reopenMessage(onChain: ChainGame): Message {
    this.#checkForced(onChain);
    const { domain, id, transcript } = this.#game.state;
    return message(domain, "Reopen", { game: id, epoch: onChain.epoch, transcript });
  }
}
