// A player against a referee that cheats. Each test has a referee key of its own, since a report strikes it for good.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readGame, sendCall, verifyEvidence } from "@tachiai/sdk";
import type { Evidence, History } from "@tachiai/sdk";
import { createWalletClient, http } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { declareCall } from "../../sdk/src/chain/calls.js";
import { isStruck } from "../../sdk/src/chain/read.js";
import { replay } from "../../sdk/src/live/checked.js";
import { stepMessage } from "../../sdk/src/verify.js";
import type { Rig } from "../../sdk/test/rig.js";
import { extend, stateOf } from "../../sdk/test/scripted.js";
import { browserTests, dev, type Browse } from "./browser.js";
import { keeperOnChain, seatVisitor } from "./games.js";
import { proxyTo } from "./proxy.js";
import { fundedKey, installWallet, node } from "./wallet.js";

const test = browserTests();

/** Seats a visitor, whose wallet is not yet connected, at a keeper whose referee key the test holds. */
async function sitDown(rig: Rig, browse: Browse, seat: "black" | "white") {
  const [secret, keyFile] = [generatePrivateKey(), join(rig.folder(), "referee.key")];
  const referee = privateKeyToAccount(secret);
  writeFileSync(keyFile, secret.slice(2), { mode: 0o600 });
  const running = await keeperOnChain(rig, "--referee-key-file", keyFile);
  const proxy = await proxyTo(rig, running.url);
  const visit = await browse(proxy.url);
  await installWallet(visit);
  // No window ends during a test, however slow the machine.
  const game = await seatVisitor(rig, visit, running.url, { seat, responseWindowS: 600 });
  const { domain, terms } = game.opponent.state;

  /** Declares on chain that the seat due after this history ran out of time, which the keeper never stamped. */
  async function declareFlag(history: History): Promise<void> {
    const flagged = await extend(history, { kind: "flag" }, 3_600_000, referee);
    const payer = createWalletClient({ account: privateKeyToAccount(await fundedKey()), transport: http(dev.rpc) });
    await sendCall(node, payer, declareCall(replay(flagged)));
  }
  const onChain = () => readGame(node, domain, game.id);
  return { ...game, visit, proxy, referee, declareFlag, onChain, struck: () => isStruck(node, domain, terms) };
}

test("a false Flag is contested from the page", async ({ browse, rig, expect }) => {
  const { visit, opponent, play, declareFlag, onChain } = await sitDown(rig, browse, "black");
  const { page, button, sees, text } = visit;
  await play("E5 C3");
  await declareFlag(opponent.history);
  await sees("The keeper says that a loss on time is declared on chain. The signed moves do not show it");
  await expect.poll(() => page.title()).toBe("● Answer on chain · Tachiai");

  await button("Connect Test Wallet").click();
  await sees("The referee has declared on chain that Black lost on time. The signed moves do not show it");
  await button("Contest the declaration").click();
  await sees(/^A dispute is open until.*Read from the chain/);
  const { seq, transcript } = opponent.state;
  expect(await onChain()).toMatchObject({ epoch: 2, declared: false, candidate: { seq, transcript, result: null } });
  await sees("There is nothing to send now");
  expect(await text()).not.toMatch(/on time|wins/);
  await expect.poll(() => page.title()).not.toContain("Answer on chain");
});

test("a keeper that signs two histories is reported from the page", async ({ browse, rig, expect }) => {
  const { visit, proxy, referee, opponent, play, onChain, struck } = await sitDown(rig, browse, "white");
  const { page, button, heading, label, sees, text } = visit;
  await play("E5");

  // The real keeper never signs a second history, so the proxy tells of one in which Black began elsewhere.
  const other = await extend(
    { ...opponent.history, entries: [] },
    { seat: "black", kind: "play", point: "C3" },
    1000,
    referee,
  );
  const signature = await opponent.key.signTypedData(stepMessage(stateOf(other)));
  const told = JSON.stringify({ ...other, entries: other.entries.map((entry) => ({ ...entry, signature })) });
  proxy.intercept = (path, answer) => path.endsWith("/history") && Boolean(answer.end(told));
  proxy.rewrite = (answer) => answer.replaceAll(opponent.state.transcript, stateOf(other).transcript);
  await page.reload();
  await sees("The referee signed two histories");
  expect(await verifyEvidence(JSON.parse(await visit.download("Download the evidence")) as Evidence)).toBe(true);
  await button("Check on chain with Test Wallet").click();
  await heading("Stopped at the last checked move");
  expect([await label("E5"), await label("C3")]).toEqual(["E5, black, last move", "C3, empty"]);
  await button("Report the referee").click();
  await heading("The game is void");
  await sees("It is struck off for good");
  expect([(await onChain()).status, await struck()]).toEqual(["settled", true]);
  expect(await text()).not.toMatch(/report|rematch/i);
});

test("a winner settles over a false Flag, and only then reports it", async ({ browse, rig, expect }) => {
  const { visit, opponent, play, declareFlag, onChain, struck } = await sitDown(rig, browse, "black");
  const { button, heading, sees, text } = visit;
  await play("E5 C3");
  const unfinished = opponent.history;
  await opponent.resign();
  await heading("Black wins by resignation");
  await declareFlag(unfinished);
  await button("Connect Test Wallet").click();
  await sees("The referee signed two histories");
  await sees("The referee has declared on chain that Black lost on time");
  expect(await text()).not.toContain("Report the referee");

  await button("Settle the result").click();
  await sees(/^Settled: Black wins by resignation.*Read from the chain/);
  expect(await struck()).toBe(false);
  await button("Report the referee").click();
  await sees("It is struck off for good");
  expect([(await onChain()).result?.text, await struck()]).toEqual(["B+R", true]);
});
