// The SDK against the real keeper.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Hex } from "viem";
import { afterAll, beforeAll, expect, test } from "vitest";
import { count, Keeper, measureRoundTrips, presetId, presets, rankedClock, watchGame } from "../src/index.js";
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
  expect(black.sgf()).toContain("RE[B+73.5]");
  expect(black.sgf()).toBe(await keeper.sgf(id));

  const file = join(rig.folder(), "game.json");
  writeFileSync(file, JSON.stringify(black.history));
  expect(execFileSync(keeperBinary(), ["verify", file], { encoding: "utf8" })).toContain("B+73.5");
});

test("a territory game has the keeper's prisoners, count and record", async () => {
  const { id, black, white, play } = await seatBoth(rig, keeper, { territory: true });
  await play("A2 A1 B1 J9 pass pass");
  await black.propose(["J9", "E5"]);
  await white.turn();
  await white.accept();
  const { prisoners, result } = await keeper.game(id);
  expect([prisoners, result]).toEqual([{ black: 1, white: 0 }, await black.finished()]);
  expect(count(black.state)).toMatchObject({
    black: { territory: 78, prisoners: 2, score: 80 },
    white: { score: 6.5 },
  });
  expect(black.sgf()).toBe(await keeper.sgf(id));
});

test("a step is a request that a browser sends with no preflight", async () => {
  const sent: (RequestInit | undefined)[] = [];
  const spying = new Keeper(keeper.url, { fetch: (url, init) => (sent.push(init), fetch(url, init)) });
  await (await seatBoth(rig, spying)).play("E5");
  const step = sent.at(-1);
  expect([step?.method, step?.headers, step?.cache]).toEqual(["POST", undefined, undefined]);
});

test("tabs share one stream, which outlives the tab that carried it", async () => {
  let open = 0;
  const counting: typeof fetch = (url, init) => {
    if ((url as URL).pathname.endsWith("/events")) {
      open++;
      init?.signal?.addEventListener("abort", () => open--);
    }
    return fetch(url, init);
  };
  const tab = (id: Hex) => watchGame(new Keeper(keeper.url, { fetch: counting, shareStream: true }), id);
  const [one, two] = [await seatBoth(rig, keeper), await seatBoth(rig, keeper)];
  const first = await tab(one.id);
  const others = await Promise.all([one.id, two.id, two.id].map(tab));
  const reach = (seq: number) => Promise.all(others.map((game) => game.until(() => game.state.seq === seq)));
  await Promise.all([one.play("E5"), two.play("D4"), reach(1)]);
  await expect.poll(() => open).toBe(1);
  await first.close();
  await Promise.all([one.play("C3"), two.play("G7"), reach(2)]);
  await expect.poll(() => open).toBe(1);
  await Promise.all(others.map((game) => game.close()));
  await expect.poll(() => open).toBe(0);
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

test("a wallet's stream resumes, and brings the end of a game that finished while it was away", async () => {
  const { terms, black, play } = await seatBoth(rig, keeper);
  await play("E5");
  const outage = new AbortController();
  let connections = 0;
  const flaky = new Keeper(keeper.url, {
    async fetch(url, init) {
      if (connections++ === 0) return fetch(url, { signal: outage.signal });
      await black.resign();
      return fetch(url, init);
    },
  });
  const seen: string[] = [];
  for await (const { type, data } of flaky.events({ player: terms.black.wallet })) {
    if (type === "clock") outage.abort();
    if (type === "entry") seen.push(data.step.kind);
    if (type === "entry" && data.result) break;
  }
  expect(seen).toEqual(["play", "resign"]);
});
