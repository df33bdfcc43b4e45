// What a keeper answers. It is the keeper's word: only a history can be checked.
import type { Address, Hex } from "viem";
import type { Clock, Clocks, Domain, Entry, Result, Seat, Signatures, Terms } from "./protocol.js";

export interface Info {
  region: string;
  referee: Address;
  /** Old keys that only finish their games. */
  retiring: Address[];
  domain: Domain;
  /** 2, or 1 on the first channel, which takes neither territory scoring nor standing keys. */
  channelRevision: number;
  nowMs: number;
  presets: { name: string; id: Hex; clock: Clock }[];
  /** Whether unrated games may use any valid clock. */
  anyClock: boolean;
  minResponseWindowS: number;
  capacity: { games: number; maxGames: number };
  peers: { region: string; url: string; referee: Address }[];
  /** Under `keeper dev`, the opponent that `POST /dev/games` seats as White. */
  bot?: Terms["white"];
}

/** The due seat's time on the keeper's clock. */
export interface Timing {
  seq: number;
  nowMs: number;
  /** The last instant in time, with no refund; null unless a clock is running. */
  deadlineMs: number | null;
  /** How much of the time since the last stamp is not charged. */
  pauseMs: number;
  /** Present while a pause lasts. */
  pausedUntilMs?: number;
}

export interface Game extends Timing {
  id: Hex;
  domain: Domain;
  terms: Terms;
  signatures: Signatures;
  status: "live" | "on_chain" | "frozen" | "finished";
  /** Set if another keeper referees the game. */
  mirror?: boolean;
  /** Set while the keeper doubts that its store is current. It takes no steps and charges no time. */
  held?: boolean;
  /** Set while the keeper wants both seats to confirm `transcript`. A `Player` does so unasked. */
  confirm?: { nonce: Hex; seats: Seat[] | null };
  line: Hex;
  transcript: Hex;
  phase: "play" | "scoring" | "over";
  due: Seat | null;
  /** Rows from the top: X black, O white, . empty. */
  board: string[];
  moves: number;
  passes: number;
  resumed: boolean;
  proposal: string[] | null;
  /** The stones that each seat has captured. */
  prisoners: Record<Seat, number>;
  clocks: Clocks;
  /** The chain's result once the game is settled, else the history's. */
  result: Result | null;
  approvals?: { black?: Hex; white?: Hex };
  settlement: Settlement;
}

export interface Settlement {
  /** "none" on a keeper that has no chain. */
  status: "none" | "unopened" | "active" | "dispute" | "forced" | "settled";
  epoch: number;
  /** The end of the response window, in the chain's time. */
  deadlineMs?: number;
  acknowledged?: boolean;
  overdue?: boolean;
  /** The dispute's candidate is a Flag that the referee declared, with no replay. */
  declared?: boolean;
  anchor?: { seq: number; transcript: Hex };
  /** The best history that a dispute has seen. */
  candidate?: { seq: number; transcript: Hex; support: number; finished: boolean };
  /** The settlement is mined, and is waiting for its confirmations. */
  settling?: boolean;
  result?: Result;
  rated?: boolean;
  /** The transaction that settled the game. */
  tx?: Hex;
  /** Present while the keeper cannot see the chain: when it last could. The rest may be out of date. */
  blindSinceMs?: number;
}

/** A settlement, with the transaction that takes it further if there is one. Anyone may send it. */
export interface NextCall extends Settlement {
  call?: string;
  to?: Address;
  data?: Hex;
  notBeforeMs?: number;
}

/** An entry whose seq the reader holds replaces that entry and all after it: forced play has cut a branch off. */
export type KeeperEvent =
  | { type: "game"; data: Game }
  | { type: "entry"; data: Entry & Pick<Game, "line" | "due" | "clocks" | "deadlineMs" | "result"> & { game: Hex } }
  | { type: "clock"; data: Timing & { game: Hex } };

/** A row of the results feed. */
export interface GameResult {
  cursor: string;
  game: Hex;
  /**
   * A game is first "finished". Then it is "settled", and the chain's word is final; or it is "unsettled", if this
   * keeper will not settle it, though anyone else still may. "reverted" withdraws a "settled" row after a deep reorg.
   */
  type: "finished" | "settled" | "unsettled" | "reverted";
  /** Why no "settled" row will come: "no_chain" in a "finished" row, or a reason such as "no_account" in an "unsettled" one. */
  why?: string;
  terms: Terms;
  result: Result;
  moves: number;
  startedAtMs: number;
  rated: boolean;
  /** Set if a flag fell during scoring. */
  inScoring?: boolean;
}
