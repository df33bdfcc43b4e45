// Clock arithmetic: one model for every time system, in whole milliseconds, with no wall clock.
import { isWithin, TachiaiError } from "./errors.js";
import type { Clock, SeatClock, Stage } from "./protocol.js";

const maxTimeMs = 30 * 24 * 3_600_000;

export const isBank = (stage: Stage): boolean => stage.moves === 0;

function stageFault(stage: Stage): string | undefined {
  if (![stage.timeMs, stage.incrementMs, stage.capMs].every((ms) => isWithin(ms, 0, maxTimeMs))) {
    return "times are whole milliseconds, up to 30 days";
  }
  if (!isWithin(stage.moves, 0, 0xffff) || !isWithin(stage.periods, 0, 0xff)) {
    return "moves go up to 65535 and periods up to 255";
  }
  if (isBank(stage)) {
    if (stage.periods !== 0 || stage.timeMs === 0) return "a bank has some time and no periods";
    if (stage.capMs !== 0 && stage.capMs < stage.timeMs) return "a bank's cap is 0 or at least its time";
  } else if (stage.periods === 0 || stage.capMs !== 0 || stage.timeMs + stage.incrementMs === 0) {
    return "a quota has some time, at least one period and no cap";
  }
  return undefined;
}

/** Throws `invalid_terms`. Only a casual game's clock may have no stage. */
export function checkClock(clock: Clock, ranked: boolean): void {
  const refuse = (why: string): never => {
    throw new TachiaiError("invalid_terms", `invalid clock: ${why}`);
  };
  if (!isWithin(clock.stages.length, ranked ? 1 : 0, 8)) refuse("it needs 1 to 8 stages");
  if (!isWithin(clock.delayMs, 0, maxTimeMs) || !isWithin(clock.scoringMs, 0, maxTimeMs)) {
    refuse("delayMs and scoringMs are whole milliseconds, up to 30 days");
  }
  if (!isWithin(clock.lagGainMs, 0, 1000)) refuse("lagGainMs goes up to 1000");
  clock.stages.forEach((stage, i) => {
    const fault = stageFault(stage);
    if (fault !== undefined) refuse(`in stage ${i}, ${fault}`);
  });
}

function enter(clock: Clock, index: number, quotaMs: number): SeatClock {
  const stage = clock.stages[index];
  return { stage: index, remainingMs: stage?.timeMs ?? 0, moves: 0, periods: stage?.periods ?? 0, quotaMs };
}

export function initialClock(clock: Clock): SeatClock {
  return enter(clock, 0, 3 * clock.lagGainMs);
}

/** Where a turn stands: the stage and period that it has reached, and what is left of that one. */
export interface Reading {
  seat: SeatClock;
  stage: Stage;
  leftMs: number;
}

/** Runs a turn through the banks and periods that it outlasts. Undefined means out of time. */
export function read(clock: Clock, from: SeatClock, usedMs: number): Reading | undefined {
  let seat = from;
  let t = Math.max(0, usedMs - clock.delayMs);
  for (;;) {
    const stage = clock.stages[seat.stage];
    if (!stage) return undefined;
    // A quota's increment can be used during the move; a bank's comes after it.
    const availableMs = seat.remainingMs + (isBank(stage) ? 0 : stage.incrementMs);
    if (t <= availableMs) return { seat, stage, leftMs: availableMs - t };
    t -= availableMs;
    if (isBank(stage)) seat = enter(clock, seat.stage + 1, seat.quotaMs);
    else if (seat.periods > 1) seat = { ...seat, periods: seat.periods - 1, remainingMs: stage.timeMs, moves: 0 };
    else return undefined;
  }
}

/** A seat's clock after a turn of `usedMs`. Undefined means out of time. */
export function spend(clock: Clock, from: SeatClock, usedMs: number): SeatClock | undefined {
  const reading = read(clock, from, usedMs);
  if (!reading) return undefined;
  const { seat, stage, leftMs } = reading;
  const moves = seat.moves + 1;
  if (isBank(stage)) {
    return { ...seat, moves, remainingMs: Math.min(leftMs + stage.incrementMs, stage.capMs || Infinity) };
  }
  if (moves < stage.moves) return { ...seat, moves, remainingMs: leftMs };
  if (seat.stage + 1 < clock.stages.length) return enter(clock, seat.stage + 1, seat.quotaMs);
  return { ...seat, moves: 0, remainingMs: stage.timeMs };
}
