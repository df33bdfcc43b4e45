// A history as an SGF record, in the form that a keeper writes.
import { getAddress } from "viem";
import { pointAt } from "./board.js";
import { isBank, spend } from "./clock.js";
import { count } from "./count.js";
import { reasons, sameResult, seats } from "./protocol.js";
import type { Clock, History, Result, Seat, Stage } from "./protocol.js";
import { apply, begin, type State } from "./state.js";
import { isRanked } from "./terms.js";

const letter = (seat: Seat): string => (seat === "black" ? "B" : "W");
const seconds = (ms: number): number => ms / 1000;
const value = (size: number, point: number): string =>
  `[${String.fromCharCode(97 + (point % size), 97 + Math.floor(point / size))}]`;

/**
 * Writes a history's record, with its clocks. It checks the rules and no signature, so give it a checked history.
 * `chainResult` stands in place of the history's own result where they differ.
 */
export function toSgf(history: History, chainResult?: Result | null): string {
  const { size, handicap } = history.terms.board;
  let state = begin(history.domain, history.terms);
  const ranked = isRanked(history.terms);
  let nodes = "";
  const setup = { points: "", ms: 0 };
  let inScoring = false;
  // XT and XS are the keeper's own properties, for how long each step took and for the steps of scoring.
  const taken = (ms: number): string => (ranked ? `XT[${ms}]` : "");
  for (const { step, stamp } of history.entries) {
    const { atMs } = state.clocks;
    const ms = stamp && atMs !== 0 ? stamp.atMs - atMs - stamp.refundMs - stamp.pauseMs : 0;
    state = apply(state, step, stamp);
    if (step.kind === "propose" || step.kind === "accept" || step.kind === "resume") {
      nodes += `${inScoring ? "" : "XS"}[${step.kind}${ranked ? ` ${ms}` : ""}]`;
      inScoring = true;
    }
    if (step.kind !== "play" && step.kind !== "pass") continue;
    inScoring = false;
    const point = step.kind === "play" ? value(size, pointAt(size, step.point)) : "[]";
    nodes += `\n;${letter(step.seat)}${point}${timeLeft(state, step.seat)}${taken(ms)}`;
    // Programs expect a handicap as setup stones. One that was never completed stays as moves.
    if (state.moves > handicap) continue;
    setup.points += point;
    setup.ms += ms;
    if (state.moves === handicap) nodes = `\nAB${setup.points}PL[W]${taken(setup.ms)}`;
  }
  const overruled = chainResult && !(state.result && sameResult(state.result, chainResult));
  const result = overruled ? chainResult : state.result;
  const counted = result && !overruled && result.reason <= reasons.moveLimit;
  return `${[root(state, result).join("\n") + nodes, ...(counted ? territory(state) : [])].join("\n")})\n`;
}

function root({ id, terms, clocks }: State, result: Result | null): string[] {
  const { size, handicap, komiHalves } = terms.board;
  // Told "Chinese" in a handicap game, a program would add the compensation that the komi already holds.
  const areaRules = handicap === 0 ? "Chinese" : "Tromp-Taylor";
  const rules = `RU[${terms.board.territory ? "Japanese" : areaRules}]${handicap === 0 ? "" : `HA[${handicap}]`}`;
  const time = isRanked(terms) ? timeControl(terms.clock) + exactClock(terms.clock) : "";
  const [date] = new Date(Math.max(clocks.startedAtMs, terms.startAtMs)).toISOString().split("T");
  return [
    `(;FF[4]GM[1]CA[UTF-8]AP[Tachiai:1]SZ[${size}]KM[${komiHalves / 2}]${rules}${time}`,
    `GN[${id}]`,
    ...seats.map((seat) => `P${letter(seat)}[${getAddress(terms[seat].wallet.toLowerCase())}]`),
    `DT[${date ?? ""}]RE[${result?.text ?? "?"}]`,
  ];
}

/** It uses the wording of KGS and OGS where they have the system, since programs parse it. */
function timeControl({ stages, delayMs }: Clock): string {
  const main = stages[0] && isBank(stages[0]) ? stages[0] : undefined;
  const parts = stages.slice(main ? 1 : 0).map(overtime);
  if (main?.incrementMs) parts.unshift(`${seconds(main.incrementMs)} fischer`);
  if (delayMs > 0) parts.push(`${seconds(delayMs)} delay`);
  return `TM[${seconds(main?.timeMs ?? 0)}]${parts.length > 0 ? `OT[${parts.join(", ")}]` : ""}`;
}

/** The keeper's own property, for what SGF has no word for. */
function exactClock({ stages, delayMs, scoringMs }: Clock): string {
  const values = stages.map((stage) => [stage.timeMs, stage.incrementMs, stage.capMs, stage.moves, stage.periods]);
  return `XC${[[delayMs, scoringMs], ...values].map((numbers) => `[${numbers.join(" ")}]`).join("")}`;
}

function overtime({ timeMs, incrementMs, moves, periods }: Stage): string {
  const time = seconds(timeMs);
  const increment = incrementMs > 0 ? ` + ${seconds(incrementMs)} a move` : "";
  if (moves === 0) return `${time} more${increment}`;
  if (moves === 1) return `${periods}x${time} byo-yomi${increment}`;
  return `${periods === 1 ? "" : `${periods} times `}${moves}/${time} Canadian${increment}`;
}

/** A seat's clock after its move: seconds, and in overtime its periods or stones. */
function timeLeft({ terms, due, clocks, result }: State, seat: Seat): string {
  if (!isRanked(terms) || due === seat) return "";
  // The turn that ends a game is never spent.
  const clock = (result && spend(terms.clock, clocks[seat], clocks.usedMs)) ?? clocks[seat];
  const moves = terms.clock.stages[clock.stage]?.moves ?? 0;
  const left = `${letter(seat)}L[${seconds(clock.remainingMs)}]`;
  return moves === 0 ? left : `${left}O${letter(seat)}[${moves === 1 ? clock.periods : moves - clock.moves}]`;
}

/** What each seat owns beyond its living stones. A dead stone that lies in no opposing territory gets a cross. */
function territory(state: State): string[] {
  const { board, terms } = state;
  const { owners } = count(state);
  const isDead = (point: number): boolean => board[point] !== null && (state.proposal?.includes(point) ?? false);
  const list = (holds: (point: number) => boolean): string =>
    board.map((_, point) => (holds(point) ? value(terms.board.size, point) : "")).join("");
  const lines = seats.map((seat) => {
    const points = list((point) => owners[point] === seat && (board[point] !== seat || isDead(point)));
    return `T${letter(seat)}${points || "[]"}`;
  });
  const crosses = list((point) => isDead(point) && (owners[point] === null || owners[point] === board[point]));
  return crosses ? [...lines, `MA${crosses}`] : lines;
}
