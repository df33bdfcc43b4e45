// The page as a spectator's, on keeper serve.
import { readFile } from "node:fs/promises";
import { Keeper, rankedClock, verifyHistory, type History } from "@tachiai/sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Rig, seatBoth, type RunningKeeper } from "../../sdk/test/rig.js";
import { browse } from "./browser.js";

const rig = new Rig();
let running: RunningKeeper;
let keeper: Keeper;
beforeAll(async () => {
  running = await rig.keeper("serve", "--any-clock", "--reconnect-grace", "10m");
  keeper = new Keeper(running.url);
});
afterAll(() => rig.close());

test("a listed game is followed live, looked back on and downloaded", async (context) => {
  const { page, point, button, sees } = await browse(context, running.url);
  const { id, play } = await seatBoth(rig, keeper);
  await page.goto("/");
  await page.locator(`a[href$="${id}"]`).click();
  await sees("Black to play");
  expect(await button("Pass").count()).toBe(0);
  await play("E5 C3");
  await sees("2 entries verified");
  expect(await point("C3").getAttribute("aria-label")).toBe("C3, white, last move");

  await button("Earlier").click();
  await sees("Looking back at move 1");
  expect(await point("C3").getAttribute("aria-label")).toBe("C3, empty");

  async function download(label: string): Promise<string> {
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(label).click()]);
    return readFile(await file.path(), "utf8");
  }
  expect(await download("Download SGF")).toContain("B[ee]");
  expect((await verifyHistory(JSON.parse(await download("Download history")) as History)).seq).toBe(2);
});

test("a flag falls on the keeper's time, though the device's clock is a day out", async (context) => {
  const { page, sees } = await browse(context, running.url);
  const { id, play } = await seatBoth(rig, keeper, { clock: rankedClock(4000), startAtMs: Date.now() });
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.goto(`/#/games/${id}`);
  await sees("Black to play");
  const clock = page.getByRole("timer", { name: "White's clock" });
  expect(await clock.textContent()).toContain("0:04.0");
  await play("E5");
  await sees("Black wins on time");
  await sees("The flag falls");
  expect(await clock.textContent()).toBe("0:00.0Out of time");
});

test("a tampered entry is rejected, in a history and on the stream", async (context) => {
  const { page, point, sees } = await browse(context, running.url);
  const { id, black, play } = await seatBoth(rig, keeper);
  await play("E5 C3");
  const { history } = black;
  const report = await keeper.game(id);
  await page.route("**/history", (route) => route.fulfill({ body: JSON.stringify(history).replace("C3", "C4") }), {
    times: 1,
  });
  await page.goto(`/#/games/${id}`);
  await sees("This game failed a check");
  await sees("Entry 2: white's key did not sign this step");
  expect(await page.getByRole("grid").count()).toBe(0);

  await play("G7");
  const entry = black.history.entries[2];
  const shifted = { ...entry, stamp: { ...entry?.stamp, atMs: (entry?.stamp?.atMs ?? 0) + 1 } };
  const body = `event: game\ndata: ${JSON.stringify(report)}\n\nevent: entry\ndata: ${JSON.stringify(shifted)}\n\n`;
  await page.route("**/history", (route) => route.fulfill({ json: history }), { times: 1 });
  await page.route("**/events*", (route) => route.fulfill({ body, contentType: "text/event-stream" }));
  await page.reload();
  await sees("Entry 3: the referee did not attest this stamp");
  expect(await point("G7").getAttribute("aria-label")).toBe("G7, empty");
  expect(await page.getByText("verified in this browser").count()).toBe(0);
});

test("an unknown game says so", async (context) => {
  const { page, sees } = await browse(context, running.url);
  await page.goto(`/#/games/0x${"1".repeat(64)}`);
  await sees("This game cannot be loaded");
  expect(await page.getByText("failed a check").count()).toBe(0);
});

test("the page outlives a keeper's restart, and shows the pause", async (context) => {
  const { page, sees } = await browse(context, running.url);
  const { id, play } = await seatBoth(rig, keeper);
  await play("E5");
  await page.goto(`/#/games/${id}`);
  await sees("White to play");
  await running.kill();
  await sees("Reconnecting");
  await running.restart();
  await sees(/^Paused$/);
  await play("C3");
  await sees("2 entries verified");
  expect(await page.getByRole("listitem").filter({ hasText: "C3" }).textContent()).toMatch(/s paused/);
});
