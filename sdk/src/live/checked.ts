// A checked history with each of its states.
import { isSignedBy, sameHex } from "../messages.js";
import { seats, type Entry, type History } from "../protocol.js";
import { apply, begin, type State } from "../state.js";
import { isRanked } from "../terms.js";
import { approvalMessage, coveredIn, verifyEntry } from "../verify.js";
import type { Hex } from "viem";

export interface Checked {
  history: History;
  /** Indexed by seq. */
  states: readonly State[];
  head: State;
}

/** Applies the rules and clocks alone, to a history whose signatures have been checked already. */
export function replay(history: History): Checked {
  let head = begin(history.domain, history.terms);
  const states = [head];
  for (const { step, stamp } of history.entries) {
    head = apply(head, step, stamp);
    states.push(head);
  }
  return { history, states, head };
}

/** The first `seq` entries. */
export function upTo(checked: Checked, seq: number): Checked {
  const head = checked.states[seq];
  if (!head || head === checked.head) return checked;
  const { version, domain, terms, signatures, entries } = checked.history;
  const history = { version, domain, terms, signatures, entries: entries.slice(0, seq) };
  return { history, states: checked.states.slice(0, seq + 1), head };
}

/** Keeps only the protocol's fields, not what a keeper adds to a live entry. */
function plain({ seq, step, signature, stamp, attestation }: Entry): Entry {
  return { seq, step, ...(signature && { signature }), ...(stamp && { stamp }), ...(attestation && { attestation }) };
}

/** Whether an entry has each signature that its kind takes. */
export function isFullySigned({ step, signature, stamp, attestation }: Entry): boolean {
  return (!("seat" in step) || signature !== undefined) && (!stamp || attestation !== undefined);
}

/**
 * Checks other entries of the same game. Those that `base` has are not checked again, which spares a player whose
 * clock is running. A signature may be missing if a later one covers it, as in a history from the chain's logs.
 */
export async function checkEntries(base: Checked, offered: Pick<History, "entries" | "approvals">): Promise<Checked> {
  const shared = sharedLength(base.history.entries, offered.entries);
  const start = upTo(base, 0);
  const entries: Entry[] = [];
  const states = [start.head];
  let { head } = start;
  for (const [i, entry] of offered.entries.entries()) {
    const [held, after] = [base.history.entries[i], base.states[i + 1]];
    if (i < shared && held && after && isFullySigned(held)) {
      head = after;
      entries.push(held);
    } else {
      head = await verifyEntry(head, entry, coveredIn(offered.entries, entry));
      entries.push(plain(entry));
    }
    states.push(head);
  }
  return withApprovals({ history: { ...start.history, entries }, states, head }, offered.approvals);
}

/**
 * Opens a history that was checked before it was saved. The last signatures
 * cover the rest, and checking only those spares a player whose clock is running.
 */
export async function reopen(history: History): Promise<Checked> {
  const entries = history.entries.map((entry) => {
    const covered = coveredIn(history.entries, entry);
    return {
      ...entry,
      ...(covered.signature && { signature: undefined }),
      ...(covered.attestation && { attestation: undefined }),
    };
  });
  return { ...(await checkEntries(replay({ ...history, entries: [] }), { entries })), history };
}

/** Checks the next entry. */
export async function append({ history, states, head: before }: Checked, entry: Entry): Promise<Checked> {
  const head = await verifyEntry(before, entry);
  return { history: { ...history, entries: [...history.entries, plain(entry)] }, states: [...states, head], head };
}

/** Adds the approvals that are of this history's result. */
export async function withApprovals(checked: Checked, offered: History["approvals"]): Promise<Checked> {
  const { head } = checked;
  for (const seat of seats) {
    const { approvals } = checked.history;
    if (!head.result || approvals?.[seat]) continue;
    if (await isSignedBy(head.terms[seat].key, approvalMessage(head, head.result), offered?.[seat])) {
      checked = { ...checked, history: { ...checked.history, approvals: { ...approvals, [seat]: offered?.[seat] } } };
    }
  }
  return checked;
}

/** A text that two entries share only if they have the same place, step and stamp. */
function content(entry: Entry | undefined): string {
  // A keeper's entry may be malformed, and is compared before it is checked.
  const step = (entry?.step ?? {}) as Partial<Record<string, unknown>>;
  const marks = Array.isArray(step.dead) ? step.dead.map(String).sort().join() : "";
  const { atMs, refundMs, pauseMs } = entry?.stamp ?? {};
  return JSON.stringify([entry?.seq, step.kind, step.seat, step.point, marks, atMs, refundMs, pauseMs]).toUpperCase();
}

/** How many entries two histories begin with alike. */
export function sharedLength(a: readonly Entry[], b: readonly Entry[]): number {
  const first = a.findIndex((entry, i) => content(entry) !== content(b[i]));
  return first < 0 ? a.length : first;
}

export function holds(history: History, entry: Entry): boolean {
  const held = history.entries[entry.seq - 1];
  if (!held || content(held) !== content(entry)) return false;
  // The same step and stamp on another branch would be signed otherwise.
  const agree = (a?: Hex, b?: Hex): boolean => !a || !b || sameHex(a, b);
  return agree(held.signature, entry.signature) && agree(held.attestation, entry.attestation);
}

/** A history named by its length and its hash. */
export interface Position {
  seq: number;
  transcript: Hex;
}

/** Whether a history is at that position or goes on from it. */
export function passesThrough({ states }: Checked, { seq, transcript }: Position): boolean {
  const state = states[seq];
  return state !== undefined && sameHex(state.transcript, transcript);
}

/** The steps of a ranked game that claim to have been forced on chain, after entry `seq`. */
export function unstampedAfter({ history, head }: Checked, seq: number): Entry[] {
  return isRanked(head.terms) ? history.entries.slice(seq).filter((entry) => !entry.stamp) : [];
}
