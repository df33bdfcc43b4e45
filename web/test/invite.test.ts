// Two people, each in a browser of their own, from a link to a settled game.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createKey, createTerms, joinGame, Keeper, memoryStore, presets, signTerms } from "@tachiai/sdk";
import type { Address, Hex } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { createSite } from "../../sdk/examples/site.js";
import { restartInDoubt } from "../../sdk/test/rig.js";
import { browserTests, dev, type Visit } from "./browser.js";
import { listen, proxyTo, serve } from "./proxy.js";
import { installWallet } from "./wallet.js";

const test = browserTests();
const keeper = new Keeper(dev.url);
const idOf = ({ page }: Visit): Hex => `0x${page.url().slice(-64)}`;

async function invite({ page, button }: Visit, choices: Record<string, string>, komi = ""): Promise<string> {
  await page.goto("/");
  for (const [name, label] of Object.entries(choices))
    await page.getByRole("combobox", { name }).selectOption({ label });
  await page.getByRole("textbox", { name: "Komi" }).fill(komi);
  await button("Get a link").click();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function alternate(first: Visit, second: Visit, moves: string): Promise<void> {
  for (const [i, move] of moves.split(" ").entries()) {
    const mover = i % 2 === 0 ? first : second;
    await mover.play(move);
    await (move === "pass"
      ? mover.sees(/Passes/)
      : mover.page.getByRole("gridcell", { name: new RegExp(`^${move}, (black|white)`) }).waitFor());
  }
}

test("a wallet and a guest play Japanese rules to settlement, and then a rematch", async ({ browse, expect }) => {
  const [black, white] = [await browse(), await browse()];
  const wallet = await installWallet(black);
  const link = await invite(
    black,
    { Board: "5×5", Rules: "Japanese", "You play": "Black", "Play as": "Test Wallet" },
    "0,5",
  );
  await black.page.reload();
  await white.page.goto(link);
  await white.sees("Japanese (territory)");
  await white.button("Accept and play").click();

  // Black has two eyes on the left, with a dead white stone inside. White has the right-hand side.
  await alternate(black, white, "C3 D3 C2 D2 C4 D4 C1 D1 C5 D5 B3 E3 A3 A1 pass");
  await white.sees("Fill the dame and any ko before you pass");
  await white.play("pass");
  await black.sees("Black 9, White 4.5");
  expect(await black.label("A1")).toBe("A1, white, marked dead");

  await black.point("A5").click();
  await black.sees("Black 8, White 4.5");
  await black.page.reload();
  await black.sees("Black 8, White 4.5");
  expect(await black.label("A5")).toBe("A5, empty, neutral");
  await black.button("Propose").click();
  await white.sees("Black 8, White 4.5");
  await white.button("Accept").click();
  await black.heading("Black wins by 3.5 points");
  await black.sees(/^Settled: Black wins.*Read from the chain by your wallet/);
  const first = await keeper.game(idOf(black));
  expect(first.terms.black.wallet.toLowerCase()).toBe(wallet.address.toLowerCase());
  expect(await white.download("Download SGF")).toMatch(/RU\[Japanese\].*RE\[B\+3\.5\]|RE\[B\+3\.5\].*RU\[Japanese\]/s);

  await white.button("Rematch").click();
  await black.sees("Your opponent offers a rematch");
  await white.page.reload();
  await white.sees("Waiting for your opponent to accept a rematch");
  await black.button("Accept the rematch").click();
  await white.heading("Your move");
  await black.heading("Black to play");
  expect(idOf(black)).not.toBe(first.id);
  expect(wallet.signed).toEqual(["StandingKey"]);
});

test("two guests play Chinese rules with a handicap, dispute the count, and play on", async ({ browse, expect }) => {
  const [black, white, third] = [await browse(), await browse(), await browse()];
  const link = await invite(white, { Board: "7×7", Rules: "Chinese", "You play": "White", Handicap: "2" });
  await black.page.goto(link);
  await black.sees("2 stones, on star points");
  await black.button("Accept and play").click();
  await white.heading("Your move");
  expect([await white.label("C3"), await white.label("E5")]).toEqual(["C3, black", "E5, black, last move"]);
  await third.page.goto(link);
  await third.heading("This game has begun");
  await third.page.close();

  await alternate(white, black, "A1 A2 pass pass");
  await white.button("Propose").waitFor();
  await white.sees("The first marks are a guess");
  for (const point of ["A1", "C3", "E5", "A2"]) {
    const wanted = point !== "A1";
    if ((await white.label(point))?.includes("dead") !== wanted) await white.point(point).click();
  }
  await white.button("Propose").click();
  await black.sees("Check the marks: this browser's own guess is");
  await black.button("Play on…").click();
  await black.sees("There is no second count");
  await black.button("Yes, play on").click();

  await white.play("pass");
  await white.sees(/Passing may let your opponent end the game with \d disputed stones/);
  await white.button("Pass anyway").click();
  await black.play("B1");
  await black.sees("1 prisoner");
  await white.play("pass");
  await white.button("Pass anyway").click();
  await black.play("pass");
  await black.sees("This pass ends the game with");
  await black.button("Pass anyway").click();
  await white.heading("Black wins by 48.5 points");
  await white.sees(/^Settled: Black wins.*keeper's word/);
  expect(await keeper.settlement(idOf(white))).toMatchObject({ status: "settled", result: { reason: 2 } });
});

test("on a keeper with no chain, two guests play from a link, through a hold", async ({ browse, rig, expect }) => {
  const running = await rig.keeper("serve");
  const proxy = await proxyTo(rig, running.url);
  const [black, white] = [await browse(proxy.url), await browse(running.url)];
  const link = await invite(black, { Board: "5×5", "You play": "Black" });
  await white.page.goto(`/${new URL(link).hash}`);
  await white.button("Accept and play").click();
  await black.play("C3");
  await white.heading("Your move");

  const game = white.page.url();
  await white.page.goto("about:blank");
  await restartInDoubt(running);
  await black.sees("paused the game until the players' browsers confirm it");
  await white.page.goto(game);
  await alternate(white, black, "B2 B3");
  expect(await black.text()).not.toContain("paused the game");
  await white.button("Resign").click();
  await white.button("Yes, resign").click();
  await black.heading("Black wins by resignation");
  await black.sees("This keeper has no chain");

  // The keeper claims that this player, who is White in a rematch, has offered one.
  const asked: (string | undefined)[] = [];
  proxy.intercept = (path, answer) => {
    if (!path.startsWith("/v1/challenges")) return false;
    asked.push(answer.req.method);
    return Boolean(answer.end(JSON.stringify({ status: "taken", take: { seat: "white" } })));
  };
  await expect.poll(() => asked.length).toBeGreaterThan(1);
  expect(asked).not.toContain("POST");
  await black.button("Rematch").waitFor();
});

test("a declined prompt, a bad komi and a withdrawn link each say what happened", async ({ browse }) => {
  const visit = await browse();
  const { page, button, sees, heading } = visit;
  const wallet = await installWallet(visit);
  wallet.declines = true;
  await page.goto("/");
  await page.getByRole("combobox", { name: "Play as" }).selectOption("Test Wallet");
  await button("Get a link").click();
  await sees("You declined in your wallet");
  await page.getByRole("textbox", { name: "Komi" }).fill("6.3");
  await button("Get a link").click();
  await sees("Komi is a whole or half number");

  const link = await invite(visit, { "Play as": "A guest" });
  await button("Withdraw the link").click();
  await heading("Play Go with a link.");
  await page.goto(link);
  await heading("This invitation is not open");
});

const registered = () =>
  privateKeyToAccount(`0x${readFileSync(join(dev.keys, "matchmaker.key"), "utf8").trim().replace(/^0x/, "")}`);

test.for([
  { name: "a registered matchmaker's game is rated", signer: registered, word: "Rated" },
  {
    name: "a game that names any other key is not",
    signer: () => privateKeyToAccount(generatePrivateKey()),
    word: "Unrated",
  },
])("$name", async ({ signer, word }, { browse, rig, expect }) => {
  const [visit, stranger] = [await browse(), await browse()];
  const { page, button, sees } = visit;
  const wallet = await installWallet(visit);
  const matchmaker = signer();
  const site = await serve(rig, (_, answer) => answer.end("The matchmaker's site"));
  const link = (path: string, query: object) =>
    `${dev.url}/#/${path}?${new URLSearchParams({ ...query, return: `${site}/?ticket=7` }).toString()}`;
  async function answer<T>(): Promise<T> {
    await page.waitForURL(`${site}/**`);
    return Object.fromEntries(new URL(page.url()).searchParams) as T;
  }

  await page.goto(link("join", { matchmaker: matchmaker.address }));
  await page.getByRole("combobox", { name: "Play as" }).selectOption("Test Wallet");
  await button(`Continue to ${new URL(site).host}`).click();
  const { ticket, ...black } = await answer<{ ticket: string; wallet: Address; key: Address }>();
  expect(ticket).toBe("7");

  const [{ domain, referee, nowMs }, store] = [await keeper.info(), memoryStore()];
  const other = await createKey(store);
  const white = { wallet: other.address, key: other.address };
  const clock = presets["byoyomi-rapid"];
  const terms = createTerms({
    black,
    white,
    referee,
    matchmaker: matchmaker.address,
    size: 9,
    clock,
    startAtMs: nowMs,
  });
  const signature = await signTerms(matchmaker, domain, terms);
  await stranger.page.goto(link("offer", { terms: JSON.stringify(terms), signature }));
  await stranger.sees("not for a player whom this browser sent");
  await page.goto(
    link("offer", { terms: JSON.stringify({ ...terms, board: { ...terms.board, komiHalves: 99 } }), signature }),
  );
  await sees("The matchmaker has not signed these terms");
  await page.goto(link("offer", { terms: JSON.stringify(terms), signature }));
  await sees(`${word}, says the registry`);
  await button("Accept and play").click();
  const signed = await answer<{ signature: Hex }>();
  const { id } = await keeper.admit(terms, {
    black: signed.signature,
    white: await signTerms(other, domain, terms),
    matchmaker: signature,
  });
  expect(wallet.signed).toEqual(["StandingKey"]);

  await page.goto(`${dev.url}/#/games/${id}`);
  await sees(new RegExp(`^${word} · 9×9`));
  await stranger.page.goto(`/#/games/${id}`);
  await stranger.sees(/^Names a matchmaker · 9×9/);
  const opponent = await joinGame(keeper, id, { store });
  rig.defer(() => opponent.close());
  await visit.play("E5");
  await opponent.turn();
  await opponent.resign();
  await stranger.sees(`${word}, says the keeper`);
});

test("the example matchmaker sends two guests to the page for a rated game", async ({ browse, rig }) => {
  const site = await listen(rig, createSite(new Map([["local", keeper]]), registered()));
  const [black, white] = [await browse(), await browse()];
  for (const { page } of [black, white]) {
    await page.goto(site);
    await page.getByRole("link").click();
  }
  for (const { page, button } of [black, white]) {
    await button(`Continue to ${new URL(site).host}`).click();
    await page.waitForURL(/wait|offer/);
  }
  for (const { button } of [black, white]) await button("Accept and play").click();
  await black.play("E5");
  await white.heading("Your move");
  await white.button("Resign").click();
  await white.button("Yes, resign").click();
  await black.sees("Rated, says the keeper");
});
