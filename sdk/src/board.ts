// The board: captures, no suicide, and who owns each point. A point is row × size + column, from the top left.
import { TachiaiError } from "./errors.js";
import { opponent, type Seat } from "./protocol.js";

/** The stones, row by row from the top left. */
export type Board = readonly (Seat | null)[];

const columns = "ABCDEFGHJKLMNOPQRST";

/** The GTP vertex of a board index: 0 is "A19" on 19×19. */
export function vertex(size: number, point: number): string {
  return `${columns.charAt(point % size)}${size - Math.floor(point / size)}`;
}

/** The board index of a GTP vertex, in either letter case. */
export function pointAt(size: number, name: string): number {
  const [, letter, digits] = /^([A-HJ-Z])([1-9]\d?)$/i.exec(name) ?? [];
  if (letter === undefined) {
    throw new TachiaiError("bad_request", `"${name}" is not a point; write a column and a row, such as "D4"`);
  }
  const column = columns.slice(0, size).indexOf(letter.toUpperCase());
  const row = size - Number(digits);
  if (column < 0 || row < 0) throw new TachiaiError("off_board", `${name} is off the ${size}-line board`);
  return row * size + column;
}

const sizeOf = (board: Board): number => Math.sqrt(board.length);

function neighbours(board: Board, point: number): number[] {
  const size = sizeOf(board);
  const around = [point - size, point + size];
  if (point % size > 0) around.push(point - 1);
  if (point % size < size - 1) around.push(point + 1);
  return around.filter((p) => p >= 0 && p < board.length);
}

/** The points joined to `point` that hold what it holds: a chain of stones, or an empty region. */
export function chainAt(board: Board, point: number): number[] {
  const chain = new Set([point]);
  for (const member of chain) {
    for (const next of neighbours(board, member)) if (board[next] === board[point]) chain.add(next);
  }
  return [...chain];
}

function touches(board: Board, points: number[], content: Seat | null): boolean {
  return points.some((point) => neighbours(board, point).some((next) => board[next] === content));
}

/** Places a stone and takes what it captures. Superko is the caller's, who knows the earlier boards. */
export function place(board: Board, seat: Seat, point: number): Board {
  const name = vertex(sizeOf(board), point);
  if (board[point] !== null) throw new TachiaiError("occupied", `${name} is occupied`);
  const next = [...board];
  next[point] = seat;
  for (const neighbour of neighbours(next, point)) {
    if (next[neighbour] !== opponent(seat)) continue;
    const chain = chainAt(next, neighbour);
    if (!touches(next, chain, null)) for (const stone of chain) next[stone] = null;
  }
  if (!touches(next, chainAt(next, point), null)) throw new TachiaiError("suicide", `${name} would be suicide`);
  return next;
}

/** A text that two boards share only if they are equal. */
export function position(board: Board): string {
  return board.map((stone) => stone?.[0] ?? ".").join("");
}

/** A proposal marks whole chains as dead. Under territory scoring it may also mark empty points as neutral. */
export function checkMarks(board: Board, marks: readonly number[], territory: boolean): void {
  const marked = new Set(marks);
  for (const point of marked) {
    const name = vertex(sizeOf(board), point);
    if (board[point] === null) {
      if (territory) continue;
      throw new TachiaiError("bad_proposal", `there is no stone at ${name}`);
    }
    if (neighbours(board, point).some((next) => board[next] === board[point] && !marked.has(next))) {
      throw new TachiaiError("bad_proposal", `the chain at ${name} is only partly dead; mark whole chains`);
    }
  }
}

/** Whose area each point is once the marked stones are off. A marked empty point is neutral, and nobody's. */
export function area(board: Board, marks: readonly number[] = []): Board {
  const alive = board.map((stone, point) => (marks.includes(point) ? null : stone));
  const owners = [...alive];
  const visited = new Set<number>();
  alive.forEach((stone, point) => {
    if (stone !== null || visited.has(point)) return;
    const region = chainAt(alive, point);
    const black = touches(alive, region, "black");
    const white = touches(alive, region, "white");
    for (const empty of region) {
      visited.add(empty);
      if (black !== white) owners[empty] = black ? "black" : "white";
    }
  });
  for (const point of marks) if (board[point] === null) owners[point] = null;
  return owners;
}
