// A worker that guesses dead stones by random playouts, and finds the points that Japanese rules count for nobody.
import { guess, useFetch } from "@sabaki/deadstones";
import { area, chainAt, type Board } from "@tachiai/sdk";
import { territoryScoring } from "goscorer";

export interface Question {
  board: Board;
  territory: boolean;
  /** The dead stones, if the player has chosen them. */
  dead?: readonly number[] | undefined;
}

export interface Marks {
  dead: readonly number[];
  neutral: readonly number[];
}

useFetch("deadstones.wasm");

function rows<T>(points: T[]): T[][] {
  const size = Math.sqrt(points.length);
  return Array.from({ length: size }, (_, row) => points.slice(row * size, (row + 1) * size));
}

async function guessDead(board: Board): Promise<number[]> {
  const signs = rows(board.map((stone) => (stone === "black" ? 1 : stone === "white" ? -1 : 0)));
  // On real records, more playouts than this guessed no better, and the player's clock is running.
  const dead = await guess(signs, { finished: true, iterations: 200 });
  // A proposal must name whole chains.
  return [...new Set(dead.flatMap(([x = 0, y = 0]) => chainAt(board, y * signs.length + x)))];
}

/** The empty points that one side surrounds but cannot score: eyes in a seki, and false eyes. */
function findNeutral(board: Board, dead: readonly number[]): number[] {
  const colours = rows(board.map((stone) => (stone === "black" ? 1 : stone === "white" ? 2 : 0)));
  const scoring = territoryScoring(colours, rows(board.map((_, point) => dead.includes(point)))).flat();
  return area(board, dead).flatMap((owner, point) =>
    owner && !board[point] && !scoring[point]?.isTerritoryFor ? [point] : [],
  );
}

async function suggest({ board, territory, dead }: Question): Promise<Marks> {
  dead ??= await guessDead(board);
  return { dead, neutral: territory ? findNeutral(board, dead) : [] };
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => {
  suggest(data).then(
    (marks) => port?.postMessage(marks),
    () => port?.postMessage(undefined),
  );
});
