// What a clock shows between two entries.
import { isBank, read } from "../clock.js";
import type { Seat } from "../protocol.js";
import { usedAfter, type State } from "../state.js";
import { isRanked } from "../terms.js";
import type { Timing } from "../wire.js";

export interface Countdown {
  /**
   * - `paused`: the keeper charges nobody.
   * - `stopped`: out of turn, before the start and at the end.
   * - `unconfirmed`: the keeper is not heard, and this is its last reading; or the time has run out and no Flag has
   *   come. The keeper may yet credit the time, so show no loss.
   */
  status: "running" | "paused" | "stopped" | "unconfirmed";
  /** What `leftMs` counts. Scoring time, and then a delay, pass before the seat's own time. */
  kind: "main" | "period" | "scoring" | "delay";
  leftMs: number;
  /** The periods left, this one included; in main time, those to come. */
  periods: number;
  /** The moves to make within this period; 0 in main time. */
  moves: number;
}

/** The time charged since the last stamp, and whether more is being charged at `nowMs`. */
function charged(state: State, timing: Timing, nowMs: number): { ms: number; paused: boolean } {
  const { atMs } = state.clocks;
  // The keeper's word belongs to the entry that it last spoke of.
  const current = timing.seq === state.seq;
  if (current && timing.deadlineMs === null) return { ms: 0, paused: true };
  const sinceMs = current ? timing.nowMs : atMs;
  const beforeMs = current ? Math.max(0, timing.nowMs - atMs - timing.pauseMs) : 0;
  const resumesAtMs = Math.max(sinceMs, timing.pausedUntilMs ?? 0);
  return { ms: beforeMs + Math.max(0, nowMs - resumesAtMs), paused: resumesAtMs > Math.max(sinceMs, nowMs) };
}

export function countdown(states: readonly State[], seat: Seat, timing: Timing, nowMs: number): Countdown | undefined {
  const state = states.at(-1);
  if (!state || !isRanked(state.terms)) return undefined;
  const { clock } = state.terms;
  const due = state.due === seat;
  const ticking = due && state.clocks.atMs !== 0;
  const { ms, paused } = ticking ? charged(state, timing, nowMs) : { ms: 0, paused: false };
  const status = !ticking ? "stopped" : paused ? "paused" : "running";
  // The turn in which a game ends is never spent, so its time is still in usedMs.
  const usedMs = (state.due ?? states.at(-2)?.due) === seat ? usedAfter(state, ms) : 0;

  const reading = read(clock, state.clocks[seat], usedMs);
  if (!reading) {
    const kind = clock.stages.every(isBank) ? "main" : "period";
    return { status: ticking ? "unconfirmed" : status, kind, leftMs: 0, periods: 0, moves: 0 };
  }
  const { stage, leftMs } = reading;
  const own: Countdown = isBank(stage)
    ? { status, kind: "main", leftMs, periods: clock.stages[reading.seat.stage + 1]?.periods ?? 0, moves: 0 }
    : { status, kind: "period", leftMs, periods: reading.seat.periods, moves: stage.moves - reading.seat.moves };
  if (due && state.phase === "scoring" && ms < clock.scoringMs)
    return { ...own, kind: "scoring", leftMs: clock.scoringMs - ms };
  if (ticking && usedMs < clock.delayMs) return { ...own, kind: "delay", leftMs: clock.delayMs - usedMs };
  return own;
}

/** What a seat's clock showed at the last of these states. */
export function countdownAt(states: readonly State[], seat: Seat): Countdown | undefined {
  const reading = countdown(states, seat, { seq: -1, nowMs: 0, deadlineMs: null, pauseMs: 0 }, 0);
  return reading && { ...reading, status: "stopped" };
}

/**
 * The keeper's clock, carried forward on the device's monotonic one. Delay can
 * only make a report early, so the best of the last few is the latest.
 */
export class KeeperTime {
  #offsets: number[] = [];

  observe(nowMs: number): void {
    this.#offsets = [...this.#offsets.slice(-4), nowMs - performance.now()];
  }

  /** Until the keeper has been heard, it is the device's time. */
  now(): number {
    if (this.#offsets.length === 0) return Date.now();
    return Math.floor(performance.now() + Math.max(...this.#offsets));
  }
}
