import { Keeper, rankedClock } from "@tachiai/sdk";
import { seatBoth } from "../../sdk/test/rig.js";
import { browserTests } from "./browser.js";
import { seatVisitor } from "./games.js";

const test = browserTests();

test("own games come first, pages survive Back, and an emptied page gives way", async ({ browse, rig, expect }) => {
  const { url } = await rig.keeper("serve");
  const keeper = new Keeper(url);
  const visit = await browse(url);
  const { page, heading } = visit;
  const oldest = await seatBoth(rig, keeper, { size: 5, handicap: 2 });
  await seatVisitor(rig, visit, url);
  await heading("Your move");
  const later = await seatBoth(rig, keeper, { size: 5, startAtMs: Date.now() + 600_000 });
  for (let i = 0; i < 9; i++) await seatBoth(rig, keeper, { size: 5 });
  const newest = await seatBoth(rig, keeper, { size: 5 });

  await page.goto("/");
  const list = (name: string) => page.getByRole("region", { name, exact: true }).getByRole("listitem");
  await list("Your games").getByText("Your turn").waitFor();
  expect(await page.getByRole("heading").first().innerText()).toMatch(/your games/i);
  await page
    .locator(`a[href$="${later.id}"]`)
    .getByText(/^Starts /)
    .waitFor();
  await page.getByRole("link", { name: "Older" }).click();
  await list("In play").getByText("handicap 2").click();
  await heading("Black places 2 handicap stones");
  await page.goBack();
  await list("In play").getByText("handicap 2").waitFor();

  await newest.white.resign();
  await oldest.white.resign();
  await expect.poll(() => list("In play").count()).toBe(11);
  await expect.poll(() => list("Finished").count()).toBe(2);
  expect(await list("Finished").first().innerText()).toContain("handicap 2");
});

test("search finds a game or a wallet, and a bad link says so", async ({ browse, rig, expect }) => {
  const { url } = await rig.keeper("serve");
  const { id, terms } = await seatBoth(rig, new Keeper(url));
  const { page, heading, sees } = await browse(url);
  async function search(text: string) {
    await page.getByRole("searchbox").fill(text);
    await page.keyboard.press("Enter");
  }
  await page.goto("/");
  await search(id.slice(0, 50));
  await sees("Paste a whole game id");
  await search(` ${terms.white.wallet} `);
  await page
    .getByRole("region", { name: /^Games of/ })
    .locator(`a[href$="${id}"]`)
    .waitFor();
  await search(id.slice(2).toUpperCase());
  await heading("Black to play");
  expect(await page.getByRole("button", { name: "Pass" }).count()).toBe(0);

  await page.goto(`/#/games/${id.slice(0, -1)}`);
  await heading("This link is broken");
  await page.goto(`/#/games/0x${"1".repeat(64)}`);
  await heading("This keeper has no such game");
  await page.goto(`/#/join?matchmaker=${terms.white.wallet}&return=javascript:void(0)`);
  await heading("This link is broken");
});

test("casual, peer-clock and mirrored games are called what they are", async ({ browse, rig, expect }) => {
  const [home, other] = await Promise.all([rig.keeper("serve", "--any-clock"), rig.keeper("serve")]);
  const keeper = new Keeper(home.url);
  const { page, sees, heading, text } = await browse(home.url);
  const casual = await seatBoth(rig, keeper, { referee: null, clock: undefined });
  await casual.play("E5");
  await page.goto(`/#/games/${casual.id}`);
  await sees(/^Casual · .* no clock$/);
  expect(await text()).not.toContain("forced");

  const peer = await seatBoth(rig, keeper, { referee: null, clock: rankedClock() });
  await page.goto(`/#/games/${peer.id}`);
  await sees("60 s a turn, timed by the players' own apps");
  expect(await page.getByRole("timer").count()).toBe(0);

  const ranked = await seatBoth(rig, keeper);
  await ranked.play("E5 C3");
  await new Keeper(other.url).upload(ranked.id, ranked.black.history);
  const mirror = await browse(other.url);
  await mirror.page.goto("/");
  await mirror.page.getByRole("link", { name: /Mirrored/ }).click();
  await mirror.heading("A copy of a game played elsewhere");
  await page.goto(`/#/games/${ranked.id}`);
  await heading("Black to play");
});
