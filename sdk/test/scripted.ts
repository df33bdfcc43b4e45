// Signed histories written by a test, which holds every key.
import { keccak256, stringToHex } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import { apply, createTerms, signTerms } from "../src/index.js";
import type { Domain, Entry, History, Stamp, State, Step, TermsOptions } from "../src/index.js";
import { replay } from "../src/live/checked.js";
import { message } from "../src/messages.js";
import { attestationOf, stepMessage } from "../src/verify.js";

export const secret = (name: string) => keccak256(stringToHex(`tachiai test ${name}`));
export const account = (name: string) => privateKeyToAccount(secret(name));

const channel = "0x00000000000000000000000000000000000000c2";
export const domain: Domain = { name: "Tachiai", version: "1", chainId: 1, verifyingContract: channel };
export const startAtMs = 1_800_000_000_000;

export const seated = (seat: string) => ({
  wallet: account(`${seat} wallet`).address,
  key: account(`${seat} key`).address,
});

export async function emptyHistory(options: Partial<TermsOptions> = {}, on = domain): Promise<History> {
  const referee = account("referee").address;
  const terms = createTerms({
    black: seated("black"),
    white: seated("white"),
    referee,
    size: 9,
    startAtMs,
    ...options,
  });
  const sign = (name: string) => signTerms(account(name), on, terms);
  const signatures = {
    black: await sign("black wallet"),
    white: await sign("white wallet"),
    ...(options.matchmaker && { matchmaker: await sign("matchmaker") }),
  };
  return { version: 1, domain: on, terms, signatures, entries: [] };
}

export function stateOf(history: History): State {
  return replay(history).head;
}

/** Stamps a step `afterMs` after the last one. With null, it is a step forced on chain. */
export async function extend(
  history: History,
  step: Step,
  afterMs: number | null = 1000,
  referee = account("referee"),
): Promise<History> {
  const before = stateOf(history);
  const stamp: Stamp | undefined =
    afterMs === null ? undefined : { atMs: (before.clocks.atMs || startAtMs) + afterMs, refundMs: 0, pauseMs: 0 };
  const after = apply(before, step, stamp);
  const entry: Entry = { seq: after.seq, step };
  if ("seat" in step) entry.signature = await account(`${step.seat} key`).signTypedData(stepMessage(after));
  if (stamp) {
    entry.stamp = stamp;
    entry.attestation = await referee.signTypedData(message(after.domain, "Attestation", attestationOf(after)));
  }
  return { ...history, entries: [...history.entries, entry] };
}

/** Plays moves such as "E5 pass C3!", where "!" marks one that is forced on chain. */
export async function play(history: History, moves: string, afterMs = 1000): Promise<History> {
  for (const move of moves.split(" ")) {
    const [seat, point] = [stateOf(history).due ?? "black", move.replace("!", "")];
    const step: Step = point === "pass" ? { seat, kind: "pass" } : { seat, kind: "play", point };
    history = await extend(history, step, move.endsWith("!") ? null : afterMs);
  }
  return history;
}
