// The SDK against the real keeper.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Keeper, measureRoundTrips, presetId, presets, rankedClock, verifyHistory } from "../src/index.js";
import { keeperBinary, Rig, seatBoth } from "./rig.js";

const rig = new Rig();
let keeper: Keeper;
beforeAll(async () => {
  keeper = new Keeper((await rig.keeper("serve", "--any-clock", "--region", "here")).url);
});
afterAll(() => rig.close());

test("the keeper's presets have the SDK's ids", async () => {
  const offered = (await keeper.info()).presets.map(({ name, id }) => [name, id]);
  const own = Object.entries(presets).map(([name, clock]) => [name, presetId(clock)]);
  expect(Object.fromEntries(offered)).toEqual(Object.fromEntries(own));
});

test("a game goes through a proposal to a count that the loser approves and Go verifies", async () => {
  const { id, black, white, play } = await seatBoth(rig, keeper);
  await play("E5 A1 pass pass");
  expect(black.countdown("black")).toMatchObject({ kind: "scoring", status: "running" });
  await black.propose(["a1"]);
  await white.turn();
  await white.accept();
  expect((await black.finished()).text).toBe("B+73.5");
  await black.until(() => black.history.approvals?.white);
  expect(black.history).toEqual(await keeper.history(id));
  expect(await keeper.sgf(id)).toContain("RE[B+73.5]");

  const file = join(rig.folder(), "game.json");
  writeFileSync(file, JSON.stringify(black.history));
  expect(execFileSync(keeperBinary(), ["verify", file], { encoding: "utf8" })).toContain("B+73.5");
});

test("a resumed game is played out, and both seats of a casual game approve it", async () => {
  const { id, black, white, play } = await seatBoth(rig, keeper, { referee: null, clock: undefined });
  await play("E5 pass pass");
  await white.resume();
  await black.until(() => black.state.resumed);
  await play("pass pass");
  expect(black.state.result?.text).toBe("B+73.5");
  expect(black.countdown("black")).toBeUndefined();
  await expect.poll(async () => Object.keys((await keeper.game(id)).approvals ?? {})).toEqual(["black", "white"]);
});

test("premoves are played at no cost", async () => {
  const { black, white } = await seatBoth(rig, keeper);
  await white.premove(["E5", "C3", "G7", "G3"]);
  await white.premove(["D4", "F6"], ["pass", "E5"]);
  await white.close();
  await black.play("E5");
  await black.turn();
  await black.play("G7");
  await black.turn();
  const [first, reply, , last] = black.history.entries;
  expect(reply).toMatchObject({ step: { point: "C3" }, stamp: { atMs: first?.stamp?.atMs } });
  expect(last?.step).toMatchObject({ point: "G3" });
});

test("a flag falls, and stays unapproved until the loser asks", async () => {
  const { id, white, play } = await seatBoth(rig, keeper, { clock: rankedClock(500) });
  await play("E5");
  expect((await white.finished()).text).toBe("B+T");
  expect((await keeper.game(id)).approvals).toBeUndefined();
  await white.approve();
  expect((await keeper.game(id)).approvals?.white).toBe(white.history.approvals?.white);
});

test("a resignation that crosses the opponent's move still ends the game", async () => {
  const { black, white } = await seatBoth(rig, keeper);
  await Promise.all([black.play("E5").catch(() => undefined), white.resign()]);
  expect((await black.finished()).text).toBe("B+R");
});

test("either seat aborts an unrated game before White has moved", async () => {
  const { black, white, play } = await seatBoth(rig, keeper);
  await play("E5");
  await white.abort();
  expect(await black.turn()).toBe(false);
  expect(black.state.result?.text).toBe("Void");
});

test("a scheduled game's first turn comes at its start", async () => {
  const startAtMs = (await keeper.info()).nowMs + 1500;
  const { black } = await seatBoth(rig, keeper, { startAtMs });
  await black.turn();
  await black.play("E5");
  expect(black.state.clocks.startedAtMs).toBeGreaterThanOrEqual(startAtMs);
});

test("one stream follows a wallet's games", async () => {
  const { id, terms, black } = await seatBoth(rig, keeper);
  expect((await keeper.games({ player: terms.white.wallet })).games.map((game) => game.id)).toEqual([id]);
  for await (const { type, data } of keeper.events({ player: terms.white.wallet })) {
    if (type === "game") await black.play("E5");
    if (type !== "entry") continue;
    expect(data).toMatchObject({ game: id, step: { point: "E5" } });
    break;
  }
});

test("a refusal has the API's code and detail, and a keeper that is down is left out of the regions", async () => {
  await expect(keeper.game(`0x${"1".repeat(64)}`)).rejects.toMatchObject({ code: "not_found", status: 404 });
  const down = new Keeper(keeper.url, { fetch: () => Promise.reject(new TypeError("fetch failed")) });
  await expect(down.info()).rejects.toMatchObject({ code: "unreachable" });
  expect(await measureRoundTrips([down])).toEqual({});
  expect(Object.keys(await measureRoundTrips([down, keeper]))).toEqual(["here"]);
});

test("a step sent while the keeper is dead lands after its restart, and the outage is a pause", async () => {
  const running = await rig.keeper("serve");
  const { black, white, play } = await seatBoth(rig, new Keeper(running.url));
  await play("E5");
  await running.kill();
  const played = white.play("C3");
  await black.until(() => !black.connected);
  await running.restart();
  await played;
  await black.turn();
  expect(black.history.entries[1]?.stamp?.pauseMs).toBeGreaterThan(0);
  expect((await verifyHistory(black.history)).seq).toBe(2);
});

test("a wallet's stream brings the end of a game that finished while it was away", async () => {
  const { terms, black } = await seatBoth(rig, keeper);
  const outage = new AbortController();
  let connections = 0;
  const flaky = new Keeper(keeper.url, {
    async fetch(url, init) {
      if (connections++ === 0) return fetch(url, { signal: outage.signal });
      await black.resign();
      return fetch(url, init);
    },
  });
  for await (const event of flaky.events({ player: terms.black.wallet })) {
    outage.abort();
    if (event.type !== "entry") continue;
    expect(event.data.result?.text).toBe("W+R");
    break;
  }
});
