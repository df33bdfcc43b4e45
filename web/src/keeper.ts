// The keeper that served this page, and what this browser keeps of its games there.
import { browserStore, Keeper, type Seat, type Terms } from "@tachiai/sdk";
import type { Hex } from "viem";
import { Saved } from "./saved.js";

export const keeper = new Keeper(new URL(".", location.href), { shareStream: true });
export const store = browserStore();

export interface OwnGame {
  id: Hex;
  seat: Seat;
  board: Terms["board"];
  startAtMs: number;
}

/** Newest first. The lobby lists them even while the keeper is down, so that they can be defended. */
export const ownGames = new Saved<OwnGame[]>("games", []);
/** The most that the keeper gives in one answer, and that fits an address through common proxies. */
const maxOwnGames = 100;

export function rememberGame(id: Hex, seat: Seat, { board, startAtMs }: Terms): void {
  const games = [{ id, seat, board, startAtMs }, ...ownGames.get().filter((game) => game.id !== id)];
  ownGames.set(games.sort((a, b) => b.startAtMs - a.startAtMs).slice(0, maxOwnGames));
}
