// Players of the real keeper while it hangs, dies, and comes back with less than it had.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, test } from "vitest";
import { joinGame, Keeper } from "../src/index.js";
import { backUp, restartInDoubt, Rig, seatBoth } from "./rig.js";
import { account } from "./scripted.js";

const rig = new Rig();
afterAll(() => rig.close());

test.concurrent(
  "a hung or dead keeper leaves the clock unconfirmed, and a step pending until it is back",
  async ({ expect }) => {
    const running = await rig.keeper("serve");
    const keeper = new Keeper(running.url);
    const { id, store, black, white, play } = await seatBoth(rig, keeper);
    await play("E5");
    running.signal("SIGSTOP");
    await white.until(() => white.connection === "unknown");
    const frozen = white.countdown("white");
    expect(frozen?.status).toBe("unconfirmed");

    await running.kill();
    await white.until(() => white.connection === "keeper_down");
    expect(white.countdown("white")).toEqual(frozen);
    void white.play("C3").catch(() => undefined);
    await white.until(() => white.pending);
    await white.close();
    const reloaded = await joinGame(keeper, id, { store, seat: "white" });
    rig.defer(() => reloaded.close());
    expect([reloaded.pending, reloaded.countdown("white")?.status]).toMatchObject([{ point: "C3" }, "unconfirmed"]);

    await running.restart();
    await black.turn();
    expect(black.history.entries[1]?.stamp?.pauseMs).toBeGreaterThan(0);
  },
);

test.concurrent("a keeper that is behind, or has lost the game, is given the history", async ({ expect }) => {
  const running = await rig.keeper("serve");
  const keeper = new Keeper(running.url);
  const { id, black, play } = await seatBoth(rig, keeper);
  await play("E5 C3");
  await running.kill();
  const restore = backUp(rig, running);
  await running.restart();
  await play("G7 G3");
  const entries = async () => (await keeper.history(id).catch(() => undefined))?.entries;

  for (const lose of [restore, () => rmSync(join(running.data, "store"), { recursive: true })]) {
    await running.kill();
    await black.until(() => !black.connected);
    lose();
    await running.restart();
    await expect.poll(entries).toEqual(black.history.entries);
    await black.until(() => black.connected && black.status === "frozen");
  }
  expect([black.state.seq, black.error]).toEqual([4, undefined]);
});

test.concurrent("both seats release a game that the keeper holds for doubt, unasked", async ({ expect }) => {
  const matchmaker = account("matchmaker").address;
  const running = await rig.keeper("serve", "--matchmakers", matchmaker);
  const keeper = new Keeper(running.url);
  const { id, store, black, white, play } = await seatBoth(rig, keeper, { matchmaker });
  await play("E5 C3");
  await white.close();
  await restartInDoubt(running);

  await black.until(() => black.held);
  const played = black.play("G7");
  await expect.poll(async () => (await keeper.game(id)).confirm?.seats).toEqual(["black"]);
  expect(black.state.seq).toBe(2);
  const back = await joinGame(keeper, id, { store, seat: "white" });
  rig.defer(() => back.close());
  await played;
  await black.until(() => !black.held);
});
