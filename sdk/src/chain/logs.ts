// A game rebuilt from the channel's logs.
import { decodeEventLog, numberToHex, type Hex } from "viem";
import type { SignedAttestation } from "../equivocation.js";
import { causesOf, TachiaiError } from "../errors.js";
import { isPlayerStep } from "../hashes.js";
import { passesThrough, replay } from "../live/checked.js";
import { lower } from "../messages.js";
import { seats, type Domain, type Entry, type History, type Seat, type Signatures, type Terms } from "../protocol.js";
import type { Attestation } from "../verify.js";
import { channelAbi } from "./abi.js";
import { rpcOnce, type ChainNode } from "./node.js";
import { unpackEntries, unpackTerms } from "./packing.js";
import { channelOf, readGame, type ChainGame } from "./read.js";

type ChannelEvent =
  | { eventName: "Opened"; args: { terms: Terms; signatures: Required<Signatures> } }
  | { eventName: "Submitted"; args: { history: { entries: Hex; lastSteps: Record<Seat, Hex>; attestation: Hex } } }
  | { eventName: "Declared"; args: { last: Attestation; attestation: Hex } }
  | { eventName: "Resolved" }
  | { eventName: "Forced"; args: { seq: number; entry: Hex; signature: Hex } };

/** What the logs tell of a game. Its histories have only the signatures that the channel checked. */
export interface Logged {
  anchor: History;
  candidate?: History;
  /** Every history that has been a candidate. */
  submitted: History[];
  declaration?: SignedAttestation;
  /** Whether the game settled on its declaration, so that the logs do not have the anchor's entries. */
  settledUnreplayed?: boolean;
}

// A node that limits a query's range is asked in pages, and only so many at a time.
const maxQueries = 500;

const incomplete = (): TachiaiError =>
  new TachiaiError("unreachable", "the chain's node lacks some of this game's logs; try again, or try another node");

function decode(log: { data: Hex; topics: [Hex, ...Hex[]] }): ChannelEvent[] {
  let event: unknown;
  try {
    event = decodeEventLog({ abi: channelAbi, ...log });
  } catch {
    return []; // The other events carry no entries. One that is lost here shows in the check against the anchor.
  }
  // Every integer of the protocol fits in a number.
  const text = JSON.stringify(event, (_, value: unknown) => (typeof value === "bigint" ? Number(value) : value));
  return [JSON.parse(text) as ChannelEvent];
}

/** Providers word their range limits in too many ways to tell those from other refusals. */
const isRefusal = (error: unknown): boolean =>
  causesOf(error).some(
    ({ code, status }) => (typeof code === "number" && code < -1) || status === 400 || status === 413,
  );

/** Reads pages from `lastBlock` backwards, until it has the game's opening. */
async function readEvents(chain: ChainNode, domain: Domain, id: Hex, lastBlock: number, signal?: AbortSignal) {
  let events: ChannelEvent[] = [];
  let end = lastBlock + 1;
  let span = end;
  for (let queries = 0; queries < maxQueries && end > 0 && events[0]?.eventName !== "Opened"; queries++) {
    signal?.throwIfAborted();
    span = Math.min(span, end);
    const range = { fromBlock: numberToHex(end - span), toBlock: numberToHex(end - 1) };
    try {
      const query = { address: channelOf(domain), topics: [null, lower(id)], ...range };
      const logs = await rpcOnce<Parameters<typeof decode>[0][] | null>(chain, "eth_getLogs", query);
      events = [...(logs ?? []).flatMap(decode), ...events];
      end -= span;
    } catch (error) {
      if (span === 1 || !isRefusal(error)) throw error;
      span = Math.floor(span / 2);
    }
  }
  return events;
}

/** Gives the entries after the anchor their signatures. One that has no place there was not checked, and may be anything. */
function sign(tail: Entry[], lastSteps: Record<Seat, Hex>, attestation: Hex): Entry[] {
  for (const seat of seats) {
    const last = tail.findLast(({ step }) => isPlayerStep(step) && step.seat === seat);
    if (last) last.signature = lastSteps[seat];
  }
  const last = tail.at(-1);
  if (last?.stamp) last.attestation = attestation;
  return tail;
}

function withEvent(logged: Logged, event: ChannelEvent): Logged {
  const { anchor, candidate } = logged;
  const { size } = anchor.terms.board;
  const extended = (tail: Entry[]): History => ({ ...anchor, entries: [...anchor.entries, ...tail] });
  switch (event.eventName) {
    case "Opened":
      throw incomplete();
    case "Declared":
      return { ...logged, declaration: { attestation: event.args.last, signature: event.args.attestation } };
    case "Submitted": {
      const { entries, lastSteps, attestation } = event.args.history;
      const next = extended(sign(unpackEntries(size, entries, 1).slice(anchor.entries.length), lastSteps, attestation));
      return { ...logged, candidate: next, submitted: [...logged.submitted, next] };
    }
    case "Resolved":
      if (candidate) return { ...logged, anchor: candidate, candidate: undefined };
      if (!logged.declaration) throw incomplete();
      return { ...logged, settledUnreplayed: true };
    case "Forced": {
      const { seq, entry, signature } = event.args;
      if (seq !== anchor.entries.length + 1) throw incomplete();
      return { ...logged, anchor: extended(unpackEntries(size, entry, seq).map((step) => ({ ...step, signature }))) };
    }
  }
}

/** Throws `unreachable` unless the logs lead to the game as it was read, since a node may leave some out in silence. */
export async function readLogs(chain: ChainNode, domain: Domain, id: Hex, game: ChainGame, signal?: AbortSignal) {
  const [first, ...rest] = await readEvents(chain, domain, id, game.block, signal);
  if (first?.eventName !== "Opened") throw incomplete();
  const { matchmaker, ...wallets } = first.args.signatures;
  const signatures = matchmaker === "0x" ? wallets : first.args.signatures;
  const anchor = { version: 1, domain, terms: unpackTerms(first.args.terms), signatures, entries: [] };
  const logged = rest.reduce(withEvent, { anchor, submitted: [] });

  const reaches = (history: History | undefined, position: ChainGame["anchor"]): boolean => {
    try {
      return history !== undefined && passesThrough(replay(history), position);
    } catch {
      return false;
    }
  };
  if (!logged.settledUnreplayed && !reaches(logged.anchor, game.anchor)) throw incomplete();
  if (game.declared ? !logged.declaration : game.candidate && !reaches(logged.candidate, game.candidate)) {
    throw incomplete();
  }
  return logged;
}

/** The best history that the chain has of a game, for someone who has lost their own. Verify it with `sparse: true`. */
export async function readHistory(chain: ChainNode, domain: Domain, id: Hex): Promise<History> {
  const game = await readGame(chain, domain, id);
  if (game.status === "unopened") throw new TachiaiError("not_found", "this game has never been on chain");
  const { anchor, candidate } = await readLogs(chain, domain, id, game);
  return game.status === "dispute" && candidate ? candidate : anchor;
}
