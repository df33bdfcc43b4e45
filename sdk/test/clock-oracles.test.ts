// Clock results from other implementations. Their files are kept beside the project, not in it.
import { existsSync, readFileSync } from "node:fs";
import { expect, test, type TestContext } from "vitest";
import { initialClock, spend } from "../src/clock.js";
import type { Clock, SeatClock } from "../src/index.js";

function oracle(context: TestContext, file: string): unknown {
  const url = new URL(`../../../shared/vectors/${file}`, import.meta.url);
  context.skip(!existsSync(url), `../shared/vectors/${file} is absent`);
  return JSON.parse(readFileSync(url, "utf8"));
}

interface SankiClock {
  remaining: number;
  period: number;
  pliesInPeriod: number;
}
interface SankiVector {
  id: string;
  timeControl: [duration: number, increment: number | null, plies: number | null][];
  clock: SankiClock;
  elapsed: number;
  expected: { clock?: SankiClock };
}

test("turns are spent as in Sashité's conformance vectors", (context) => {
  const { vectors } = oracle(context, "sanki-clock.json") as { vectors: SankiVector[] };
  expect(vectors).not.toHaveLength(0);
  for (const { id, timeControl, clock, elapsed, expected } of vectors) {
    const stages = timeControl.map(([duration, increment, plies]) => ({
      timeMs: duration * 1000,
      incrementMs: (increment ?? 0) * 1000,
      capMs: 0,
      moves: plies ?? 0,
      periods: plies === null ? 0 : 1,
    }));
    const seat = ({ remaining, period, pliesInPeriod }: SankiClock): SeatClock => ({
      stage: period,
      remainingMs: remaining * 1000,
      moves: pliesInPeriod,
      periods: stages[period]?.periods ?? 0,
      quotaMs: 0,
    });
    const after = spend({ stages, delayMs: 0, scoringMs: 0, lagGainMs: 0 }, seat(clock), elapsed * 1000);
    expect(after, id).toEqual(expected.clock && seat(expected.clock));
  }
});

interface OgsGame {
  id: string;
  clock: Clock;
  turnsMs: number[];
  server: { mainMs: number; periods: number | null };
}

test("real games end with online-go.com's clocks, within 2 ms", (context) => {
  const games = oracle(context, "ogs-clocks.json") as OgsGame[];
  expect(games).not.toHaveLength(0);
  for (const { id, clock, turnsMs, server } of games) {
    let seat = initialClock(clock);
    for (const turnMs of turnsMs) seat = spend(clock, seat, turnMs) ?? expect.fail(`${id} ran out of time`);
    const inMainTime = seat.stage === 0;
    expect(Math.abs((inMainTime ? seat.remainingMs : 0) - server.mainMs), id).toBeLessThanOrEqual(2);
    if (server.periods !== null) expect(inMainTime ? clock.stages[1]?.periods : seat.periods, id).toBe(server.periods);
  }
});
