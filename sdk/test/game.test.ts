// What a follower makes of a keeper that misbehaves, and of forced play.
import { expect, onTestFinished, test } from "vitest";
import { memoryStore, savedGame, verifyEvidence, watchGame, type History, type WatchOptions } from "../src/index.js";
import { Puppet } from "./puppet.js";
import { emptyHistory, extend, play } from "./scripted.js";

const trunk = await play(await emptyHistory(), "E5 C3");

async function watch(puppet: Puppet, options: WatchOptions = {}) {
  const game = await watchGame(puppet.keeper, puppet.id, options);
  onTestFinished(() => game.close());
  return game;
}

const changeLast = (history: History, change: object): History => ({
  ...history,
  entries: history.entries.map((entry) => (entry === history.entries.at(-1) ? { ...entry, ...change } : entry)),
});

test("entries made while the stream was down arrive when it is back", async () => {
  const puppet = new Puppet(trunk);
  const game = await watch(puppet);
  const longer = await play(trunk, "G7 G3");
  puppet.hangUp();
  puppet.history = longer;
  await game.until(() => !game.connected);
  await game.until(() => game.connected && game.state.seq === 4);
  expect(game.history).toEqual(longer);
});

test("a tampered entry is rejected, and the checked part is kept", async () => {
  const puppet = new Puppet(trunk);
  const game = await watch(puppet);
  puppet.history = await play(trunk, "G7");
  puppet.emit("entry", { ...puppet.history.entries[2], step: { seat: "black", kind: "play", point: "A1" } });
  await expect(game.finished()).rejects.toMatchObject({ code: "bad_signature", seq: 3 });
  expect(game.history).toEqual(trunk);
});

test("a history that fails its check, or is another game's, is not opened", async () => {
  const forged = new Puppet(changeLast(trunk, { attestation: trunk.entries[0]?.attestation }));
  await expect(watch(forged)).rejects.toMatchObject({ code: "bad_attestation", seq: 2 });
  const other = new Puppet(await emptyHistory());
  await expect(watchGame(other.keeper, forged.id)).rejects.toThrow(/not the terms of this game/);
});

test("a branch that forced play cut off is dropped and kept, and the game goes on", async () => {
  const branch = await play(trunk, "G7 G3");
  const puppet = new Puppet(branch);
  const game = await watch(puppet);
  puppet.tell(await play(trunk, "A1!"), 2);
  await game.until(() => game.state.forced === 1);
  puppet.tell(await play(await extend(puppet.history, { kind: "start" }), "A9"));
  await game.until(() => game.state.seq === 5);
  expect(game.history).toEqual(puppet.history);
  expect(game.dropped).toEqual([branch]);
  expect(game.evidence).toBeUndefined();
});

test("a referee that stamps an entry again is caught, across a reload too", async () => {
  const store = memoryStore();
  const puppet = new Puppet(await play(trunk, "G7", 1000));
  await (await watch(puppet, { store })).close();
  puppet.history = await play(trunk, "G7 G3", 2000);
  await expect(watch(puppet, { store })).rejects.toMatchObject({ code: "equivocation" });
  const evidence = (await savedGame(store, puppet.id))?.evidence ?? expect.fail("no evidence was saved");
  expect(await verifyEvidence(evidence)).toBe(true);
});

test("a keeper that lost an entry cannot take it away, and is caught when it stamps another", async () => {
  const puppet = new Puppet(await play(trunk, "G7"));
  const game = await watch(puppet);
  puppet.history = trunk;
  puppet.hangUp();
  await game.until(() => !game.connected);
  await game.until(() => game.connected);
  expect(game.state.seq).toBe(3);
  puppet.tell(await play(trunk, "G3"));
  await expect(game.finished()).rejects.toMatchObject({ code: "equivocation" });
  expect(game.evidence?.later.attestation.seq).toBe(3);
});

test("a casual game's steps are replaced only after a dispute", async () => {
  const casual = await play(await emptyHistory({ referee: null }), "E5!");
  for (const epoch of [0, 2]) {
    const puppet = new Puppet(await play(casual, "C3!"));
    const game = await watch(puppet);
    puppet.says = { settlement: { status: "active", epoch } };
    puppet.tell(await play(casual, "G7!"), 1);
    await game.until(() => game.error ?? game.dropped.length > 0);
    expect(game.error).toEqual(epoch === 0 ? expect.objectContaining({ code: "forked" }) : undefined);
  }
});

test("a game that only the chain ended finishes with the keeper's word of that", async () => {
  const puppet = new Puppet(trunk);
  const game = await watch(puppet);
  const result = { winner: "white", reason: 130, text: "W+F" } as const;
  puppet.says = { status: "finished", settlement: { status: "settled", epoch: 3, result } };
  puppet.emit("game", puppet.report());
  expect(await game.finished()).toEqual(result);
});

test("closing a game ends every wait", async () => {
  const closer = new AbortController();
  const game = await watch(new Puppet(trunk), { signal: closer.signal });
  const finished = game.finished();
  closer.abort();
  await expect(finished).rejects.toMatchObject({ code: "closed" });
  expect(game.error).toBeUndefined();
});
