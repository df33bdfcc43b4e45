// What a player signs and sends when requests are lost and tabs compete.
import { setTimeout as sleep } from "node:timers/promises";
import { zeroHash, type Hex } from "viem";
import { expect, onTestFinished, test } from "vitest";
import { joinGame, memoryStore, verifyHistory, type Seat } from "../src/index.js";
import { Puppet } from "./puppet.js";
import { account, emptyHistory, extend, play, startAtMs, stateOf } from "./scripted.js";

const trunk = await play(await emptyHistory(), "E5 C3");

async function sit(puppet: Puppet, seat: Seat, store = memoryStore()) {
  const player = await joinGame(puppet.keeper, puppet.id, { store, key: account(`${seat} key`) });
  onTestFinished(() => player.close());
  return player;
}

const distinct = (bodies: object[]) => new Set(bodies.map((body) => JSON.stringify(body))).size;

test("a step whose answer is lost is sent again unchanged, with the time spent thinking", async () => {
  const puppet = new Puppet(trunk);
  const black = await sit(puppet, "black");
  puppet.loses = "answers";
  await sleep(60);
  const played = black.play("g7");
  await expect.poll(() => puppet.bodies("steps").length).toBeGreaterThan(1);
  puppet.loses = undefined;
  await played;
  expect(black.state.seq).toBe(3);
  expect(distinct(puppet.bodies("steps"))).toBe(1);
  expect(puppet.bodies("steps")[0]?.thinkMs).toBeGreaterThanOrEqual(50);
});

test("after a reload the signed step is sent, and no other can be signed", async () => {
  const [puppet, store] = [new Puppet(trunk), memoryStore()];
  puppet.loses = "requests";
  const before = await sit(puppet, "black", store);
  const lost = before.play("G7").catch((error: unknown) => error);
  await expect.poll(() => puppet.bodies("steps").length).toBeGreaterThan(0);
  await before.close();
  expect(await lost).toMatchObject({ code: "closed" });

  const after = await sit(puppet, "black", store);
  expect(after.pending).toMatchObject({ point: "G7" });
  await expect(after.play("G3")).rejects.toMatchObject({ code: "already_signed" });
  puppet.loses = undefined;
  await after.until(() => after.state.seq === 3);
  expect(after.pending).toBeUndefined();
  expect(distinct(puppet.bodies("steps").map(({ signature }) => ({ signature })))).toBe(1);
});

test("of two tabs that move at once, one signs", async () => {
  const [puppet, store] = [new Puppet(trunk), memoryStore()];
  const [one, two] = [await sit(puppet, "black", store), await sit(puppet, "black", store)];
  const outcomes = await Promise.allSettled([one.play("G7"), two.play("G3")]);
  expect(outcomes).toMatchObject([{ status: "fulfilled" }, { reason: { code: "already_signed" } }]);
  expect(distinct(puppet.bodies("steps").map(({ step }) => ({ step })))).toBe(1);
});

test("a step that would be refused is not signed, so another can be", async () => {
  const puppet = new Puppet(await emptyHistory());
  puppet.says = { nowMs: startAtMs - 3_600_000 };
  const black = await sit(puppet, "black");
  await expect(black.play("A1")).rejects.toMatchObject({ code: "not_started" });
  await expect(black.play("T19")).rejects.toMatchObject({ code: "off_board" });
  await expect(black.accept()).rejects.toMatchObject({ code: "wrong_phase" });

  puppet.says = { status: "on_chain" };
  puppet.emit("game", puppet.report());
  await black.until(() => black.status === "on_chain");
  await expect(black.play("A2")).rejects.toMatchObject({ code: "on_chain" });

  puppet.says = {};
  puppet.emit("game", puppet.report());
  expect(await black.turn()).toBe(true);
  await black.play("A3");
  expect(puppet.bodies("steps")).toMatchObject([{ step: { point: "A3" } }]);
});

test("the loser of a count approves it unasked, and the winner need not", async () => {
  const proposed = await extend(await play(trunk, "pass pass"), { seat: "black", kind: "propose", dead: [] });
  const puppet = new Puppet(proposed);
  const [black, white] = [await sit(puppet, "black"), await sit(puppet, "white")];
  puppet.tell(await extend(proposed, { seat: "white", kind: "accept" }));
  expect((await black.finished()).winner).toBe("white");
  await white.finished();
  await Promise.all([black.close(), white.close()]);
  expect(puppet.bodies("approvals")).toMatchObject([{ seat: "black" }]);
  expect(black.history.approvals).toEqual({ black: puppet.bodies("approvals")[0]?.signature });
  await verifyHistory(black.history);
});

test("a Flag is approved only when asked", async () => {
  const puppet = new Puppet(await extend(trunk, { kind: "flag" }, 60_001));
  await (await sit(puppet, "black")).close();
  expect(puppet.received).toEqual([]);
  await (await sit(puppet, "black")).approve();
  expect(puppet.bodies("approvals")).toMatchObject([{ seat: "black" }]);
});

test("a premove that the keeper does not play is sent by the player", async () => {
  const puppet = new Puppet(trunk);
  const white = await sit(puppet, "white");
  await expect(white.premove(["G7", "G7"])).rejects.toMatchObject({ code: "occupied" });
  await white.premove(["G7", "G3"]);
  puppet.tell(await play(trunk, "G7"));
  await white.until(() => white.state.seq === 4);
  expect(white.history.entries[3]?.step).toMatchObject({ point: "G3" });
});

test("a head is confirmed only by a store that played the game and has seen nothing newer", async () => {
  const [puppet, store, otherTab] = [new Puppet(trunk), memoryStore(), new Puppet(trunk)];
  const black = await sit(puppet, "black", store);
  await black.play("G7");
  const ask = (nonce: Hex) => {
    puppet.says = { held: true, confirm: { nonce, seats: [] } };
    puppet.emit("game", puppet.report());
  };
  // This one has the history from the keeper alone.
  await sit(puppet, "white");
  ask(zeroHash);
  await expect.poll(() => puppet.bodies("confirmations")).toMatchObject([{ seat: "black", nonce: zeroHash }]);

  otherTab.history = await play(puppet.history, "G3");
  await (await sit(otherTab, "black", store)).close();
  ask(stateOf(trunk).id);
  await black.until(() => black.state.seq === 4);
  puppet.emit("game", puppet.report());
  await expect.poll(() => puppet.bodies("history")).toEqual([otherTab.history]);
  expect(puppet.bodies("confirmations")).toHaveLength(1);
});

test("a seat with no move yet confirms only if its store saw the game before the hold", async () => {
  const [puppet, store] = [new Puppet(await play(await emptyHistory(), "E5")), memoryStore()];
  await (await sit(puppet, "white", store)).close();
  const newcomer = new Puppet(puppet.history);
  puppet.says = newcomer.says = { held: true, confirm: { nonce: zeroHash, seats: [] } };
  const fresh = memoryStore();
  await (await sit(newcomer, "white", fresh)).close();
  await sit(newcomer, "white", fresh);
  await sit(puppet, "white", store);
  await expect.poll(() => puppet.bodies("confirmations")).toMatchObject([{ seat: "white" }]);
  expect(newcomer.received).toEqual([]);
});

test("a store without the seat's key says so", async () => {
  const puppet = new Puppet(trunk);
  await expect(joinGame(puppet.keeper, puppet.id, { store: memoryStore() })).rejects.toMatchObject({ code: "no_key" });
});
