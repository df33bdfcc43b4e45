// A handicap on the star points. The referee lets Black place a handicap anywhere, so this is an
// agreement between the players: they sign it in the terms' salt, and White aborts if it is broken.
import { concat, slice, stringToHex, type Hex } from "viem";
import { vertex } from "./board.js";
import { lower } from "./messages.js";
import type { Player } from "./player.js";
import type { Terms } from "./protocol.js";

const mark = stringToHex("star pts");

/** Returns a salt that puts the handicap of its terms on the star points. */
export const markStarPoints = (salt: Hex): Hex => concat([mark, slice(salt, 8)]);

/** The points on which the players agreed that the handicap goes; undefined if it is free, or there is none. */
export function starPoints({ board: { size, handicap }, salt }: Terms): string[] | undefined {
  const most = size < 7 ? 0 : size === 7 || size % 2 === 0 ? 4 : 9;
  if (!lower(salt).startsWith(mark) || handicap === 0 || handicap > most) return undefined;
  const near = size < 13 ? 2 : 3;
  const [far, middle] = [size - 1 - near, (size - 1) / 2];
  const at = (column: number, row: number): string => vertex(size, row * size + column);
  // In the order of GTP's fixed_handicap.
  const corners = [at(near, far), at(far, near), at(near, near), at(far, far)];
  if (handicap <= 4) return corners.slice(0, handicap);
  const sides = [at(near, middle), at(far, middle), at(middle, far), at(middle, near)];
  const centre = handicap % 2 === 1 ? [at(middle, middle)] : [];
  return [...corners, ...sides.slice(0, handicap - 4 - centre.length), ...centre];
}

/**
 * Keeps an agreement on the star points; call it on joining a game. Black
 * places the stones. White waits for them, and if one is elsewhere it aborts
 * the game and returns false. With a free handicap it does nothing.
 */
export async function keepStarPoints(player: Player): Promise<boolean> {
  const points = starPoints(player.state.terms);
  if (!points) return true;
  const placed = (): string[] =>
    player.history.entries
      .flatMap(({ step }) => (step.kind === "play" ? [step.point.toUpperCase()] : []))
      .slice(0, points.length);
  const kept = (): boolean => placed().every((point) => points.includes(point));
  const placing = (): boolean => player.state.moves < points.length && player.status !== "finished";

  if (player.seat === "black") {
    while (placing() && (await player.turn())) {
      const next = points.find((point) => !placed().includes(point));
      if (next && placing()) await player.play(next);
    }
    return kept();
  }
  await player.until(() => !placing() || !kept());
  if (!kept() && player.state.moves <= points.length && player.status !== "finished") await player.abort();
  return kept();
}
