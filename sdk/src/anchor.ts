// Holds a keeper's word that a step was forced against the chain's.
import { decodeFunctionResult, encodeFunctionData, type Address, type Hex } from "viem";
import { TachiaiError } from "./errors.js";
import type { Ledger } from "./ledger.js";
import { sameHex } from "./messages.js";
import { isRanked } from "./terms.js";

/** Makes an `eth_call` at the latest block, as a viem public client's `call` does. */
export type ChainCall = (request: { to: Address; data: Hex }) => Promise<{ data: Hex | undefined }>;

// The channel's Game is 15 words, of which two are the anchor.
const games = {
  type: "function",
  name: "games",
  stateMutability: "view",
  inputs: [{ type: "bytes32" }],
  outputs: [{ type: "uint256[5]" }, { type: "uint16" }, { type: "uint256[7]" }, { type: "bytes32" }],
} as const;

/**
 * Throws unless each unstamped entry of a ranked game is inside the channel's
 * anchor. The error is transient if that may yet come to hold.
 */
export async function checkAnchored(ledger: Ledger, call: ChainCall | undefined): Promise<Ledger> {
  const { history, states, head } = ledger;
  const forced = history.entries.filter((entry) => !entry.stamp).at(-1);
  if (!call || !forced || !isRanked(head.terms)) return ledger;
  const data = encodeFunctionData({ abi: [games], args: [head.id] });
  const answer = await call({ to: history.domain.verifyingContract, data }).catch((cause: unknown) => {
    throw new TachiaiError("unreachable", "the chain's node does not answer", { cause });
  });
  const [, anchorSeq = 0, , anchor] = answer.data ? decodeFunctionResult({ abi: [games], data: answer.data }) : [];
  const { seq } = forced;
  if (!anchor || anchorSeq < seq) {
    throw new TachiaiError("forked", `entry ${String(seq)} has no stamp, and the chain does not show it forced`, {
      seq,
    });
  }
  const reached = states[anchorSeq];
  if (!reached || !sameHex(reached.transcript, anchor)) {
    throw new TachiaiError("unreachable", "the keeper's history does not pass through the game's anchor");
  }
  return ledger;
}
