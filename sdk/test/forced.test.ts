// Forced play with the real keeper, on go-ethereum's chain in real time. The tests wait side by side.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createPublicClient, createWalletClient, http, type PublicClient } from "viem";
import { afterAll, beforeAll, test } from "vitest";
import { defend, exportKey, Keeper, savedGame, watchGame } from "../src/index.js";
import { backUp, keeperBinary, Rig, seatBoth, type RunningKeeper } from "./rig.js";
import { account, secret } from "./scripted.js";

const rig = new Rig();
let dev: RunningKeeper;
let chain: PublicClient;
const printed = (label: string) => new RegExp(`${label} (\\S+)`).exec(dev.banner)?.[1] ?? "";
const rpc = () => printed("chain 1337 at");
beforeAll(async () => {
  dev = await rig.keeper("dev");
  chain = createPublicClient({ transport: http(rpc()) });
});
afterAll(() => rig.close());

const responseWindowS = 20;

async function serve(...flags: string[]) {
  const node = ["--rpc", rpc(), "--channel", printed("channel"), "--block-time=1s", "--confirmations=1"];
  const running = await rig.keeper("serve", ...node, ...flags);
  return { running, keeper: new Keeper(running.url) };
}

async function funded(name: string) {
  const { address } = account(name);
  await fetch(new URL("/dev/gas", dev.url), { method: "POST", body: JSON.stringify({ address }) });
  while ((await chain.getBalance({ address })) === 0n) await new Promise((resolve) => setTimeout(resolve, 250));
  const file = join(rig.folder(), "account.key");
  writeFileSync(file, secret(name), { mode: 0o600 });
  return { file, wallet: createWalletClient({ account: account(name), transport: http(rpc()) }) };
}

test.concurrent("with the keeper dead, a player takes the game on chain and wins it", async ({ expect }) => {
  const { running, keeper } = await serve();
  const { black, play } = await seatBoth(rig, keeper, { responseWindowS: 12 }, { chain });
  const defence = defend(black, (await funded("winner")).wallet);
  await play("E5 C3");
  await running.kill();
  await defence.dispute();
  await black.until(() => black.onChain?.status === "forced");
  await black.play("G7");
  expect((await black.finished()).text).toBe("B+F");
});

test.concurrent("players follow a real keeper across a branch that forced play cut off", async ({ expect }) => {
  const { running, keeper } = await serve();
  const { id, terms, store, black, white, play } = await seatBoth(rig, keeper, { responseWindowS }, { chain });
  const [wary, blind] = [await watchGame(keeper, id, { call: chain.call }), await watchGame(keeper, id)];
  await play("E5 C3");
  const file = join(rig.folder(), "stale.json");
  writeFileSync(file, JSON.stringify((await savedGame(store, id))?.history));
  await play("G7 G3");
  const cutOff = white.history;

  // Nobody answers Black's stale history, so Black can take another third move on chain.
  await running.kill();
  const env = { ...process.env, KEEPER_RPC: rpc(), KEEPER_SEAT_KEY: await exportKey(store, terms.black.key) };
  const payer = ["--account-key-file", (await funded("cheat")).file];
  const settle = (...args: string[]) =>
    promisify(execFile)(keeperBinary(), ["settle", file, ...args, ...payer], { env });
  await settle("dispute", "--wait");
  await settle("play", "A1");
  await running.restart();

  for (const game of [black, white, wary]) await game.until(() => game.state.forced === 1);
  expect(white.history.entries[2]).toMatchObject({ step: { point: "A1" } });
  expect([white.dropped, white.evidence]).toEqual([[cutOff], undefined]);
  await expect(blind.finished()).rejects.toMatchObject({ code: "needs_chain", seq: 3 });
  await wary.close();
});

test.concurrent("a keeper that froze a rated game pays to force its due step, and play goes on", async ({ expect }) => {
  const matchmaker = account("matchmaker").address;
  const { running, keeper } = await serve(
    "--matchmakers",
    matchmaker,
    "--account-key-file",
    (await funded("keeper")).file,
  );
  const { black, white, play } = await seatBoth(rig, keeper, { matchmaker, responseWindowS }, { chain });
  await play("E5 C3");
  await running.kill();
  const restore = backUp(rig, running);
  await running.restart();
  await play("G7 G3");
  await running.kill();
  restore();
  await running.restart();
  await black.until(() => black.status === "frozen");

  const defence = defend(black, (await funded("player")).wallet);
  await defence.dispute();
  await black.until(() => black.onChain?.status === "forced");
  // Without a defence, only the keeper can put the step on chain.
  defence.stop();
  expect(await black.turn()).toBe(true);
  await black.play("C7");
  await white.until(() => white.state.seq >= 5 && white.status === "live");
  await white.play("D7");
  expect([white.state.forced, white.history.entries.at(-1)?.stamp]).toEqual([1, expect.anything()]);
});
