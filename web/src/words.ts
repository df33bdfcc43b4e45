// How the page words times, clocks and results.
import { reasons, type Clock, type Result, type Seat, type Stage, type Step, type Terms } from "@tachiai/sdk";

export const seatName = { black: "Black", white: "White" } as const satisfies Record<Seat, string>;

export const opponentOf = (seat: Seat): Seat => (seat === "black" ? "white" : "black");

export const short = (hex: string): string => `${hex.slice(0, 6)}…${hex.slice(-4)}`.toLowerCase();

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A clock's face. It rounds up, so that it shows zero only when the time is out. */
export function face(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths < 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const two = (n: number) => String(n % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** A measured time. */
export function elapsed(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  return ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : face(ms);
}

export function duration(ms: number): string {
  if (ms >= 3_600_000 && ms % 3_600_000 === 0) return `${ms / 3_600_000} h`;
  return ms > 60_000 && ms % 60_000 === 0 ? `${ms / 60_000} min` : `${ms / 1000} s`;
}

function describeStage({ timeMs, incrementMs, moves, periods }: Stage): string {
  const increment = incrementMs > 0 ? ` + ${duration(incrementMs)} a move` : "";
  if (moves === 0) return duration(timeMs) + increment;
  if (moves === 1)
    return periods > 1 ? `${periods} × ${duration(timeMs + incrementMs)}` : `${duration(timeMs + incrementMs)} a turn`;
  return `${periods > 1 ? `${periods} × ` : ""}${moves} moves in ${duration(timeMs)}${increment}`;
}

export function describeClock({ stages, delayMs }: Clock): string {
  return stages.map(describeStage).join(", then ") + (delayMs > 0 ? `, ${duration(delayMs)} delay` : "");
}

export const hasReferee = (terms: Terms): boolean => BigInt(terms.referee) !== 0n;
export const hasMatchmaker = (terms: Terms): boolean => BigInt(terms.matchmaker) !== 0n;

/** Terms may name any key as their matchmaker, so only the registry's word, `rated`, makes a game rated. */
export function describeKind(terms: Terms, rated?: boolean): string {
  if (!hasReferee(terms)) return "Casual";
  if (!hasMatchmaker(terms) || rated === false) return "Unrated";
  return rated ? "Rated" : "Names a matchmaker";
}

export function describeBoard({ size, handicap, komiHalves, territory }: Terms["board"]): string[] {
  return [
    `${size}×${size}`,
    territory ? "Japanese" : "Chinese",
    ...(handicap > 0 ? [`handicap ${handicap}`] : []),
    `komi ${komiHalves / 2}`,
  ];
}

export function describeTiming(terms: Terms): string {
  if (terms.clock.stages.length === 0) return "no clock";
  return describeClock(terms.clock) + (hasReferee(terms) ? "" : ", timed by the players' own apps");
}

/** A moment in the visitor's time zone, with its day unless that is today. */
export function when(ms: number): string {
  const date = new Date(ms);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, today ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" });
}

export function describeResult({ winner, reason, text }: Result): string {
  if (reason === reasons.void) return "The game is void";
  if (!winner) return "The game is a draw";
  const how: Record<number, string> = {
    [reasons.resignation]: "by resignation",
    [reasons.time]: "on time",
    [reasons.abandonment]: "by abandonment",
  };
  const margin = Number(text.slice(2));
  return `${seatName[winner]} wins ${how[reason] ?? (margin > 0 ? `by ${plural(margin, "point")}` : "on points")}`;
}

export function describeStep(step: Step): string {
  if (step.kind === "play") return step.point.toUpperCase();
  const words = {
    pass: "Passes",
    propose: "Proposes a count",
    accept: "Accepts",
    resume: "Resumes play",
    resign: "Resigns",
    start: "The clock starts",
    flag: "The flag falls",
    abort: "The game is aborted",
  };
  return words[step.kind];
}

export const sentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.?$/, ".")}`;
