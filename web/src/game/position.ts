// What the page reads from a position beyond the SDK's state.
import { apply, pointAt, reasons, TachiaiError, vertex, type Entry, type State, type Step } from "@tachiai/sdk";

export const isCounting = ({ phase, result }: State): boolean =>
  phase === "scoring" || (result !== null && result.reason < reasons.resignation);

export const playedPoint = ({ terms }: State, step: Step | undefined): number | undefined =>
  step?.kind === "play" ? pointAt(terms.board.size, step.point) : undefined;

export const lastMove = (entries: readonly Entry[]): Step | undefined =>
  entries.findLast(({ step }) => step.kind === "play" || step.kind === "pass")?.step;

/** The point of the one stone just captured, if retaking it at once is forbidden. */
export function koPoint(before: State | undefined, state: State): number | undefined {
  const [point, another] = [...state.board.keys()].filter((p) => before?.board[p] && !state.board[p]);
  if (point === undefined || another !== undefined || !state.due) return undefined;
  try {
    apply(state, { seat: state.due, kind: "play", point: vertex(state.terms.board.size, point) });
    return undefined;
  } catch (error) {
    return error instanceof TachiaiError && error.code === "superko" ? point : undefined;
  }
}

/** Whether a player may be about to pass. */
export const nearsTheEnd = ({ board, passes }: State): boolean =>
  passes > 0 || board.filter(Boolean).length > 0.4 * board.length;
