// The SDK on a real chain, with the keeper dead. The tests hold the referee's key, and write its histories.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createWalletClient, custom, encodeFunctionData, hashTypedData, parseAbi } from "viem";
import { serializeErc6492Signature, zeroHash, type Hex } from "viem";
import { toAccount } from "viem/accounts";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { declareCall, submitCall } from "../src/chain/calls.js";
import { defend, isRated, joinGame, Keeper, memoryStore, openCall, readGame, readHistory } from "../src/index.js";
import { registerCall, sendCall, signTerms, signTermsWithKey, standingKey, verifyHistory } from "../src/index.js";
import type { ChainNode, History, JoinOptions, Player, Seat, TermsOptions, Transaction } from "../src/index.js";
import { replay } from "../src/live/checked.js";
import { message } from "../src/messages.js";
import { termsMessage } from "../src/terms.js";
import { attestationOf } from "../src/verify.js";
import { startChain, type TestChain } from "./anvil.js";
import { Puppet } from "./puppet.js";
import { Rig, root } from "./rig.js";
import { account, emptyHistory, extend, play, seated, startAtMs, stateOf } from "./scripted.js";

const rig = new Rig();
let chain: TestChain;
beforeAll(async () => {
  chain = await startChain(rig);
});
afterAll(() => rig.close());

const windowS = 5;
const dead = new Keeper("http://keeper.test", { fetch: () => Promise.reject(new TypeError("fetch failed")) });

const begin = async (moves: string, options: Partial<TermsOptions> = {}, domain = chain.domain) =>
  play(await emptyHistory({ responseWindowS: windowS, ...options }, domain), moves);
const flagged = (history: History) => extend(history, { kind: "flag" }, 60_001);
const resigned = (history: History, seat: Seat) => extend(history, { seat, kind: "resign" });
const send = (transaction: Transaction) => sendCall(chain.node, chain.wallet, transaction);

async function sit(history: History, seat: Seat, options: Partial<JoinOptions> = {}, keeper = dead): Promise<Player> {
  const own = { store: memoryStore(), key: account(`${seat} key`), chain: chain.node, history };
  const player = await joinGame(keeper, stateOf(history).id, { ...own, ...options });
  onTestFinished(() => player.close());
  await player.until(() => player.onChain);
  return player;
}

/** A relayer that notes what it sends. */
function relayer() {
  const sent: string[] = [];
  async function relay({ name, to, data }: Transaction): Promise<Hex> {
    sent.push(name);
    return chain.wallet.sendTransaction({ chain: null, to, data });
  }
  return { sent, relay };
}

async function disputeAs(seat: Seat, history: History): Promise<void> {
  const dispute = message(history.domain, "Dispute", { game: stateOf(history).id, epoch: 0 });
  await send(submitCall(history, await account(`${seat} key`).signTypedData(dispute)));
}

/** Moves the chain past the deadline, and waits for a status. */
async function waitOut(player: Player, status: string): Promise<void> {
  await chain.pass(windowS);
  await player.until(() => player.onChain?.status === status);
}

test("two players finish a territory game on chain, and anyone can rebuild it", async () => {
  const history = await begin("E5 A1 pass", { territory: true });
  const [black, white] = [await sit(history, "black"), await sit(history, "white")];
  const defence = defend(black, chain.wallet);
  defend(white, relayer().relay, { auto: false });
  await defence.dispute();
  await waitOut(black, "forced");
  // Until White sees that too, its step would go to the dead keeper.
  await white.until(() => white.onChain?.status === "forced");

  expect(await white.turn()).toBe(true);
  await white.pass();
  expect(await black.turn()).toBe(true);
  await black.propose(["A1", "J9"]);
  expect(await white.turn()).toBe(true);
  await white.accept();
  // 79 points of territory and a prisoner, against the komi.
  expect((await black.finished()).text).toBe("B+73.5");
  expect(black.outcome?.source).toBe("chain");
  const rebuilt = await readHistory(chain.node, chain.domain, black.state.id);
  expect((await verifyHistory(rebuilt, { sparse: true })).result?.text).toBe("B+73.5");
});

test("a stale history is answered, and an absent opponent loses, through a node that fails and loses logs", async () => {
  const stale = await begin("E5 C3");
  let calls = 0;
  const flaky: ChainNode = {
    request(request: { method: string }) {
      if (request.method === "eth_getLogs") return Promise.resolve([]);
      calls++;
      const fails = calls % 5 === 0 || (calls > 20 && calls < 25);
      return fails ? Promise.reject(new Error("socket hang up")) : chain.node.request(request as never);
    },
  };
  const store = memoryStore();
  const black = await sit(await play(stale, "G7 G3"), "black", { chain: flaky, store });
  // The keeper died with this move on its way.
  const played = black.play("C7");
  await black.until(() => black.pending);
  const { sent, relay } = relayer();
  let refusals = 1;
  defend(black, (call) => (refusals-- > 0 ? Promise.reject(new Error("the relayer is busy")) : relay(call)));

  await disputeAs("white", stale);
  await black.until(() => black.onChain?.candidate?.seq === 4);
  await chain.pass(windowS);
  await played;
  await waitOut(black, "settled");
  expect(black.outcome).toEqual({ result: { winner: "black", reason: 130, text: "B+F" }, source: "chain" });
  expect(sent).toEqual(["submit", "resolve", "force", "claim"]);
  expect(black.sgf()).toContain("RE[B+F]");
  expect((await sit(stale, "black", { store, history: undefined })).state.seq).toBe(5);
});

test("forced play from a stale anchor shows what was cut off, once the node has its logs", async () => {
  const stale = await begin("E5 C3");
  const lost = await resigned(await play(stale, "G7"), "black");
  let logs = false;
  const paged: ChainNode = {
    request(request: { method: string; params: { fromBlock: Hex; toBlock: Hex }[] }) {
      if (request.method !== "eth_getLogs") return chain.node.request(request as never);
      const { fromBlock = "0x0", toBlock = "0x0" } = request.params[0] ?? {};
      if (Number(toBlock) - Number(fromBlock) > 1) throw Object.assign(new Error("too many blocks"), { code: -32005 });
      return logs ? chain.node.request(request as never) : Promise.resolve([]);
    },
  };
  const [black, white] = [await sit(stale, "black"), await sit(lost, "white", { chain: paged })];
  const defence = defend(black, chain.wallet);
  await defence.dispute();
  await waitOut(white, "forced");
  expect([white.state.seq, white.outcome]).toEqual([2, undefined]);

  await defence.force("A1");
  await white.until(() => white.chainError?.message.includes("logs"));
  logs = true;
  await white.until(() => white.state.forced === 1);
  expect(white.cutOff).toEqual(lost.entries.slice(2));
  await waitOut(white, "settled");
  expect(white.outcome).toMatchObject({ result: { text: "B+F" }, overruled: { text: "W+R" } });
});

test("a losing step is not forced unasked, and a call that has become a losing one is not sent", async () => {
  const history = await begin("E5 C3");
  const black = await sit(history, "black");
  void black.resign().catch(() => undefined);
  await black.until(() => black.pending);
  const { sent, relay } = relayer();
  const defence = defend(black, relay);
  await defence.dispute();
  await waitOut(black, "forced");
  const shown = black.nextCall;
  expect(shown).toMatchObject({ action: "force", loses: true });

  await chain.pass(windowS);
  await expect(defence.sendNext(shown)).rejects.toMatchObject({ code: "wrong_status" });
  expect(black.nextCall).toMatchObject({ action: "claim", loses: true });
  expect(sent).toEqual(["submit", "resolve"]);
  expect(await defence.sendNext()).toBe(true);
});

test("a true Flag is declared, and its loser leaves it alone", async () => {
  const history = await flagged(await begin("E5"));
  const [black, white] = [await sit(history, "black"), await sit(history, "white")];
  const [winner, loser] = [relayer(), relayer()];
  defend(white, loser.relay);
  expect(await defend(black, winner.relay).sendNext()).toBe(true);
  await white.until(() => white.onChain?.declared);
  expect(white.nextCall).toBeUndefined();
  await waitOut(black, "settled");
  expect([winner.sent, loser.sent, black.outcome?.result.text]).toEqual([["declare", "resolve"], [], "B+T"]);
});

test("a declared Flag that a player has not seen is fetched, not contested", async () => {
  const history = await begin("E5");
  const puppet = new Puppet(history);
  const white = await sit(history, "white", {}, puppet.keeper);
  puppet.history = await flagged(history);
  await send(declareCall(replay(puppet.history)));
  await white.until(() => white.onChain?.declared);
  expect([white.nextCall, white.state.result?.text]).toEqual([undefined, "B+T"]);
});

test("on the first channel a Flag is submitted", async () => {
  const black = await sit(await flagged(await begin("E5", {}, await chain.firstChannel())), "black");
  const { sent, relay } = relayer();
  await defend(black, relay).sendNext();
  await waitOut(black, "settled");
  expect(sent).toEqual(["submit", "resolve"]);
});

test("an invented Flag over a live game is contested", async () => {
  const history = await begin("E5 C3");
  const black = await sit(history, "black");
  defend(black, chain.wallet);
  await send(declareCall(replay(await flagged(history))));
  await black.until(() => black.onChain?.epoch === 2);
  expect(black.onChain).toMatchObject({ status: "dispute", declared: false, candidate: { seq: 2, result: null } });
});

test("a keeper that sends its history a byte at a time cannot put off the contest of its false Flag", async () => {
  const history = await begin("E5 C3");
  const drip = new ReadableStream({ pull: (stream) => sleep(100).then(() => stream.enqueue(Uint8Array.of(32))) });
  const slow = new Keeper("http://keeper.test", {
    fetch: (url, init) => {
      if (!(url as URL).pathname.endsWith("/history")) return Promise.reject(new TypeError("fetch failed"));
      return Promise.resolve(
        new Response(drip.pipeThrough(new TransformStream(), { signal: init?.signal ?? undefined })),
      );
    },
  });
  const black = await sit(history, "black", {}, slow);
  defend(black, chain.wallet);
  await send(declareCall(replay(await flagged(history))));
  await black.until(() => black.onChain?.candidate?.seq === 2);
  expect(black.onChain).toMatchObject({ status: "dispute", declared: false });
});

test("a tab that fell behind answers a dispute with what another tab saved", async () => {
  const [stale, store] = [await begin("E5 C3"), memoryStore()];
  const behind = await sit(stale, "black", { store });
  await (await sit(await resigned(await play(stale, "G7"), "white"), "black", { store })).close();
  defend(behind, chain.wallet);
  await disputeAs("white", stale);
  await behind.until(() => behind.onChain?.candidate?.seq === 4);
  expect(behind.state.result?.text).toBe("B+R");
});

test("the keeper's word that a game is over ends no turn in forced play, even while the node fails", async () => {
  const history = await begin("E5 C3");
  let down = false;
  const node: ChainNode = { request: (call) => (down ? Promise.reject(new Error("down")) : chain.node.request(call)) };
  const puppet = new Puppet(history);
  const white = await sit(history, "white", { chain: node }, puppet.keeper);
  const black = await sit(history, "black");
  const defence = defend(black, chain.wallet);
  await defence.dispute();
  await waitOut(black, "forced");
  await white.until(() => white.onChain?.status === "forced");

  defend(white, relayer().relay, { auto: false });
  const turn = white.turn();
  down = true;
  puppet.says = { status: "finished", settlement: { status: "forced", epoch: 99 } };
  puppet.emit("game", puppet.report());
  await white.until(() => white.status === "finished");
  down = false;
  await defence.force("G7");
  expect(await turn).toBe(true);
});

test("the seats of a casual game reopen it, and agree on its result", async () => {
  const history = await begin("E5! C3!", { referee: null });
  const [black, white] = [await sit(history, "black"), await sit(history, "white")];
  const [one, two] = [defend(black, chain.wallet), defend(white, chain.wallet, { auto: false })];
  await one.dispute();
  await expect(black.play("A1")).rejects.toMatchObject({ code: "on_chain" });
  await waitOut(black, "forced");
  await expect(one.reopen(await one.signature("reopen"))).rejects.toMatchObject({ code: "bad_signature" });
  await one.reopen(await two.signature("reopen"));
  expect(black.onChain?.status).toBe("active");

  const over = await extend(history, { seat: "black", kind: "resign" }, null);
  const [loser, winner] = [
    defend(await sit(over, "black"), chain.wallet),
    defend(await sit(over, "white"), chain.wallet),
  ];
  await expect(winner.agree()).rejects.toMatchObject({ code: "wrong_status" });
  await winner.agree(await loser.signature("agree"));
  expect((await white.finished()).text).toBe("W+R");
});

test("a wallet that declines is asked once, and a Flag is not approved in forced play", async () => {
  const stale = await begin("E5 C3");
  const white = await sit(await flagged(stale), "white");
  let prompts = 0;
  const declining = createWalletClient({
    account: seated("white").wallet,
    transport: custom({
      request({ method }: { method: string }) {
        if (method === "eth_chainId") return chain.node.request({ method });
        prompts++;
        throw Object.assign(new Error("User rejected the request."), { code: 4001 });
      },
    }),
  });
  const defence = defend(white, declining);
  await disputeAs("black", stale);
  await white.until(() => defence.error);
  expect(defence.error).toMatchObject({ code: "declined" });
  await chain.pass(windowS);
  await expect(white.approve()).rejects.toMatchObject({ code: "on_chain" });
  await white.until(() => white.nextCall?.action === "resolve");
  expect(prompts).toBe(1);
});

test("a node of another chain is named as such", async () => {
  const other: ChainNode = { request: () => Promise.resolve("0x1") };
  await expect(readGame(other, chain.domain, stateOf(await begin("E5")).id)).rejects.toThrow(/on chain 31337.*chain 1/);
});

describe("a contract wallet", () => {
  const opaque: Hex = `0x${"12".repeat(40)}`;
  const approve = parseAbi(["function approve(bytes32, bytes)"]);
  const binding = readFileSync(join(root, "settle", "internal", "binding", "wallet.go"), "utf8");

  /** Its signatures come wrapped by ERC-6492, with a transaction that must be mined before they count. */
  async function contractWallet() {
    const address = await chain.deploy(/Bin: +"(0x\w+)"/.exec(binding)?.[1] as Hex);
    const unused = () => Promise.reject(new Error("not used"));
    return toAccount({
      address,
      signMessage: unused,
      signTransaction: unused,
      signTypedData(typed) {
        const data = encodeFunctionData({ abi: approve, args: [hashTypedData(typed), opaque] });
        return Promise.resolve(serializeErc6492Signature({ address, data, signature: opaque }));
      },
    });
  }
  const withdraw = (to: Hex) =>
    send({ name: "approve", chainId: 31337, to, data: encodeFunctionData({ abi: approve, args: [zeroHash, "0x"] }) });

  test("has its signature unwrapped, and cannot take it back once the game is open", async () => {
    const wallet = await contractWallet();
    const empty = await emptyHistory({}, chain.domain);
    const terms = { ...empty.terms, black: { ...seated("black"), wallet: wallet.address } };
    const white = await signTerms(account("white wallet"), chain.domain, terms);
    const signed = (black: Hex): History => ({ ...empty, terms, signatures: { black, white } });
    const { verifyHash } = chain.node;

    const wrapped = await wallet.signTypedData(termsMessage(chain.domain, terms));
    await expect(verifyHistory(signed(wrapped), { verifyHash })).rejects.toThrow(/not deployed/);
    await expect(verifyHistory(signed(opaque), { chain: chain.node })).rejects.toThrow(/did not sign/);
    await expect(send(openCall(signed(wrapped)))).rejects.toThrow(/BadSignature/);

    const history = signed(await signTerms(wallet, chain.domain, terms, { deploy: send }));
    expect(history.signatures.black).toBe(opaque);
    await verifyHistory(history, { verifyHash });
    await send(openCall(history));
    await withdraw(wallet.address);
    await verifyHistory(history, { chain: chain.node });
  });

  test("registers a standing key, which then opens games by itself", async () => {
    const [wallet, store, { domain }] = [await contractWallet(), memoryStore(), chain];
    const host = account("referee").address;
    const standing = await standingKey(store, wallet, { domain, host, nowMs: startAtMs, deploy: send });
    const empty = await emptyHistory({}, domain);
    const terms = { ...empty.terms, black: { wallet: standing.wallet, key: standing.key } };
    const black = await signTermsWithKey(store, { ...standing, signature: "0x" }, domain, terms);
    const history = {
      ...empty,
      terms,
      signatures: { black, white: await signTerms(account("white wallet"), domain, terms) },
    };

    await expect(verifyHistory(history, { chain: chain.node })).rejects.toMatchObject({ code: "bad_signature" });
    await send(registerCall(domain, standing));
    await withdraw(wallet.address);
    await verifyHistory(history, { chain: chain.node });
    await send(openCall(history));
    expect((await readGame(chain.node, domain, stateOf(history).id)).status).toBe("active");
  });
});

// This test is last, since it strikes the referee for good.
test("an invented Flag over a won game is contested, and its referee is struck once the win is rated", async () => {
  const matchmaker = account("matchmaker").address;
  const won = await resigned(await begin("E5", { matchmaker }), "white");
  expect(await isRated(chain.node, chain.domain, won.terms)).toBe(false);
  for (const member of [
    ["referee", won.terms.referee],
    ["matchmaker", matchmaker],
    ["preset", "turn-60"],
  ]) {
    await chain.command("registry", "allow", ...member, "--channel", chain.domain.verifyingContract);
  }
  const black = await sit(won, "black");
  await black.until(() => black.rated);
  const { sent, relay } = relayer();
  defend(black, relay);

  const head = { ...stateOf(won), seq: 9, result: { winner: "white", reason: 129, text: "W+T" } } as const;
  const attestation = await account("referee").signTypedData(message(chain.domain, "Attestation", attestationOf(head)));
  await send(
    declareCall({ head, states: [], history: { ...won, entries: [{ seq: 9, step: { kind: "flag" }, attestation }] } }),
  );
  await black.until(() => black.onChain?.epoch === 2 && black.evidence);
  await waitOut(black, "settled");
  await black.until(() => sent.includes("report") && !black.nextCall);
  expect(sent).toEqual(["submit", "resolve", "report"]);
  expect([black.outcome?.result.text, black.rated]).toEqual(["B+R", true]);
  expect(await isRated(chain.node, chain.domain, won.terms)).toBe(false);
});
