// The page as a player's, against the bot of keeper dev.
import { createKey, joinGame, Keeper, memoryStore, signTerms, type Signatures, type Terms } from "@tachiai/sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Rig } from "../../sdk/test/rig.js";
import { browse, visitOf, type Visit } from "./browser.js";

const rig = new Rig();
let url: string;
beforeAll(async () => {
  ({ url } = await rig.keeper("dev"));
});
afterAll(() => rig.close());

async function challenge({ page, button, sees }: Visit, size: number, clock = "byoyomi-10m"): Promise<`0x${string}`> {
  await page.goto("/");
  await page.getByLabel("Board").selectOption(String(size));
  await page.getByLabel("Clock").selectOption(clock);
  await button("Play the bot").click();
  await sees("Your move");
  return `0x${page.url().slice(-64)}`;
}

test("a visitor with no wallet plays the bot, through a reload and a proposal, to settlement", async (context) => {
  const visit = await browse(context, url);
  const { page, point, button, sees } = visit;
  const id = await challenge(visit, 5);
  await point("C3").click();
  await sees("2 entries verified");
  await point("C3").click();
  await sees("C3 is occupied");

  await page.reload();
  await sees("Your move");
  expect(await point("C3").getAttribute("aria-label")).toBe("C3, black");

  // The bot passes when its opponent does, and accepts any proposal.
  await button("Pass").click();
  await sees("Mark the dead stones");
  const stone = page.getByRole("gridcell", { name: /, white/ });
  await stone.click();
  await sees("Black 25, White 7.5");
  expect(await stone.getAttribute("aria-label")).toContain("marked dead");
  await button("Propose this count").click();
  await sees("Black wins by 17.5 points");
  await sees(/^Settled in 0x/);
  expect(await new Keeper(url).settlement(id)).toMatchObject({
    status: "settled",
    result: { winner: "black", reason: 1 },
  });
});

/** Takes the bot's seat, since the bot never opens scoring, and brings the visitor a count to answer. */
async function proposeTo(visit: Visit) {
  const [keeper, store] = [new Keeper(url), memoryStore()];
  const [info, wallet, key] = [await keeper.info(), await createKey(store), await createKey(store)];
  const bot = { wallet: wallet.address, key: key.address };
  await visit.page.route("**/v1/info", (route) => route.fulfill({ json: { ...info, bot } }));
  await visit.page.route("**/dev/games", async (route) => {
    const { terms, signatures } = route.request().postDataJSON() as { terms: Terms; signatures: Signatures };
    const white = await signTerms(wallet, info.domain, terms);
    await route.fulfill({ json: await keeper.admit(terms, { ...signatures, white }) });
  });
  const white = await joinGame(keeper, await challenge(visit, 5), { store });
  rig.defer(() => white.close());
  await visit.point("C3").click();
  await white.until(() => white.state.due === "white");
  await white.pass();
  await visit.sees("White passed.");
  await visit.button("Pass").click();
  await white.until(() => white.state.phase === "scoring");
  await white.propose(["C3"]);
  await visit.sees("Do you accept this count?");
  await visit.sees("Black 0, White 7.5");
  return white;
}

test("a visitor accepts the opponent's count", async (context) => {
  const visit = await browse(context, url);
  const white = await proposeTo(visit);
  await visit.button("Accept").click();
  await visit.sees("White wins by 7.5 points");
  await white.until(() => white.state.result !== null);
  expect(white.state.result).toMatchObject({ winner: "white", reason: 1 });
});

test("a visitor refuses the opponent's count, and the stone lives", async (context) => {
  const visit = await browse(context, url);
  const white = await proposeTo(visit);
  await visit.button("Play on").click();
  await visit.sees("Play has resumed");
  expect(await visit.point("C3").getAttribute("aria-label")).not.toContain("marked dead");
  await white.until(() => white.state.resumed);
  await white.pass();
  await visit.sees("White passed.");
  await visit.button("Pass").click();
  await visit.sees("Black wins by 17.5 points");
});

test("a visitor who runs out of time sees the flag fall, and the game settle with no approval", async (context) => {
  const visit = await browse(context, url);
  const { page, point, sees } = visit;
  const id = await challenge(visit, 9, "turn-5");
  await point("E5").click();
  await sees("White wins on time");
  expect(await page.getByRole("timer", { name: "Black's clock" }).textContent()).toContain("Out of time");
  await sees(/^Settled in 0x/);
  expect((await new Keeper(url).game(id)).approvals?.black).toBeUndefined();
});

test("a game is played and resigned by keyboard alone", async (context) => {
  const visit = await browse(context, url);
  const { page, point, sees } = visit;
  await challenge(visit, 9);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await page.reload();
  await sees("Your move");
  await press("Tab Tab Tab ArrowUp ArrowRight Enter");
  await sees("2 entries verified");
  expect(await point("F6").getAttribute("aria-label")).toBe("F6, black");
  await press("Tab Tab Enter");
  await sees("Yes, resign");
  await press("Tab Enter");
  await sees("White wins by resignation");
});

test("on a phone the page fits, and a fine board takes a second tap", async (context) => {
  const visit = await browse(context, url, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const { page, point, sees } = visit;
  await challenge(visit, 19);
  await point("D4").tap();
  await point("Q16").tap();
  await point("Q16").tap();
  await sees("2 entries verified");
  expect(await point("Q16").getAttribute("aria-label")).toBe("Q16, black");
  for (const path of [page.url(), "/"]) {
    await page.goto(path);
    await page.locator(".goban").first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test("a second tab cannot sign another move, and the first move arrives", async (context) => {
  const one = await browse(context, url);
  await challenge(one, 9);
  const two = visitOf(await one.page.context().newPage());
  await two.page.goto(one.page.url());
  await two.sees("Your move");

  const signed = new Set<string>();
  await one.page.context().route("**/steps", (route) => {
    signed.add((route.request().postDataJSON() as { signature: string }).signature);
    return route.abort();
  });
  await one.point("E5").click();
  await expect.poll(() => signed.size).toBe(1);
  await one.page.close();
  await two.point("C3").click();
  await two.sees("E5 is signed for this turn already");
  await two.page.context().unroute("**/steps");
  await two.sees("2 entries verified");
  expect(await two.point("E5").getAttribute("aria-label")).toBe("E5, black");
  expect(signed.size).toBe(1);
});
