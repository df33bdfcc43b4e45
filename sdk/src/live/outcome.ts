// Where a game stands and how it ended, and on whose word.
import type { ChainGame } from "../chain/read.js";
import { resultOf, sameResult, seats, type History, type Result, type Seat } from "../protocol.js";
import type { State } from "../state.js";
import { isRanked } from "../terms.js";
import type { Game, Settlement } from "../wire.js";
import { isFullySigned, passesThrough, replay, type Checked } from "./checked.js";

export interface Outcome {
  result: Result;
  /**
   * - `history`: the checked entries end so. The chain may yet overrule them.
   * - `chain`: the game is settled so, by the node that the SDK was given.
   * - `keeper`: the keeper says that the chain settled it so, and nothing has checked that.
   */
  source: "history" | "chain" | "keeper";
  /** The result that the entries had reached, if it was another. */
  overruled?: Result;
}

/** What the checks of a history do not cover. */
export interface Checks {
  /** The seats whose signatures of the terms only a chain can check: see `allowUncheckedWallets`. */
  uncheckedWallets: readonly Seat[];
  /** The entries that are forced steps on the keeper's word alone: see `allowUncheckedForced`. */
  unanchored: readonly number[];
  /** The entries that lack a signature, which a later one covers. `keeper verify` then needs `--from-chain`. */
  unsigned: readonly number[];
}

/** `taken` is what was accepted unchecked. The chain's anchor clears the forced steps that it holds. */
export function checksOf(shown: Checked, taken: Omit<Checks, "unsigned">, onChain: ChainGame | undefined): Checks {
  const anchoredSeq = onChain && passesThrough(shown, onChain.anchor) ? onChain.anchor.seq : 0;
  return {
    uncheckedWallets: taken.uncheckedWallets,
    unanchored: taken.unanchored.filter((seq) => seq > anchoredSeq && seq <= shown.head.seq),
    unsigned: shown.history.entries.filter((entry) => !isFullySigned(entry)).map(({ seq }) => seq),
  };
}

const results = new WeakMap<History, Result | null>();

function resultIn(history: History): Result | null {
  if (!results.has(history)) results.set(history, replay(history).head.result);
  return results.get(history) ?? null;
}

/** `held` lists every history that this client has had. The keeper's word counts only if the chain has not been read. */
export function outcomeOf(
  shown: Checked,
  held: readonly History[],
  onChain: ChainGame | undefined,
  settlement: Settlement | undefined,
): Outcome | undefined {
  const said = settlement?.status === "settled" ? settlement.result : undefined;
  const settled = onChain ? onChain.result : said;
  const own = shown.head.result;
  if (!settled) return own ? { result: own, source: "history" } : undefined;
  // The history knows the margin of a count, and the chain does not.
  if (own && sameResult(own, settled)) return { result: own, source: onChain ? "chain" : "history" };
  // The text is made here, so that a keeper cannot say one thing in it and another beside it.
  const result = resultOf(seats.find((seat) => seat === settled.winner) ?? null, settled.reason);
  const overruled = own ?? held.map(resultIn).findLast((other) => other && !sameResult(other, result));
  return { result, source: onChain ? "chain" : "keeper", ...(overruled && { overruled }) };
}

/** Whether steps may go to the keeper. Before the keeper has answered, a game is taken to be live. */
export function statusOf(state: State, report: Game | undefined, onChain: ChainGame | undefined): Game["status"] {
  if (onChain?.status === "settled") return "finished";
  const casualDispute = onChain?.status === "dispute" && !isRanked(state.terms);
  if (!state.result && (onChain?.status === "forced" || onChain?.overdue === true || casualDispute)) return "on_chain";
  const said = report?.status ?? "live";
  if (state.result) return said === "live" ? "finished" : said;
  // Neither the entries nor the chain bear the keeper out, so all that is known is that it takes no steps.
  return said === "finished" && onChain ? "frozen" : said;
}
