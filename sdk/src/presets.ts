import { checkClock } from "./clock.js";
import type { Clock, Stage } from "./protocol.js";

const second = 1000;
const minute = 60 * second;

const bank = (timeMs: number, incrementMs = 0, capMs = 0): Stage => ({
  timeMs,
  incrementMs,
  capMs,
  moves: 0,
  periods: 0,
});
const quota = (timeMs: number, moves: number, periods: number): Stage => ({
  timeMs,
  incrementMs: 0,
  capMs: 0,
  moves,
  periods,
});

function checked(clock: Clock): Clock {
  checkClock(clock, true);
  return clock;
}

/** Adds scoring time, and lag compensation that grows with the time that 40 moves may take. */
function compensated(stages: Stage[], fortyMovesMs: number): Clock {
  const lagGainMs = Math.min(1000, Math.floor((4 * fortyMovesMs) / second) + 150);
  return checked({ stages, delayMs: 0, scoringMs: minute, lagGainMs });
}

const withMain = (mainMs: number, overtime: Stage): Stage[] => (mainMs === 0 ? [overtime] : [bank(mainMs), overtime]);

/** A fixed time for each turn, with nothing carried over. By default, the preset `turn-60`. */
export function rankedClock(turnMs = 60_000): Clock {
  return checked({ stages: [quota(turnMs, 1, 1)], delayMs: 0, scoringMs: 0, lagGainMs: 0 });
}

/** Japanese byo-yomi: main time, then periods that are lost only by outlasting them. */
export function byoyomiClock(time: { mainMs: number; periods: number; periodMs: number }): Clock {
  return compensated(withMain(time.mainMs, quota(time.periodMs, 1, time.periods)), time.mainMs + 40 * time.periodMs);
}

/** Fischer time: each move adds `incrementMs`, up to `capMs` if one is given. */
export function fischerClock(time: { mainMs: number; incrementMs: number; capMs?: number }): Clock {
  return compensated([bank(time.mainMs, time.incrementMs, time.capMs)], time.mainMs + 40 * time.incrementMs);
}

/** Canadian overtime: main time, then `moves` stones in each `periodMs`. */
export function canadianClock(time: { mainMs: number; moves: number; periodMs: number }): Clock {
  const overtime = quota(time.periodMs, time.moves, 1);
  return compensated(withMain(time.mainMs, overtime), time.mainMs + (40 * time.periodMs) / time.moves);
}

/** The clocks that every keeper admits unless it is set up otherwise. */
export const presets = {
  "turn-60": rankedClock(),
  "byoyomi-blitz": byoyomiClock({ mainMs: 30 * second, periods: 5, periodMs: 10 * second }),
  "byoyomi-rapid": byoyomiClock({ mainMs: 5 * minute, periods: 5, periodMs: 30 * second }),
  "byoyomi-10m": byoyomiClock({ mainMs: 10 * minute, periods: 5, periodMs: 30 * second }),
  "byoyomi-live": byoyomiClock({ mainMs: 20 * minute, periods: 5, periodMs: 30 * second }),
  "fischer-blitz": fischerClock({ mainMs: 30 * second, incrementMs: 5 * second, capMs: 5 * minute }),
  "fischer-rapid": fischerClock({ mainMs: 5 * minute, incrementMs: 7 * second, capMs: 50 * minute }),
  canadian: canadianClock({ mainMs: 10 * minute, moves: 25, periodMs: 5 * minute }),
} as const;
