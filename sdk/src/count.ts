// The count at the end of a game, by area or by territory.
import { area, type Board } from "./board.js";
import { opponent, type Seat } from "./protocol.js";
import type { State } from "./state.js";

export interface SeatCount {
  /**
   * What decides the game, with White's komi. By area it is `territory` and `stones`. By territory it is `territory`
   * and `prisoners` until a resume; after one, stones cost nothing and the button may cost a point.
   */
  score: number;
  /** The points that the seat surrounds, those under dead stones included. */
  territory: number;
  /** Its living stones. */
  stones: number;
  /** The stones that it has captured, and the opponent's dead ones. */
  prisoners: number;
}

export interface Count extends Record<Seat, SeatCount> {
  /** Whose each point is. */
  owners: Board;
  /** Black's score less White's. */
  lead: number;
}

/** Counts a position with these dead stones and neutral points, which are indexes into the board. */
export function count(state: State, marks: readonly number[] = state.proposal ?? []): Count {
  const { board, terms } = state;
  const owners = area(board, marks);
  const marked = new Set(marks);
  const points = (holds: (point: number) => boolean): number => board.filter((_, point) => holds(point)).length;
  const taken = (seat: Seat): number =>
    state.prisoners[seat] + points((point) => board[point] === opponent(seat) && marked.has(point));

  function countFor(seat: Seat): SeatCount {
    const owned = points((point) => owners[point] === seat);
    const stones = points((point) => board[point] === seat && !marked.has(point));
    let score = owned + (seat === "white" ? terms.board.komiHalves / 2 : 0);
    if (terms.board.territory) {
      score -= state.played[seat] + (seat === state.proposer && state.button === opponent(seat) ? 1 : 0);
      // Adding all prisoners to both scores leaves the lead as it is, and gives the figures that players know.
      score += taken("black") + taken("white");
    }
    return { score, territory: owned - stones, stones, prisoners: taken(seat) };
  }

  const [black, white] = [countFor("black"), countFor("white")];
  return { owners, black, white, lead: black.score - white.score };
}
