// A checked history with each of its states.
import type { Hex } from "viem";
import { TachiaiError } from "./errors.js";
import { isSignedBy, sameHex } from "./messages.js";
import { seats, type Entry, type History } from "./protocol.js";
import type { State } from "./state.js";
import { approvalMessage, coveredIn, verifyEntry, verifyStates, type VerifyOptions } from "./verify.js";

export interface Ledger {
  history: History;
  /** Indexed by seq. */
  states: readonly State[];
  head: State;
}

export async function openLedger(history: History, id: Hex, { verifyHash }: VerifyOptions): Promise<Ledger> {
  // What a keeper learned from the chain has only the signatures that the chain needed.
  const states = await verifyStates(history, { verifyHash, sparse: true });
  if (!sameHex(states[0].id, id)) throw new TachiaiError("bad_signature", "these are not the terms of this game");
  return { history, states, head: states.at(-1) ?? states[0] };
}

/**
 * Opens a history that was checked before it was saved. The last signatures
 * cover the rest, and checking only those spares a player whose clock is running.
 */
export async function reopenLedger(history: History, id: Hex, options: VerifyOptions): Promise<Ledger> {
  const entries = history.entries.map((entry) => {
    const covered = coveredIn(history.entries, entry);
    return {
      ...entry,
      ...(covered.signature && { signature: undefined }),
      ...(covered.attestation && { attestation: undefined }),
    };
  });
  return { ...(await openLedger({ ...history, entries }, id, options)), history };
}

/** Checks the next entry. Only the protocol's fields are kept, not what a keeper adds to a live one. */
export async function append(ledger: Ledger, { seq, step, signature, stamp, attestation }: Entry): Promise<Ledger> {
  const entry = {
    seq,
    step,
    ...(signature && { signature }),
    ...(stamp && { stamp }),
    ...(attestation && { attestation }),
  };
  const head = await verifyEntry(ledger.head, entry);
  const history = { ...ledger.history, entries: [...ledger.history.entries, entry] };
  return { history, states: [...ledger.states, head], head };
}

/** Adds the approvals that are of this history's result. */
export async function withApprovals(ledger: Ledger, offered: History["approvals"]): Promise<Ledger> {
  const { head } = ledger;
  for (const seat of seats) {
    const { approvals } = ledger.history;
    if (!head.result || approvals?.[seat]) continue;
    if (await isSignedBy(head.terms[seat].key, approvalMessage(head, head.result), offered?.[seat])) {
      ledger = { ...ledger, history: { ...ledger.history, approvals: { ...approvals, [seat]: offered?.[seat] } } };
    }
  }
  return ledger;
}

export function holds(history: History, entry: Entry): boolean {
  const held = history.entries[entry.seq - 1];
  const content = ({ step, signature, stamp, attestation }: Entry) =>
    JSON.stringify([step, signature, stamp, attestation]);
  return held !== undefined && content(held) === content(entry);
}

/** Whether `ledger` is `other` or goes on from it. */
export function continues(ledger: Ledger, other: Ledger): boolean {
  return ledger.states[other.head.seq]?.transcript === other.head.transcript;
}
