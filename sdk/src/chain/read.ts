// What the channel and the registry hold now.
import type { Address, Hex } from "viem";
import { hasCode, TachiaiError } from "../errors.js";
import type { Position } from "../live/checked.js";
import { isZero, lower, presetId } from "../messages.js";
import { reasons, resultOf, seats, type Domain, type Result, type Seat, type Terms } from "../protocol.js";
import { callAt, checkChainId, rpc, view, type ChainCall, type ChainNode } from "./node.js";

const statuses = ["unopened", "active", "dispute", "forced", "settled"] as const;

/** A game on chain, as of one block. */
export interface ChainGame {
  status: (typeof statuses)[number];
  epoch: number;
  block: number;
  /** The block's time. */
  nowMs: number;
  /** The end of the window, in a dispute and in forced play. */
  deadlineMs?: number;
  /** Whether the block is at or past the deadline. */
  expired: boolean;
  /** Whether the referee has shown that it is running during this dispute. */
  acknowledged: boolean;
  /** Whether a dispute has expired unacknowledged. The referee must then stamp nothing. */
  overdue: boolean;
  /** Whether the candidate is a Flag that the referee declared, with no replay. */
  declared: boolean;
  /** The seat that must step, in forced play. */
  due?: Seat;
  /** The history that the chain has committed to. */
  anchor: Position;
  /** The best history that a dispute has seen. */
  candidate?: Position & { support: number; result: Result | null; startedAtMs: number };
  /** Once settled: the result, the number of entries that it rests on, and the registry's word. */
  result?: Result;
  entries?: number;
  rated?: boolean;
}

interface Stored {
  status: number;
  epoch: number;
  deadline: number;
  acknowledged: boolean;
  rated: boolean;
  anchorSeq: number;
  seq: number;
  support: number;
  due: number;
  winner: number;
  reason: number;
  startedAtMs: number;
  anchor: Hex;
  candidate: Hex;
}

export function channelOf(domain: Domain): Address {
  if (isZero(domain.verifyingContract)) {
    throw new TachiaiError("no_chain", "this game was made on a keeper with no chain, so it cannot go on one");
  }
  return lower(domain.verifyingContract);
}

export async function readAnchor(
  call: ChainCall,
  domain: Domain,
  id: Hex,
): Promise<Pick<ChainGame, "epoch" | "anchor">> {
  const { epoch, anchorSeq, anchor } = await view<Stored>(call, channelOf(domain), "games", id);
  return { epoch, anchor: { seq: anchorSeq, transcript: anchor } };
}

/** A view that the first channel lacks gives `fallback` there. */
export function newView<T>(call: ChainCall, domain: Domain, fallback: T, name: string, ...args: unknown[]): Promise<T> {
  return view<T>(call, channelOf(domain), name, ...args).catch((error: unknown) => {
    if (hasCode(error, "reverted")) return fallback;
    throw error;
  });
}

export function readRevision(chain: ChainNode, domain: Domain): Promise<number> {
  return newView(callAt(chain), domain, 1, "revision");
}

/** Reads a game at the latest block. */
export async function readGame(chain: ChainNode, domain: Domain, id: Hex): Promise<ChainGame> {
  const channel = channelOf(domain);
  const [, block] = await Promise.all([
    checkChainId(chain, domain.chainId),
    rpc<{ number: Hex; timestamp: Hex } | null>(chain, "eth_getBlockByNumber", "latest", false),
  ]);
  if (!block) throw new TachiaiError("bad_answer", "the chain's node has no latest block");
  const call = callAt(chain, block.number);
  const stored = await view<Stored>(call, channel, "games", id);

  const { epoch, acknowledged, seq, support, startedAtMs } = stored;
  const status = statuses[stored.status] ?? "unopened";
  const nowMs = 1000 * Number(block.timestamp);
  const deadlineMs = 1000 * stored.deadline;
  const expired = deadlineMs > 0 && nowMs >= deadlineMs;
  const result = stored.reason === 0 ? null : resultOf(seats[stored.winner - 1] ?? null, stored.reason);
  const mayBeDeclared = status === "dispute" && support === 0 && stored.reason === reasons.time;
  return {
    status,
    epoch,
    block: Number(block.number),
    nowMs,
    ...(deadlineMs > 0 && { deadlineMs }),
    expired,
    acknowledged,
    overdue: status === "dispute" && expired && !acknowledged,
    declared: mayBeDeclared && (await newView(call, domain, false, "declared", id)),
    anchor: { seq: stored.anchorSeq, transcript: stored.anchor },
    ...(status === "forced" && { due: seats[stored.due] }),
    ...(status === "dispute" && { candidate: { seq, transcript: stored.candidate, support, result, startedAtMs } }),
    ...(status === "settled" && result && { result, entries: seq, rated: stored.rated }),
  };
}

async function askRegistry(chain: ChainNode, domain: Domain, name: string, ...args: unknown[]): Promise<boolean> {
  await checkChainId(chain, domain.chainId);
  const call = callAt(chain);
  return view(call, await view<Address>(call, channelOf(domain), "registry"), name, ...args);
}

/** Whether the registry would rate a game on these terms, if it settled now and was not void. */
export async function isRated(chain: ChainNode, domain: Domain, terms: Terms): Promise<boolean> {
  const { matchmaker, referee, clock, startAtMs } = terms;
  if (isZero(matchmaker) || isZero(domain.verifyingContract)) return false;
  return askRegistry(chain, domain, "rated", lower(matchmaker), lower(referee), presetId(clock), startAtMs);
}

export function isStruck(chain: ChainNode, domain: Domain, terms: Terms): Promise<boolean> {
  return askRegistry(chain, domain, "struck", lower(terms.referee));
}
