// A game in a store, which several tabs may write.
import type { Hex } from "viem";
import type { Evidence } from "../equivocation.js";
import { lower } from "../messages.js";
import { seats, type History, type Seat } from "../protocol.js";
import type { Store } from "../store.js";
import { sharedLength } from "./checked.js";

/** What a store holds of a game. */
export interface SavedGame {
  /** Saved as JSON, it is a file for `keeper verify` and `keeper settle`. */
  history: History;
  /** Earlier histories whose last entries the chain cut off, and any other branch that a tab has seen. */
  dropped: History[];
  /** Set if the referee signed two histories. */
  evidence?: Evidence;
  /** The seats whose signatures of the terms could not be checked without a chain. */
  uncheckedWallets?: Seat[];
  /** The entries that were taken as forced on the keeper's word. */
  unanchored?: number[];
}

const storeKey = (id: Hex): string => `v1.game.${lower(id)}`;

/** Reads a game from a store, with no keeper. */
export async function savedGame(store: Store, id: Hex): Promise<SavedGame | undefined> {
  const text = await store.get(storeKey(id));
  return text === undefined ? undefined : (JSON.parse(text) as SavedGame);
}

export function saveGame(store: Store, id: Hex, { uncheckedWallets, unanchored, ...rest }: SavedGame): Promise<void> {
  const saved: SavedGame = {
    ...rest,
    ...(uncheckedWallets?.length && { uncheckedWallets }),
    ...(unanchored?.length && { unanchored }),
  };
  return store.set(storeKey(id), JSON.stringify(saved));
}

const isStartOf = (start: History, whole: History): boolean =>
  sharedLength(start.entries, whole.entries) === start.entries.length;

/** Whether neither history continues the other. */
export const diverge = (a: History, b: History): boolean => !isStartOf(a, b) && !isStartOf(b, a);

/** Whether `whole` has every entry and approval of `part`. */
export const covers = (whole: History, part: History): boolean =>
  isStartOf(part, whole) && seats.every((seat) => !part.approvals?.[seat] || whole.approvals?.[seat]);

/** Joins a tab's game with what the store holds, so that nothing is lost that another tab has saved. */
export function merge(own: SavedGame, before: SavedGame): SavedGame {
  const newest = isStartOf(own.history, before.history) && !covers(own.history, before.history) ? before : own;
  const history = { ...newest.history, signatures: { ...own.history.signatures } };
  if (newest === before && isStartOf(before.history, own.history)) {
    history.approvals = { ...own.history.approvals, ...before.history.approvals };
  }

  const uncheckedWallets: Seat[] = [];
  for (const seat of own.uncheckedWallets ?? []) {
    if (before.uncheckedWallets?.includes(seat)) uncheckedWallets.push(seat);
    else history.signatures[seat] = before.history.signatures[seat];
  }

  let dropped: History[] = [];
  for (const branch of [...before.dropped, before.history, ...own.dropped]) {
    if ([history, ...dropped].some((kept) => covers(kept, branch))) continue;
    dropped = [...dropped.filter((kept) => !covers(branch, kept)), branch];
  }
  const evidence = own.evidence ?? before.evidence;
  return { history, dropped, evidence, uncheckedWallets, unanchored: newest.unanchored };
}
