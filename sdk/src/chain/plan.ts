// Which call a game needs next. It is pure: it reads nothing, signs nothing and sends nothing.
import type { Evidence } from "../equivocation.js";
import { TachiaiError } from "../errors.js";
import { isPlayerStep } from "../hashes.js";
import { passesThrough, replay, unstampedAfter, upTo, type Checked } from "../live/checked.js";
import { opponent, reasons, sameResult, seats } from "../protocol.js";
import type { History, PlayerStep, Result, Seat } from "../protocol.js";
import { apply, type State } from "../state.js";
import { isRanked } from "../terms.js";
import type { ChainGame } from "./read.js";

export interface Plan {
  /** "answer" and "contest" are the channel's `submit`, against a stale history and a false declaration. */
  action: "answer" | "contest" | "force" | "resolve" | "claim" | "agree" | "declare" | "submit" | "report";
  /** The call must be mined before this instant of the chain's time. */
  deadlineMs?: number;
  /** Whether the call leads to a loss for the seat. */
  loses: boolean;
  /** The history that the call carries. */
  history: History;
}

export interface PlanOptions {
  /** The seat whose key is at hand. Without one, a false declaration can be contested only with a finished history. */
  seat?: Seat | undefined;
  /** The step that the seat has signed on the anchor. */
  pending?: PlayerStep | undefined;
  /** Evidence against the referee that has not been reported yet. */
  evidence?: Evidence | undefined;
  /** Histories that the chain has cut off. An approved one still settles the game. */
  dropped?: readonly History[];
  /** The channel's: by default 2. */
  revision?: number;
}

/**
 * The cheapest call that defends a game or moves it towards its settlement, given a verified history. There is none
 * while the game is in play or waits for a deadline, and starting a dispute on an unfinished game is never planned.
 */
export function planCall(history: History, game: ChainGame, options: PlanOptions = {}): Plan | undefined {
  return plan(replay(history), game, options);
}

export function plan(held: Checked, game: ChainGame, options: PlanOptions): Plan | undefined {
  const { seat, evidence } = options;
  const next = game.status === "settled" ? undefined : progress(held, game, options);
  if (!evidence) return next;
  // A report voids an unsettled game, so a seat that is winning it settles first.
  const reached = next && next.action !== "resolve" ? replay(next.history).head.result : null;
  const winner =
    next?.action === "claim" && game.due ? opponent(game.due) : (reached ?? game.candidate?.result)?.winner;
  if (seat !== undefined && winner === seat) return next;
  return { action: "report", deadlineMs: game.deadlineMs, loses: false, history: held.history };
}

function progress(held: Checked, game: ChainGame, options: PlanOptions): Plan | undefined {
  const { seat, pending, dropped = [], revision = 2 } = options;
  const { status, candidate, expired, deadlineMs } = game;
  const losesBy = (result?: Result | null): boolean => seat !== undefined && result?.winner === opponent(seat);
  const carry = (action: Plan["action"], { history, head }: Checked): Plan => ({
    action,
    loses: losesBy(head.result),
    history,
  });

  // Approvals settle a game in any state. Only resolving the very same history costs less.
  const approved = [held, ...dropped.filter(({ approvals }) => approvals).map(replay)].find(isApproved);
  const isCandidate = (own: Checked): boolean =>
    game.declared ? bearsOutDeclaration(own, game) : candidate?.transcript === own.head.transcript;
  if (approved && !(expired && isCandidate(approved))) {
    const agree = carry("agree", approved);
    if (!agree.loses || approved === held) return agree;
  }

  const anchored = upTo(held, game.anchor.seq);
  if (expired && candidate) return { action: "resolve", loses: losesBy(candidate.result), history: anchored.history };
  if (expired) return { action: "claim", loses: game.due === seat, history: anchored.history };
  if (!passesThrough(held, game.anchor)) return undefined; // The logs have yet to bring the chain's history.
  if (status === "forced") {
    const after = pending && ifLegal(anchored.head, pending);
    return after && { action: "force", deadlineMs, loses: losesBy(after.result), history: anchored.history };
  }

  const best = backed(held, game);
  const { result, forced } = best.head;
  if (!candidate) {
    if (!result) return undefined;
    const declarable = revision >= 2 && game.epoch === 0 && result.reason === reasons.time && forced === 0;
    return carry(declarable ? "declare" : "submit", best);
  }
  if (game.declared) {
    if (bearsOutDeclaration(best, game) || (!result && !seat)) return undefined;
    return { ...carry("contest", best), deadlineMs };
  }
  // An acknowledged dispute ends in play, and its anchor then cuts nothing off a history that passes through it.
  if (game.acknowledged && !result && !candidate.result && passesThrough(best, candidate)) return undefined;
  return outranks(best, candidate) ? { ...carry("answer", best), deadlineMs } : undefined;
}

function ifLegal(state: State, step: PlayerStep): State | undefined {
  try {
    return apply(state, step);
  } catch (error) {
    if (error instanceof TachiaiError) return undefined;
    throw error;
  }
}

/** The part of a history that the channel would take: it refuses an unstamped step that its anchor lacks. */
export function backed(held: Checked, game: ChainGame): Checked {
  const [unbacked] = unstampedAfter(held, game.anchor.seq);
  return unbacked ? upTo(held, unbacked.seq - 1) : held;
}

/** Whether the history ends in the Flag that the referee declared, with the same winner. */
export function bearsOutDeclaration({ head }: Checked, { candidate }: ChainGame): boolean {
  if (!head.result || !candidate?.result || !sameResult(head.result, candidate.result)) return false;
  const { seq, transcript, startedAtMs } = candidate;
  return head.seq === seq && head.transcript === transcript && head.clocks.startedAtMs === startedAtMs;
}

/** Whether `agree` would settle this history. */
export function isApproved({ history, head }: Checked): boolean {
  const { result, terms } = head;
  if (!result || result.reason === reasons.void) return false;
  if (isRanked(terms) && !history.entries.at(-1)?.attestation) return false;
  return seats.every((seat) => history.approvals?.[seat] ?? (isRanked(terms) && result.winner === seat));
}

/** Histories rank by support, then finished before unfinished, then by length. */
function outranks({ history, head }: Checked, candidate: NonNullable<ChainGame["candidate"]>): boolean {
  const movers = history.entries.flatMap(({ step }) => (isPlayerStep(step) ? [step.seat] : []));
  const support = movers.filter((seat, i) => movers[i - 1] === opponent(seat)).length;
  if (support !== candidate.support) return support > candidate.support;
  if (!head.result !== !candidate.result) return head.result !== null;
  return head.seq > candidate.seq;
}
