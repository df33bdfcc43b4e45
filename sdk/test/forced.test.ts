// Forced play on a real chain, with what the SDK has saved.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createPublicClient, http } from "viem";
import { afterAll, expect, test } from "vitest";
import { exportKey, Keeper, savedGame, watchGame } from "../src/index.js";
import { keeperBinary, Rig, seatBoth } from "./rig.js";

const rig = new Rig();
afterAll(() => rig.close());

test("players follow a real keeper across a branch that forced play cut off", async () => {
  const { banner } = await rig.keeper("dev");
  const printed = (label: string) => new RegExp(`${label} (\\S+)`).exec(banner)?.[1] ?? expect.fail(banner);
  const rpc = ["--rpc", printed("chain 1337 at")];
  const running = await rig.keeper(
    "serve",
    ...rpc,
    "--channel",
    printed("channel"),
    "--block-time=1s",
    "--confirmations=1",
  );
  const keeper = new Keeper(running.url);
  const { id, terms, store, black, white, play } = await seatBoth(rig, keeper, { responseWindowS: 20 });

  const { call } = createPublicClient({ transport: http(rpc[1]) });
  const wary = await watchGame(keeper, id, { call });

  await play("E5 C3");
  const file = join(rig.folder(), "stale.json");
  writeFileSync(file, JSON.stringify((await savedGame(store, id))?.history));
  await play("G7 G3");
  const cutOff = white.history;

  // Nobody answers Black's stale history, so Black can take another third move on chain.
  await running.kill();
  const env = { ...process.env, KEEPER_SEAT_KEY: await exportKey(store, terms.black.key) };
  const payer = ["--account-key-file", join(printed("funded keys in").replace(/:$/, ""), "black.key")];
  const settle = (...args: string[]) =>
    promisify(execFile)(keeperBinary(), ["settle", file, ...args, ...rpc, ...payer], { env });
  await settle("dispute", "--wait");
  await settle("play", "A1");
  await running.restart();

  for (const player of [black, white, wary]) await player.until(() => player.state.forced === 1);
  expect(white.history.entries[2]).toMatchObject({ step: { point: "A1" } });
  expect(white.dropped).toEqual([cutOff]);
  expect(white.evidence).toBeUndefined();
  await wary.close();

  // On a chain where nothing was forced, the same history is a lie.
  const unopened = () => Promise.resolve({ data: `0x${"00".repeat(15 * 32)}` as const });
  await expect(watchGame(keeper, id, { call: unopened })).rejects.toMatchObject({ code: "forked", seq: 3 });
});
