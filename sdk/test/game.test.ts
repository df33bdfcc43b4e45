// What a follower makes of a keeper that misbehaves, and of forced play.
import { concatHex, numberToHex, zeroHash } from "viem";
import { expect, onTestFinished, test, vi } from "vitest";
import { memoryStore, savedGame, verifyEvidence, watchGame } from "../src/index.js";
import type { ChainCall, History, WatchOptions } from "../src/index.js";
import { saveGame } from "../src/live/saved.js";
import { Puppet } from "./puppet.js";
import { emptyHistory, extend, play, stateOf } from "./scripted.js";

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

/** A node on which the game's anchor is this history. */
function anchoredAt(history: History): ChainCall {
  const { seq, transcript } = stateOf(history);
  const words = [3, 2, 0, 0, 0, seq, seq, 0, 0, 0, 0, 0, 0].map((word) => numberToHex(word, { size: 32 }));
  return () => Promise.resolve({ data: concatHex([...words, transcript, zeroHash]) });
}

test("a branch that forced play cut off is dropped and kept, and the game goes on", async () => {
  const [branch, forced] = [await play(trunk, "G7 G3"), await play(trunk, "A1!")];
  const puppet = new Puppet(branch);
  const game = await watch(puppet, { call: anchoredAt(forced) });
  puppet.tell(forced, 2);
  await game.until(() => game.state.forced === 1);
  // A replica that has not seen the chain yet cannot bring the old branch back.
  puppet.tell(branch, 2);
  puppet.tell(await play(await extend(forced, { kind: "start" }), "A9"), 2);
  await game.until(() => game.state.seq === 5);
  expect(game.history).toEqual(puppet.history);
  expect([game.dropped, game.cutOff, game.evidence]).toEqual([[branch], branch.entries.slice(2), undefined]);
});

test("an unstamped step stops a game unless the chain shows it, or the caller takes it unchecked", async () => {
  // The node is given a fifth of the window to catch up.
  const trunk = await play(await emptyHistory({ responseWindowS: 5 }), "E5 C3");
  const puppet = new Puppet(trunk);
  const store = memoryStore();
  const blind = await watch(puppet);
  const wary = await watch(puppet, { call: anchoredAt(trunk) });
  const trusting = await watch(puppet, { allowUncheckedForced: true, store });
  puppet.tell(await play(trunk, "G7!"));
  await expect(blind.finished()).rejects.toMatchObject({ code: "needs_chain", seq: 3 });
  expect(blind.error?.message).toContain("pass the option chain");
  await expect(wary.finished()).rejects.toMatchObject({ code: "forked", seq: 3 });
  expect([blind.history, wary.history]).toEqual([trunk, trunk]);
  await trusting.until(() => trusting.state.seq === 3);
  expect(trusting.checks.unanchored).toEqual([3]);
  await expect(watch(puppet)).rejects.toMatchObject({ code: "needs_chain" });
  await expect(watch(puppet, { store })).rejects.toMatchObject({ code: "needs_chain" });
});

test("a node that lags behind the keeper's only delays a forced step", async () => {
  const [puppet, forced] = [new Puppet(trunk), await play(trunk, "G7!")];
  let reads = 0;
  const game = await watch(puppet, { call: (...call) => anchoredAt(++reads > 4 ? forced : trunk)(...call) });
  puppet.tell(forced);
  await game.until(() => game.error ?? game.state.seq === 3);
  expect([game.error, game.checks.unanchored]).toEqual([undefined, []]);
});

test("missing and broken signatures are refused, or listed as unchecked", async () => {
  const longer = await play(trunk, "G7");
  const entries = longer.entries.map((entry) => (entry.seq === 1 ? { ...entry, signature: undefined } : entry));
  const broken = new Puppet({ ...longer, entries, signatures: { ...longer.signatures, white: "0x1234" } });
  await expect(watch(broken)).rejects.toMatchObject({ code: "bad_signature" });
  const { checks } = await watch(broken, { allowUncheckedWallets: true });
  expect(checks).toEqual({ uncheckedWallets: ["white"], unanchored: [], unsigned: [1] });
  const unsigned = new Puppet(changeLast(longer, { signature: undefined }));
  await expect(watch(unsigned)).rejects.toMatchObject({ code: "bad_signature", seq: 3 });
});

test("a load is tried again after a garbled answer, and then fails in plain words", async () => {
  const puppet = new Puppet(trunk);
  puppet.garbles = 2;
  expect((await watch(puppet)).state.seq).toBe(2);
  puppet.garbles = 3;
  await expect(watch(puppet)).rejects.toThrow("the answer from http://keeper.test is not a keeper's");
});

test("a device with no network is told from a keeper that is down", async () => {
  const puppet = new Puppet(trunk);
  const game = await watch(puppet);
  onTestFinished(() => void vi.unstubAllGlobals());
  for (const [outage, connection] of [
    ["proxy", "keeper_down"],
    ["network", "unknown"],
  ] as const) {
    puppet.outage = outage;
    puppet.hangUp();
    await game.until(() => game.connection === connection);
    expect(game.countdown("black")?.status).toBe("unconfirmed");
  }
  vi.stubGlobal("navigator", { onLine: false });
  expect(game.connection).toBe("offline");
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
  expect(game.outcome).toEqual({ result, source: "keeper" });
  expect(game.sgf()).toContain("RE[?]");
});

test("closing a game ends every wait", async () => {
  const closer = new AbortController();
  const game = await watch(new Puppet(trunk), { signal: closer.signal });
  const finished = game.finished();
  closer.abort();
  await expect(finished).rejects.toMatchObject({ code: "closed" });
  expect(game.error).toBeUndefined();
});

test("a wallet's signature that was broken on the first load is replaced by one that verifies", async () => {
  const broken = { ...trunk, signatures: { ...trunk.signatures, white: trunk.signatures.black } };
  const puppet = new Puppet(broken);
  const [strict, walletless] = [memoryStore(), memoryStore()];
  for (const store of [strict, walletless]) await (await watch(puppet, { store, allowUncheckedWallets: true })).close();
  const withWallet = { store: strict, allowUncheckedWallets: true, call: () => Promise.resolve({ data: undefined }) };
  await expect(watch(puppet, withWallet)).rejects.toMatchObject({ code: "bad_signature" });

  puppet.history = trunk;
  expect((await watch(puppet, withWallet)).checks.uncheckedWallets).toEqual([]);
  puppet.says = { signatures: trunk.signatures };
  expect((await watch(puppet, { store: walletless, allowUncheckedWallets: true })).history).toEqual(trunk);
  for (const store of [strict, walletless])
    expect(await savedGame(store, puppet.id)).toEqual({ history: trunk, dropped: [] });
});

test("a stale tab that is told another entry keeps the saved history, and convicts the referee", async () => {
  const [stale, store, longer] = [new Puppet(trunk), memoryStore(), await play(trunk, "G7 G3")];
  const tab = await watch(stale, { store });
  await watch(new Puppet(longer), { store });
  stale.tell(await play(trunk, "A1"));
  await expect(tab.finished()).rejects.toMatchObject({ code: "equivocation" });
  const saved = await savedGame(store, stale.id);
  expect(saved?.history).toEqual(longer);
  expect(saved?.evidence && (await verifyEvidence(saved.evidence))).toBe(true);
});

test("a tab on another branch loses none that is saved, and compares them with its own", async () => {
  const [seen, forced, twin] = [await play(trunk, "G7 G3"), await play(trunk, "A1!"), await play(trunk, "A2")];
  const [stale, store] = [new Puppet(twin), memoryStore()];
  const tab = await watch(stale, { store });
  await saveGame(store, stale.id, { history: forced, dropped: [seen] });
  stale.tell(await play(twin, "B2"));
  await tab.until(() => tab.evidence);
  expect(await savedGame(store, stale.id)).toMatchObject({ dropped: [seen, forced], evidence: tab.evidence });
});
