// The board and its buttons, for a player.
import { byoyomiClock, rankedClock } from "@tachiai/sdk";
import { browserTests, dev, visitOf } from "./browser.js";
import { seatVisitor } from "./games.js";
import { proxyTo } from "./proxy.js";

const test = browserTests();

test("a visitor plays the bot, and each move sounds", async ({ browse, expect }) => {
  const { page, button, sees, play } = await browse();
  await page.addInitScript(`{
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { globalThis.sounded = true; start.call(this, at); };
  }`);
  await page.goto("/");
  await page.getByRole("combobox", { name: "Board" }).selectOption("9");
  await button("Play the bot").click();
  await expect.poll(() => page.title()).toBe("● Your move · Tachiai");
  await play("C3");
  await sees(/[23] entries verified/);
  await page.waitForFunction("globalThis.sounded");
  await play("C3");
  await sees("C3 is occupied");
});

test("the last seconds are counted aloud, and the flag falls on the keeper's time", async ({ browse, rig, expect }) => {
  const visit = await browse();
  const { page, heading, clock } = visit;
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.addInitScript(`{
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
      globalThis.counted ||= [880, 1320].includes(this.frequency.value);
      start.call(this, at);
    };
  }`);
  const { opponent } = await seatVisitor(rig, visit, dev.url, { seat: "white", clock: rankedClock(6000) });
  await visit.sees("The clock starts with Black's first move");
  await page.keyboard.press("a");
  expect(await clock("White").textContent()).toContain("0:06.0");
  await opponent.play("E5");
  await heading("Black wins on time");
  expect(await clock("White").textContent()).toBe("0:00.0Out of time");
  expect(await page.evaluate("globalThis.counted")).toBe(true);
  await visit.sees(/^Settled: Black wins on time/);
});

test.for(["Accept", "Propose"])("a second click on Pass does not press %s", async (label, { browse, rig, expect }) => {
  const visit = await browse();
  const { page, button } = visit;
  const { opponent, play } = await seatVisitor(rig, visit, dev.url, { size: 5 });
  await play(label === "Accept" ? "C3 pass" : "C3 B2");
  // The click comes from inside the page, as soon as the button is there, however slow this machine is.
  await page.evaluate((label) => {
    new MutationObserver((_, observer) => {
      const found = Array.from(document.querySelectorAll("button")).find(({ textContent }) => textContent === label);
      if (!found) return;
      observer.disconnect();
      found.click();
      setTimeout(() => {
        found.click();
        document.body.dataset.clicked = "";
      }, 450);
    }).observe(document.body, { childList: true, subtree: true });
  }, label);
  await visit.play("pass");
  await opponent.turn();
  await (label === "Accept" ? opponent.propose(["C3"]) : opponent.pass());
  await page.locator("body[data-clicked]").waitFor();
  await button(label).click({ trial: true });
  expect(opponent.history.entries.at(-1)?.step).toMatchObject({ seat: "white" });
  await button(label).click();
  await opponent.until(() => opponent.state.due !== "black");
});

test("a ko is called a ko, and looking back shows that move's clocks and no Pass", async ({ browse, rig, expect }) => {
  const visit = await browse();
  const { page, button, heading, label, sees, clock } = visit;
  const timing = byoyomiClock({ mainMs: 600_000, periods: 3, periodMs: 30_000 });
  const { play } = await seatVisitor(rig, visit, dev.url, { clock: timing });
  await play("B1 C1 A2 D2 B3 C3 C2 B2");
  expect(await label("C2")).toBe("C2, empty, ko");
  await visit.play("C2");
  await sees("C2 is a ko");
  await sees("1 prisoner");

  await page.keyboard.press("ArrowLeft");
  await heading("Move 7 of 8");
  expect(await label("C2")).toBe("C2, black, last move");
  expect(await visit.text()).not.toContain("1 prisoner");
  expect(await button("Pass").count()).toBe(0);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await heading("Move 7 of 8");
  await button("Empty board").click();
  await heading("Move 0 of 8");
  expect(await clock("Black").textContent()).toContain("10:00");
  await button("Back to your turn").click();
  await heading("Your move");
  await expect.poll(() => clock("Black").textContent()).not.toContain("10:00");
});

test("a game is played and resigned by keyboard alone, and the focus is kept", async ({ browse, rig, expect }) => {
  const visit = await browse();
  const { page, button, heading, label } = visit;
  const { opponent } = await seatVisitor(rig, visit, dev.url);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const focused = () => page.evaluate(() => document.activeElement?.textContent);
  await heading("Your move");
  await press("Tab Tab Tab Tab Tab Tab ArrowUp ArrowRight Enter");
  await opponent.turn();
  await opponent.play("C3");
  await expect.poll(() => label("C3")).toBe("C3, white, last move");
  expect(await label("F6")).toBe("F6, black");
  await press("Tab Tab Enter");
  await button("Yes, resign").click({ trial: true });
  expect(await focused()).toBe("Your move");
  await press("Tab Enter");
  await heading("White wins by resignation");
  expect(await focused()).toBe("White wins by resignation");
});

test.for([
  { width: 375, height: 553 },
  { width: 667, height: 331 },
])(
  "at $width×$height the turn, a refusal and Pass are in view with the board",
  async (viewport, { browse, rig, expect }) => {
    const visit = await browse(dev.url, { viewport, hasTouch: true, isMobile: true });
    const { page, point, button, heading, clock } = visit;
    const { opponent } = await seatVisitor(rig, visit, dev.url, { size: 19 });
    await heading("Your move");
    // A fingertip covers several points of this board, so a first tap only aims.
    for (const vertex of ["D4", "Q16", "Q16"]) await point(vertex).tap();
    await opponent.turn();
    expect(opponent.history.entries.at(-1)?.step).toMatchObject({ point: "Q16" });
    await opponent.play("D4");
    await expect.poll(() => visit.label("D4")).toContain("white");
    for (const vertex of ["D4", "D4"]) await point(vertex).tap();
    const parts = [page.getByText("D4 is occupied"), page.locator(".board"), page.getByRole("heading", { level: 1 })];
    for (const part of [...parts, button("Pass"), clock("Black"), clock("White")]) {
      const { x, y, width, height } = (await part.boundingBox()) ?? expect.unreachable();
      expect([x >= 0, y >= 0, x + width <= viewport.width, y + height <= viewport.height], String(part)).not.toContain(
        false,
      );
    }
    for (const path of [page.url(), "/"]) {
      await page.goto(path);
      await page.locator(".goban").first().waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    }
  },
);

test("seven tabs share one stream, and each follows its own game", async ({ browse, rig, expect }) => {
  const proxy = await proxyTo(rig, dev.url);
  const first = await browse(proxy.url);
  const tabs = [];
  for (let i = 0; i < 7; i++) {
    const visit = i === 0 ? first : visitOf(await first.page.context().newPage());
    tabs.push({ visit, ...(await seatVisitor(rig, visit, dev.url, { size: 5 })) });
    await visit.heading("Your move");
  }
  await expect.poll(() => proxy.streams.size).toBe(1);
  await tabs[6]?.play("C3 B2");
  await tabs[6]?.visit.page.close();
  await tabs[0]?.play("D4 D2");
  expect(await first.label("B2")).toBe("B2, empty");
});

test("a second tab cannot sign another move, and the first move arrives", async ({ browse, rig, expect }) => {
  const proxy = await proxyTo(rig, dev.url);
  const one = await browse(proxy.url);
  const { opponent } = await seatVisitor(rig, one, dev.url);
  const two = visitOf(await one.page.context().newPage());
  await two.page.goto(one.page.url());
  await two.heading("Your move");

  proxy.intercept = (path, answer) => path.endsWith("/steps") && Boolean(answer.destroy());
  await one.play("E5");
  await one.heading("Sending…");
  await one.page.close();
  await two.point("C3").click();
  await expect.poll(() => two.label("E5")).toContain("pending");
  proxy.intercept = undefined;
  await opponent.turn();
  expect(opponent.history.entries.at(-1)?.step).toMatchObject({ point: "E5" });
});

test("the eyes of a seki are suggested as neutral, under Japanese rules only", async ({ browse, expect }) => {
  const { page } = await browse();
  await page.goto("/");
  const rows = [".X.O.", "XXXOO", "XXXOO", "XXXOO", "XXXOO"];
  const board = Array.from(rows.join(""), (mark) => ({ X: "black", O: "white" })[mark] ?? null);
  const suggest = (territory: boolean) =>
    page.evaluate(
      (question) =>
        new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data }) => resolve(data);
          new Worker("suggest.js").postMessage(question, [port2]);
        }),
      { board, territory, dead: [] },
    );
  expect(await suggest(true)).toEqual({ dead: [], neutral: [0, 4] });
  expect(await suggest(false)).toEqual({ dead: [], neutral: [] });
});
