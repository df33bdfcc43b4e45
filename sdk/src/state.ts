// A game's state, and the one pure function that applies an entry to it.
import type { Hex } from "viem";
import { checkMarks, place, pointAt, position, type Board } from "./board.js";
import { initialClock, spend } from "./clock.js";
import { count } from "./count.js";
import { isWithin, TachiaiError } from "./errors.js";
import { checkShape, isPlayerStep, link, nextLine, nextTranscript } from "./hashes.js";
import { opponent, reasons, resultOf } from "./protocol.js";
import type { Clocks, Domain, Result, Seat, Stamp, Step, Terms } from "./protocol.js";
import { checkTerms, gameId, isRanked } from "./terms.js";

/** A game after some entries. It is never changed: `apply` makes the next one. */
export interface State {
  readonly id: Hex;
  readonly domain: Domain;
  readonly terms: Terms;
  readonly seq: number;
  /** How many steps of a ranked game were forced on chain. */
  readonly forced: number;
  readonly line: Hex;
  readonly transcript: Hex;
  readonly phase: "play" | "scoring" | "over";
  /** The seat to act, or null once the game is over. */
  readonly due: Seat | null;
  /** After a count it still shows the dead stones, which `proposal` lists. */
  readonly board: Board;
  /** Stones and passes. */
  readonly moves: number;
  /** Passes in a row. */
  readonly passes: number;
  readonly resumed: boolean;
  /** The proposed dead stones and neutral points, as indexes into `board`; null until a proposal, and after a resume. */
  readonly proposal: readonly number[] | null;
  /** The seat that was due when scoring opened; null until then. */
  readonly proposer: Seat | null;
  /** Under territory scoring, the seat that made the first pass after a resume. */
  readonly button: Seat | null;
  /** The stones that each seat has captured in play. */
  readonly prisoners: Readonly<Record<Seat, number>>;
  readonly clocks: Clocks;
  readonly result: Result | null;
  /** @internal Every board so far, for superko. */
  readonly positions: readonly string[];
  /** @internal The stones that each seat played before any resume. Under territory scoring, each costs a point. */
  readonly played: Readonly<Record<Seat, number>>;
}

type Live = State & { due: Seat };

const stonesOf = (board: Board, seat: Seat): number => board.filter((stone) => stone === seat).length;

const isLive = (state: State): state is Live => state.due !== null;

/** The state before any entry. Throws `invalid_terms`. */
export function begin(domain: Domain, terms: Terms): State {
  if (domain.name !== "Tachiai" || domain.version !== "1") {
    throw new TachiaiError("invalid_terms", 'the domain needs the name "Tachiai" and the version "1"');
  }
  checkTerms(terms);
  const id = gameId(domain, terms);
  const board = new Array<null>(terms.board.size ** 2).fill(null);
  const clock = initialClock(terms.clock);
  return {
    id,
    domain,
    terms,
    seq: 0,
    forced: 0,
    line: id,
    transcript: id,
    phase: "play",
    due: "black",
    board,
    moves: 0,
    passes: 0,
    resumed: false,
    proposal: null,
    proposer: null,
    button: null,
    prisoners: { black: 0, white: 0 },
    played: { black: 0, white: 0 },
    clocks: { black: clock, white: clock, usedMs: 0, atMs: 0, startedAtMs: 0 },
    result: null,
    positions: [position(board)],
  };
}

/**
 * Applies a step by the rules and the clock, or throws the code that a keeper
 * would answer with. It looks at no signature. With no stamp, it tells whether
 * a player's step is legal.
 */
export function apply(state: State, step: Step, stamp?: Stamp): State {
  checkShape(step);
  const line = nextLine(state.line, state.terms.board.size, step);
  if (!isLive(state)) throw new TachiaiError("game_over", "the game is over");
  if (isPlayerStep(step) && step.kind !== "resign" && step.seat !== state.due) {
    throw new TachiaiError("not_your_turn", `it is ${state.due}'s turn`);
  }
  const ranked = isRanked(state.terms);
  if (stamp && !ranked) throw new TachiaiError("bad_stamp", "a casual game has no stamps");
  if (!stamp && !isPlayerStep(step)) throw new TachiaiError("bad_stamp", `a ${step.kind} step needs a referee's stamp`);

  let clocks = stamp ? charge(state, step, stamp) : { ...state.clocks, atMs: 0 };
  const next = act(state, step);
  if (ranked && !next.result && next.due !== state.due) {
    clocks = { ...clocks, [state.due]: spend(state.terms.clock, clocks[state.due], clocks.usedMs), usedMs: 0 };
  }
  const transcript = nextTranscript(state.transcript, link(line, step, stamp));
  return { ...next, seq: state.seq + 1, forced: state.forced + (ranked && !stamp ? 1 : 0), line, transcript, clocks };
}

/** What the due seat has used of its turn, once `chargedMs` more have passed since the last stamp. */
export function usedAfter(state: State, chargedMs: number): number {
  const freeMs = state.phase === "scoring" ? state.terms.clock.scoringMs : 0;
  return state.clocks.usedMs + Math.max(0, chargedMs - freeMs);
}

function charge(state: Live, step: Step, { atMs, refundMs, pauseMs }: Stamp): Clocks {
  const { clocks, due } = state;
  const { clock } = state.terms;
  const intervalMs = clocks.atMs === 0 ? 0 : atMs - clocks.atMs;
  const need = (holds: boolean, what: string): void => {
    if (!holds) throw new TachiaiError("bad_stamp", what);
  };
  need(isWithin(atMs, 1, 2 ** 48 - 1), "the stamp's time is out of range");
  need(intervalMs >= 0, "the stamp is earlier than the one before it");
  need(isWithin(refundMs, 0, clocks[due].quotaMs), "the refund is over the seat's quota");
  need(isWithin(pauseMs, 0, intervalMs - refundMs), "the refund and the pause are longer than the time that passed");
  need(step.kind !== "start" || clocks.atMs === 0, "the clock is running already");

  const usedMs = usedAfter(state, intervalMs - refundMs - pauseMs);
  const inTime = spend(clock, clocks[due], usedMs) !== undefined;
  if (step.kind === "flag" && inTime) throw new TachiaiError("early_flag", `${due} was flagged with time left`);
  if (step.kind !== "flag" && !inTime) throw new TachiaiError("out_of_time", `${due} is out of time`);

  let { quotaMs } = clocks[due];
  if (isPlayerStep(step) && step.seat === due) {
    quotaMs = Math.min(quotaMs + clock.lagGainMs - refundMs, 7 * clock.lagGainMs);
  }
  return { ...clocks, [due]: { ...clocks[due], quotaMs }, usedMs, atMs, startedAtMs: clocks.startedAtMs || atMs };
}

function act(state: Live, step: Step): State {
  const { due, phase, proposal } = state;
  const { size, handicap, territory = false } = state.terms.board;
  const need = (holds: boolean, what: string): void => {
    if (!holds) throw new TachiaiError("wrong_phase", what);
  };
  switch (step.kind) {
    case "play": {
      need(phase === "play", "the game is being scored; resume it to play on");
      const board = place(state.board, due, pointAt(size, step.point));
      const reached = position(board);
      if (state.positions.includes(reached)) {
        throw new TachiaiError("superko", `${step.point} would repeat an earlier position`);
      }
      const captured = stonesOf(state.board, opponent(due)) - stonesOf(board, opponent(due));
      return moved({
        ...state,
        board,
        positions: [...state.positions, reached],
        passes: 0,
        prisoners: { ...state.prisoners, [due]: state.prisoners[due] + captured },
        played: state.resumed ? state.played : { ...state.played, [due]: state.played[due] + 1 },
      });
    }
    case "pass":
      need(phase === "play", "the game is being scored; resume it to play on");
      need(state.moves >= handicap, "Black may not pass while placing the handicap");
      // The button is a move, but not one of the two passes that end the game.
      if (territory && state.resumed && !state.button) return moved({ ...state, button: due });
      return moved({ ...state, passes: state.passes + 1 });
    case "propose": {
      need(phase === "scoring" && !proposal, "dead stones are proposed once, after two passes");
      const marks = [...new Set(step.dead?.map((name) => pointAt(size, name)))].sort((a, b) => a - b);
      checkMarks(state.board, marks, territory);
      return { ...state, proposal: marks, due: opponent(due) };
    }
    case "accept":
      need(proposal !== null, "there is no proposal to accept");
      return counted(state, reasons.agreedCount);
    case "resume":
      need(phase === "scoring", "only a game that is being scored can resume");
      return { ...state, phase: "play", due: proposal ? opponent(due) : due, passes: 0, resumed: true, proposal: null };
    case "resign":
      return finished(state, resultOf(opponent(step.seat), reasons.resignation));
    case "start":
      return state;
    case "flag":
      return finished(state, resultOf(opponent(due), reasons.time));
    case "abort":
      need(state.moves <= Math.max(1, handicap), "a game cannot be aborted once White has moved");
      return finished(state, resultOf(null, reasons.void));
  }
}

function moved(state: Live): State {
  const moves = state.moves + 1;
  const next = { ...state, moves, due: moves < state.terms.board.handicap ? state.due : opponent(state.due) };
  if (next.passes === 2 && next.resumed) return counted(next, reasons.playedOut);
  if (next.passes === 2) return { ...next, phase: "scoring", proposer: next.due };
  return moves >= 3 * state.board.length ? counted(next, reasons.moveLimit) : next;
}

function counted(state: State, reason: number): State {
  const { lead } = count(state);
  if (lead === 0) return finished(state, resultOf(null, reason));
  return finished(state, resultOf(lead > 0 ? "black" : "white", reason, Math.abs(lead)));
}

function finished(state: State, result: Result): State {
  return { ...state, phase: "over", due: null, result };
}
