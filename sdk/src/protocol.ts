// The protocol's records, exactly as they are written in JSON.
import type { Address, Hex } from "viem";

export type Seat = "black" | "white";

/** The EIP-712 domain: the chain and the channel contract that a game settles on. */
export interface Domain {
  name: string;
  version: string;
  chainId: number;
  verifyingContract: Address;
}

/** A stage with `moves` 0 is a bank of time; any other is a quota of moves. */
export interface Stage {
  timeMs: number;
  incrementMs: number;
  capMs: number;
  moves: number;
  periods: number;
}

export interface Clock {
  stages: readonly Stage[];
  delayMs: number;
  scoringMs: number;
  lagGainMs: number;
}

export interface Terms {
  black: { wallet: Address; key: Address };
  white: { wallet: Address; key: Address };
  /** The zero address in a casual game. */
  referee: Address;
  /** The zero address in an unrated game. */
  matchmaker: Address;
  /** `territory` is true for territory scoring, and absent or false for area scoring. */
  board: { size: number; handicap: number; komiHalves: number; territory?: boolean };
  clock: Clock;
  startAtMs: number;
  responseWindowS: number;
  salt: Hex;
}

export interface Signatures {
  black: Hex;
  white: Hex;
  matchmaker?: Hex;
}

/** Points are GTP vertices, such as "Q16". Under territory scoring, an empty point in `dead` is neutral. */
export type PlayerStep =
  | { seat: Seat; kind: "play"; point: string }
  | { seat: Seat; kind: "propose"; dead?: readonly string[] }
  | { seat: Seat; kind: "pass" | "accept" | "resume" | "resign" };

export type Step = PlayerStep | { kind: "start" | "flag" | "abort" };

export interface Stamp {
  atMs: number;
  refundMs: number;
  pauseMs: number;
}

export interface Entry {
  seq: number;
  step: Step;
  signature?: Hex;
  stamp?: Stamp;
  /** The referee's signature on the state after this entry. */
  attestation?: Hex;
}

export interface History {
  version: number;
  domain: Domain;
  terms: Terms;
  signatures: Signatures;
  entries: readonly Entry[];
  approvals?: { black?: Hex; white?: Hex };
}

export interface SeatClock {
  stage: number;
  remainingMs: number;
  moves: number;
  periods: number;
  quotaMs: number;
}

export interface Clocks {
  black: SeatClock;
  white: SeatClock;
  /** What the due seat has used of its turn, up to `atMs`. */
  usedMs: number;
  /** The last stamp, or 0 on a stopped clock. */
  atMs: number;
  startedAtMs: number;
}

export interface Result {
  winner: Seat | null;
  /** One of `reasons`. */
  reason: number;
  /** As in SGF: "B+3.5", "W+R", "B+T", "0", "Void". */
  text: string;
}

/** A call of a contract. Any account may send it, since the signatures inside it carry the authority. */
export interface Transaction {
  /** The function that `data` calls, such as "submit". */
  name: string;
  chainId: number;
  to: Address;
  data: Hex;
}

/** Why a game ended. */
export const reasons = {
  agreedCount: 1,
  playedOut: 2,
  moveLimit: 3,
  resignation: 128,
  time: 129,
  abandonment: 130,
  void: 131,
} as const;

export const seats = ["black", "white"] as const;

export function opponent(seat: Seat): Seat {
  return seat === "black" ? "white" : "black";
}

/** The step that plays a point, such as "Q16", or "pass". */
export function moveOf(seat: Seat, move: string): PlayerStep {
  return move.toLowerCase() === "pass" ? { seat, kind: "pass" } : { seat, kind: "play", point: move };
}

const endings: Record<number, string> = { [reasons.resignation]: "R", [reasons.time]: "T", [reasons.abandonment]: "F" };

/** A result with its text. The chain records no `margin`, so a count that it reports reads "B+". */
export function resultOf(winner: Seat | null, reason: number, margin?: number): Result {
  if (winner === null) return { winner, reason, text: reason === reasons.void ? "Void" : "0" };
  return { winner, reason, text: `${winner === "black" ? "B" : "W"}+${endings[reason] ?? margin ?? ""}` };
}

/** Whether two results name the same winner for the same reason. */
export const sameResult = (a: Result, b: Result): boolean => a.winner === b.winner && a.reason === b.reason;
