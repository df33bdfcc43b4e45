import { expect, test, vi } from "vitest";
import { countdown } from "../src/live/countdown.js";
import { presets, watchGame, type Clock } from "../src/index.js";
import type { Timing } from "../src/wire.js";
import { verifyStates } from "../src/verify.js";
import { Puppet } from "./puppet.js";
import { emptyHistory, extend, play, stateOf } from "./scripted.js";

/** Reads Black's clock `afterMs` after the last of the moves, given the keeper's last word. */
async function blackClock(clock: Clock, moves: string) {
  const history = await play(await emptyHistory({ clock }), moves);
  const states = await verifyStates(history, {});
  const { seq, clocks } = stateOf(history);
  return (afterMs: number, word: (atMs: number) => Partial<Timing> = () => ({})) => {
    const timing = { seq, nowMs: clocks.atMs, deadlineMs: Infinity, pauseMs: 0, ...word(clocks.atMs) };
    return countdown(states, "black", timing, clocks.atMs + afterMs);
  };
}

test("main time gives way to periods, which run out one by one", async () => {
  const at = await blackClock(presets["byoyomi-blitz"], "E5 C3");
  expect(at(1000)).toEqual({ status: "running", kind: "main", leftMs: 29_000, periods: 5, moves: 0 });
  expect(at(30_000)).toMatchObject({ kind: "main", leftMs: 0 });
  expect(at(30_001)).toEqual({ status: "running", kind: "period", leftMs: 9999, periods: 5, moves: 1 });
  expect(at(80_000)).toMatchObject({ leftMs: 0, periods: 1 });
  expect(at(80_001)).toMatchObject({ status: "unconfirmed", leftMs: 0, periods: 0 });
});

test("the clock of the seat that is not due stands still", async () => {
  const at = await blackClock(presets.canadian, "E5");
  expect(at(999_000)).toMatchObject({ status: "stopped", kind: "main", leftMs: 600_000 });
});

test("scoring time, then a delay, pass before the seat's own", async () => {
  const at = await blackClock({ ...presets["fischer-blitz"], delayMs: 3000 }, "pass pass");
  expect(at(10_000)).toMatchObject({ kind: "scoring", leftMs: 50_000 });
  expect(at(61_000)).toMatchObject({ kind: "delay", leftMs: 2000 });
  expect(at(64_000)).toMatchObject({ kind: "main", leftMs: 34_000 });
});

test("a pause holds the clock until it ends", async () => {
  const at = await blackClock(presets["turn-60"], "E5 C3");
  const back = (atMs: number) => ({ nowMs: atMs + 100_000, pauseMs: 90_000, pausedUntilMs: atMs + 105_000 });
  expect(at(104_000, back)).toMatchObject({ status: "paused", leftMs: 50_000 });
  expect(at(106_000, back)).toMatchObject({ status: "running", leftMs: 49_000 });
  expect(at(500_000, (atMs) => ({ nowMs: atMs + 400_000, deadlineMs: null }))).toMatchObject({
    status: "paused",
    leftMs: 60_000,
  });
});

test("a fallen flag shows no time left", async () => {
  const history = await extend(await play(await emptyHistory(), "E5"), { kind: "flag" }, 60_001);
  const read = async (seat: "black" | "white") =>
    countdown(await verifyStates(history, {}), seat, { seq: 2, nowMs: 0, deadlineMs: null, pauseMs: 0 }, 0);
  expect(await read("white")).toMatchObject({ status: "stopped", leftMs: 0 });
  expect(await read("black")).toMatchObject({ status: "stopped", leftMs: 60_000 });
});

test("the countdown follows the keeper's time, and no step of the device's clock", async () => {
  const puppet = new Puppet(await play(await emptyHistory(), "E5"));
  puppet.says = { nowMs: stateOf(puppet.history).clocks.atMs + 20_000 };
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  const game = await watchGame(puppet.keeper, puppet.id);
  vi.setSystemTime(0);
  vi.advanceTimersByTime(5000);
  expect(game.countdown("white")?.leftMs).toBe(35_000);
  vi.useRealTimers();
  await game.close();
});
