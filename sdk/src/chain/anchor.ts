// Holds a keeper's word that steps were forced, or replaced, against the chain's anchor.
import { TachiaiError } from "../errors.js";
import { pause } from "../http.js";
import { passesThrough, unstampedAfter, type Checked } from "../live/checked.js";
import type { Entry } from "../protocol.js";
import { isRanked } from "../terms.js";
import type { ChainCall } from "./node.js";
import { readAnchor } from "./read.js";

export function needsChain(seq: number): TachiaiError {
  const remedy = "pass the option chain, a viem public client, to check that it was forced there";
  return new TachiaiError("needs_chain", `entry ${seq} has no stamp: ${remedy}`, { seq });
}

export const notForced = ({ seq }: Entry, why: string): TachiaiError =>
  new TachiaiError("forked", `entry ${seq} has no stamp, and ${why}`, { seq });

export const replaced = (): TachiaiError =>
  new TachiaiError("forked", "the keeper has replaced steps of this casual game, with no dispute on chain");

/**
 * Whether the chain supports a move from `ours` to `theirs`, whose new unstamped entries are `forced`.
 * False means that `theirs` is out of date. It throws `forked` if no honest keeper would have sent it.
 */
export async function chainBearsOut(
  call: ChainCall,
  ours: Checked,
  theirs: Checked,
  forced: readonly Entry[],
  signal: AbortSignal | undefined,
): Promise<boolean> {
  const { id, domain, terms } = theirs.head;
  // One of a provider's nodes may lag, so the chain is asked a few times before the keeper is blamed.
  for (let tries = 1; ; tries++) {
    const { epoch, anchor } = await readAnchor(call, domain, id);
    const unbacked = forced.find(({ seq }) => seq > anchor.seq);
    if (!unbacked && isRanked(terms)) {
      const oursStands = passesThrough(ours, anchor) && unstampedAfter(ours, anchor.seq).length === 0;
      return passesThrough(theirs, anchor) && !oursStands;
    }
    if (!unbacked && epoch > 0) return passesThrough(theirs, anchor);
    if (tries === 3) throw unbacked ? notForced(unbacked, "the chain does not show it forced") : replaced();
    await pause(500, signal);
  }
}
