// How the page words times, clocks and results.
import { reasons, type Clock, type Result, type Seat, type Stage, type Step, type Terms } from "@tachiai/sdk";

export const seatName = { black: "Black", white: "White" } as const satisfies Record<Seat, string>;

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

const span = (ms: number): string => (ms > 60_000 && ms % 60_000 === 0 ? `${ms / 60_000} min` : `${ms / 1000} s`);

function describeStage({ timeMs, incrementMs, moves, periods }: Stage): string {
  const increment = incrementMs > 0 ? ` + ${span(incrementMs)} a move` : "";
  if (moves === 0) return span(timeMs) + increment;
  if (moves === 1)
    return periods > 1 ? `${periods} × ${span(timeMs + incrementMs)}` : `${span(timeMs + incrementMs)} a turn`;
  return `${periods > 1 ? `${periods} × ` : ""}${moves} moves in ${span(timeMs)}${increment}`;
}

export function describeClock({ stages, delayMs }: Clock): string {
  return stages.map(describeStage).join(", then ") + (delayMs > 0 ? `, ${span(delayMs)} delay` : "");
}

export function describeTerms({ board, clock, referee, matchmaker }: Terms): string[] {
  const ranked = BigInt(referee) !== 0n;
  return [
    BigInt(matchmaker) !== 0n ? "Rated" : ranked ? "Ranked" : "Casual",
    `${board.size}×${board.size}`,
    ...(board.handicap > 0 ? [`handicap ${board.handicap}`] : []),
    `komi ${board.komiHalves / 2}`,
    ranked ? describeClock(clock) : "no clock",
  ];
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
  if (step.kind === "propose") return `Proposes ${step.dead?.length ?? 0} dead`;
  const words = {
    pass: "Passes",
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
