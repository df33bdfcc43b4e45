// Checking signatures, on top of the rules and clocks that `apply` checks.
import type { Hex } from "viem";
import { TachiaiError } from "./errors.js";
import { isPlayerStep } from "./hashes.js";
import { isSignedBy, isZero, message, winnerCode, type Message } from "./messages.js";
import { seats, type Clocks, type Entry, type History, type Result, type Seat } from "./protocol.js";
import { apply, begin, type State } from "./state.js";
import { termsMessage } from "./terms.js";
import { checkWallet, type WalletOptions } from "./wallets.js";

export interface VerifyOptions extends WalletOptions {
  /**
   * Accepts a history as the chain's logs hold it, with no more than each
   * seat's last signature and the last attestation, which cover the rest.
   */
  sparse?: boolean;
}

/** What a referee signs after each entry. */
export interface Attestation {
  game: Hex;
  seq: number;
  forced: number;
  line: Hex;
  transcript: Hex;
  clocks: Clocks;
  winner: number;
  reason: number;
}

export function attestationOf({ id, seq, forced, line, transcript, clocks, result }: State): Attestation {
  return {
    game: id,
    seq,
    forced,
    line,
    transcript,
    clocks,
    winner: winnerCode(result?.winner ?? null),
    reason: result?.reason ?? 0,
  };
}

/** The message that signs the step which led to `after`. */
export const stepMessage = (after: State): Message =>
  message(after.domain, "Step", { game: after.id, line: after.line });

export function approvalMessage({ domain, id, line }: State, { winner, reason }: Result): Message {
  return message(domain, "Approval", { game: id, line, winner: winnerCode(winner), reason });
}

/** Whether a value read from JSON has a history's parts. What is in them is not looked at. */
export function isHistory(value: unknown): value is History {
  const { domain, terms, signatures, entries } = (value ?? {}) as Partial<History>;
  const parts = [domain, signatures, terms?.black, terms?.white, terms?.board, terms?.clock];
  return (
    parts.every((part) => typeof part === "object" && Boolean(part)) && Array.isArray(entries) && entries.every(Boolean)
  );
}

/** Checks a history's terms and their signatures. Returns the seats whose signatures only the chain can check. */
export async function verifyTerms(history: History, options: WalletOptions): Promise<Seat[]> {
  if (!isHistory(history)) throw new TachiaiError("bad_request", "this is not a game's history");
  const { version, domain, terms, signatures } = history;
  if (version !== 1) {
    throw new TachiaiError("bad_request", `this SDK reads histories of version 1, not ${version}`);
  }
  begin(domain, terms);
  const unchecked: Seat[] = [];
  for (const seat of seats) if (!(await checkWallet(history, seat, signatures[seat], options))) unchecked.push(seat);
  if (isZero(terms.matchmaker)) {
    if (signatures.matchmaker) throw new TachiaiError("bad_signature", "a matchmaker signed terms that name none");
  } else if (!(await isSignedBy(terms.matchmaker, termsMessage(domain, terms), signatures.matchmaker))) {
    throw new TachiaiError("bad_signature", "the matchmaker did not sign the terms");
  }
  return unchecked;
}

export function refuseUnchecked([seat]: readonly Seat[]): void {
  if (!seat) return;
  const hint = "if it is a contract wallet, pass the option chain, or verifyHash";
  throw new TachiaiError("bad_signature", `${seat}'s wallet did not sign the terms with a plain key; ${hint}`);
}

/** Which of an entry's signatures may be missing, because a later one covers it. */
interface Covered {
  signature?: boolean;
  attestation?: boolean;
}

/** Checks one entry's rules, clock and signatures. Its errors name the entry's `seq`. */
export async function verifyEntry(state: State, entry: Entry, covered: Covered = {}): Promise<State> {
  const seq = state.seq + 1;
  try {
    if (entry.seq !== seq) throw new TachiaiError("bad_request", `it is numbered ${entry.seq}`);
    const next = apply(state, entry.step, entry.stamp);
    await verifySignatures(next, entry, covered);
    return next;
  } catch (cause) {
    const code = cause instanceof TachiaiError ? cause.code : "bad_request";
    const why = cause instanceof TachiaiError ? cause.message : "it is malformed";
    throw new TachiaiError(code, `entry ${seq}: ${why}`, { seq, cause });
  }
}

async function verifySignatures(after: State, entry: Entry, covered: Covered): Promise<void> {
  const { step, signature, stamp, attestation } = entry;
  const { domain, terms } = after;
  if (isPlayerStep(step)) {
    const excused = signature === undefined && covered.signature;
    if (!excused && !(await isSignedBy(terms[step.seat].key, stepMessage(after), signature))) {
      throw new TachiaiError("bad_signature", `${step.seat}'s key did not sign this step`);
    }
  } else if (signature !== undefined) {
    throw new TachiaiError("bad_signature", "a referee's step has no player's signature");
  }
  if (stamp) {
    const excused = attestation === undefined && covered.attestation;
    if (
      !excused &&
      !(await isSignedBy(terms.referee, message(domain, "Attestation", attestationOf(after)), attestation))
    ) {
      throw new TachiaiError("bad_attestation", "the referee did not attest this stamp and these clocks");
    }
  } else if (attestation !== undefined) {
    throw new TachiaiError("bad_attestation", "an unstamped entry has no attestation");
  }
}

export function coveredIn(entries: readonly Entry[], entry: Entry): Covered {
  const seatOf = ({ step }: Entry) => (isPlayerStep(step) ? step.seat : null);
  return {
    signature: entry !== entries.findLast((other) => seatOf(other) === seatOf(entry)),
    attestation: entry !== entries.findLast((other) => other.stamp),
  };
}

/** Checks the entries and approvals, and returns every state: the one before any entry, then one for each. */
export async function verifyStates(history: History, options: { sparse?: boolean }): Promise<[State, ...State[]]> {
  let state = begin(history.domain, history.terms);
  const states: [State, ...State[]] = [state];
  const { entries } = history;
  for (const entry of entries) {
    state = await verifyEntry(state, entry, options.sparse ? coveredIn(entries, entry) : {});
    states.push(state);
  }
  for (const seat of seats) {
    const approval = history.approvals?.[seat];
    if (approval === undefined) continue;
    if (!state.result || !(await isSignedBy(state.terms[seat].key, approvalMessage(state, state.result), approval))) {
      throw new TachiaiError("bad_signature", `${seat}'s approval is not of this result`);
    }
  }
  return states;
}

/**
 * Checks every signature, rule and clock of a history, with no keeper or
 * chain, and returns its last state. The error names the first bad entry.
 */
export async function verifyHistory(history: History, options: VerifyOptions = {}): Promise<State> {
  refuseUnchecked(await verifyTerms(history, options));
  const states = await verifyStates(history, options);
  return states.at(-1) ?? states[0];
}
