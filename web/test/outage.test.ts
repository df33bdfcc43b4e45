// The page when the keeper or the network fails, and when the chain has the last word.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { exportKey, Keeper, rankedClock, readGame, type Player, type Store } from "@tachiai/sdk";
import { keeperBinary, type Rig } from "../../sdk/test/rig.js";
import { browserTests, dev } from "./browser.js";
import { keeperOnChain, seatVisitor } from "./games.js";
import { proxyTo } from "./proxy.js";
import { fundedKey, installWallet, node } from "./wallet.js";

const test = browserTests();

async function runKeeper(args: string[], cwd: string, settings = {}): Promise<string> {
  const env = { ...process.env, KEEPER_RPC: dev.rpc, KEEPER_ACCOUNT_KEY: await fundedKey(), ...settings };
  return (await promisify(execFile)(keeperBinary(), args, { cwd, env })).stdout;
}

/** Saves a player's history as it is now, and returns a call that runs `keeper settle` on it as that player. */
async function keepHistory(rig: Rig, { history, seat }: Player, store: Store) {
  const folder = rig.folder();
  writeFileSync(join(folder, "stale.json"), JSON.stringify(history));
  const KEEPER_SEAT_KEY = await exportKey(store, history.terms[seat].key);
  return (...args: string[]) => runKeeper(["settle", "stale.json", ...args], folder, { KEEPER_SEAT_KEY });
}

test("with the keeper dead for good, a player reloads, plays on chain and wins", async ({ browse, rig, expect }) => {
  const running = await keeperOnChain(rig);
  const visit = await browse(running.url, { serviceWorkers: "allow" });
  const { page, button, heading, sees } = visit;
  const wallet = await installWallet(visit);
  const { id, play } = await seatVisitor(rig, visit, running.url, { responseWindowS: 20 });
  await play("E5 C3");
  await page.waitForFunction("navigator.serviceWorker.controller");
  await running.kill();

  await page.goto("/");
  await page.getByRole("link", { name: /You as Black/ }).click();
  await page.reload();
  await sees("Your clock may be running");
  await sees("Where the game stands on chain is unknown");
  await button("Connect Test Wallet").click();
  await sees("the game goes on there");
  await button("Take the game on chain").click();
  await sees("A dispute is open until");
  const [folder, file] = [rig.folder(), `tachiai-${id.slice(2, 10)}`];
  await page.getByText("Use a terminal instead").click();
  writeFileSync(join(folder, `${file}.key`), await visit.download("Download your seat key"));
  writeFileSync(join(folder, `${file}.json`), await visit.download("Download history"));
  await button("Close the dispute").click();
  await heading("Your move, on chain");
  wallet.declines = true;
  await visit.play("G7");
  await sees("You declined in your wallet");
  expect(await visit.text()).toContain("It is signed, and cannot be changed");
  expect(await visit.text()).not.toContain("Nothing was signed");
  const [, ...command] = (await page.locator(".record code").innerText()).split(" ");
  expect(command.slice(2, 4)).toEqual(["play", "G7"]);
  expect(await runKeeper([...command.filter((word) => word !== "--wait"), "--dry-run"], folder)).toContain("force");
  wallet.declines = false;
  await button("Send your step to the chain").click();
  await heading("White to play, on chain");
  await page.reload();
  await sees("forced on chain");
  await button("Claim the game").click();
  await heading("Black wins by abandonment");
  await sees(/^Settled: Black wins.*Read from the chain/);
  expect(await visit.download("Download SGF")).toContain("RE[B+F]");

  const args = ["settle", id, "--rpc", dev.rpc, "--channel", dev.channel];
  expect((await promisify(execFile)(keeperBinary(), args)).stdout).toContain("B+F");
});

test("when the chain gives a won game to the loser, the page says who is due, and who won", async ({
  browse,
  rig,
  expect,
}) => {
  const running = await keeperOnChain(rig);
  const visit = await browse(running.url);
  const { button, heading, sees } = visit;
  await installWallet(visit);
  const { opponent, store, play } = await seatVisitor(rig, visit, running.url, { responseWindowS: 15 });
  await play("E5 C3");
  const settleStale = await keepHistory(rig, opponent, store);
  await play("G7");
  await opponent.resign();
  await heading("Black wins by resignation");

  const settled = settleStale("dispute", "--wait");
  await heading("The keeper says: Black is due on chain");
  expect(await visit.text()).toMatch(/Black wins by resignation\) may not stand.*Black loses unless a step is there/s);
  await button("Connect Test Wallet").click();
  // The move that was cut off is signed, so it still binds.
  await heading("Your move is pending, on chain");
  await settled;
  await heading("White wins by abandonment");
  await sees("The chain overruled the result off chain (Black wins by resignation)");
});

test("with no wallet, the board goes back to the chain's anchor on the keeper's word", async ({
  browse,
  rig,
  expect,
}) => {
  const running = await keeperOnChain(rig);
  const visit = await browse(running.url);
  const { page, heading, label, sees, text } = visit;
  const { id, opponent, store, play } = await seatVisitor(rig, visit, running.url);
  await play("E5 C3");
  const settleStale = await keepHistory(rig, opponent, store);
  await play("G7 G3");
  const expired = async () => (await readGame(node, opponent.state.domain, id)).expired;
  async function expectCutBack() {
    expect(await Promise.all(["C3", "G7", "G3"].map(label))).toEqual([
      "C3, white, last move",
      "G7, empty",
      "G3, empty",
    ]);
    expect(await page.locator("del").allInnerTexts()).toEqual([" G7", " G3"]);
    expect(await text()).toMatch(
      /back at move 2: the keeper says.*cut off, says the keeper.*2 entries is the keeper's word/s,
    );
    expect(await text()).not.toContain("verified in this browser");
  }

  await settleStale("dispute");
  await expect.poll(expired).toBe(true);
  await settleStale("resolve");
  await heading("The keeper says: Black is due on chain");
  await expectCutBack();
  expect(await visit.download("Download SGF")).toContain("W[gg]");
  await visit.button("Earlier").click();
  await heading("Move 1 of 2");
  await page.goto("/");
  await sees("Last steps cut off");
  await page.goBack();

  await expect.poll(expired).toBe(true);
  await settleStale("claim");
  await heading("The keeper says: White wins by abandonment");
  await expectCutBack();
});

test("when the chain voids a finished game, the headline is the chain's", async ({ browse, rig, expect }) => {
  const running = await keeperOnChain(rig);
  const visit = await browse(running.url);
  const { button, heading, sees } = visit;
  await installWallet(visit);
  const { opponent, store, play } = await seatVisitor(rig, visit, running.url);
  await play("E5");
  const settleStale = await keepHistory(rig, opponent, store);
  await play("C3 G7");
  await opponent.resign();
  await heading("Black wins by resignation");

  // The loser puts the game on chain as it was before White moved, and nobody answers.
  await settleStale("dispute", "--wait");
  await heading("The keeper says: The game is void");
  await sees("The signed moves say: Black wins by resignation");
  await button("Connect Test Wallet").click();
  await heading("The game is void");
  await sees("The chain overruled the result off chain (Black wins by resignation)");
  expect(await visit.page.locator("del").allInnerTexts()).toEqual([" C3", " G7", " Resigns"]);
});

test("a winner answers a stale dispute from the page", async ({ browse, rig, expect }) => {
  const running = await keeperOnChain(rig);
  const visit = await browse(running.url);
  await installWallet(visit);
  const { opponent, store, play } = await seatVisitor(rig, visit, running.url, { responseWindowS: 600 });
  await visit.button("Check on chain with Test Wallet").click();
  await play("E5");
  await visit.page.getByText("Act on chain yourself").click();
  await visit.sees("the game is void, because White has not moved");
  const settleStale = await keepHistory(rig, opponent, store);
  await play("C3 G7");
  await settleStale("dispute");
  await expect.poll(() => visit.page.title()).toBe("● Answer on chain · Tachiai");
  await visit.button("Answer the dispute").click();
  await expect.poll(() => opponent.settlement.candidate?.transcript).toBe(opponent.state.transcript);
  await visit.page.goto("/");
  await visit.page.getByRole("region", { name: "Your games" }).getByText("In dispute").waitFor();
});

test("a winner whose keeper pays for nothing settles from the page", async ({ browse, rig }) => {
  const running = await keeperOnChain(rig);
  const visit = await browse(running.url);
  await installWallet(visit);
  const { opponent, play } = await seatVisitor(rig, visit, running.url);
  await play("E5 C3");
  await opponent.resign();
  await visit.button("Check on chain with Test Wallet").click();
  await visit.page.getByText("Act on chain yourself").click();
  await visit.button("Settle the result").click();
  await visit.sees(/^Settled: Black wins by resignation.*Read from the chain/);
});

test("a killed keeper's clock is unconfirmed, and the game goes on when it returns", async ({
  browse,
  rig,
  expect,
}) => {
  const running = await rig.keeper("serve", "--any-clock", "--reconnect-grace", "10m");
  const visit = await browse(running.url);
  const { page, clock, sees } = visit;
  const { opponent } = await seatVisitor(rig, visit, running.url, { seat: "white", clock: rankedClock(5000) });
  await visit.heading("Black to play");
  await opponent.play("E5");
  await running.kill();
  await sees("Unconfirmed");
  await page.waitForTimeout(5500);
  expect(await visit.text()).not.toMatch(/Out of time|wins/);
  expect(await clock("White").or(clock("Black")).and(page.locator(".urgent")).count()).toBe(0);

  await running.restart();
  await sees(/^Paused$/);
  await visit.play("C3");
  await sees(/s paused/);
  expect((await new Keeper(running.url).game(opponent.state.id)).moves).toBe(2);
});

test("a keeper that hangs is noticed", async ({ browse, rig, expect }) => {
  const proxy = await proxyTo(rig, dev.url);
  const visit = await browse(proxy.url);
  const { play } = await seatVisitor(rig, visit, dev.url);
  await play("E5 C3");
  proxy.hangs = true;
  await visit.sees("No word from the keeper. Your clock may be running.");
  expect(await visit.clock("Black").textContent()).toContain("Unconfirmed");
  proxy.hangs = false;
  await expect.poll(() => visit.text()).not.toContain("Unconfirmed");
});

test("offline, the player is warned of the clock, and a move shows as pending", async ({ browse, rig, expect }) => {
  const proxy = await proxyTo(rig, dev.url);
  const visit = await browse(proxy.url);
  const { page, heading, label, sees } = visit;
  const { opponent, play } = await seatVisitor(rig, visit, dev.url);
  await play("E5 C3");
  // Chromium's emulation leaves workers online, so the proxy drops everything too.
  proxy.intercept = (_, answer) => Boolean(answer.destroy());
  await page.context().setOffline(true);
  for (const stream of proxy.streams) stream.destroy();
  await sees("You are offline. Your clock may be running.");
  await visit.play("G7");
  await heading("Your move is pending");
  expect(await label("G7")).toBe("G7, empty, your stone is pending");

  proxy.intercept = undefined;
  await page.context().setOffline(false);
  await opponent.turn();
  await heading("White to play");
  expect(await label("G7")).toBe("G7, black, last move");
});

test("a load that fails is explained in plain words, and tried again", async ({ browse, rig }) => {
  const proxy = await proxyTo(rig, dev.url);
  const visit = await browse(proxy.url);
  proxy.intercept = (path, answer) => path.startsWith("/v1/games/") && Boolean(answer.destroy());
  await seatVisitor(rig, visit, dev.url);
  await visit.sees("The keeper cannot be reached. Trying again…");
  proxy.intercept = (path, answer) =>
    path.startsWith("/v1/games/") && Boolean(answer.end("<html>Sign in to this network"));
  await visit.sees("The keeper's answer could not be read. Trying again…");
  proxy.intercept = undefined;
  await visit.heading("Your move");
});
