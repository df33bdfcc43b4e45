// Entries and terms in the forms that the channel takes.
import { concatHex, hexToBytes, numberToHex, type Hex } from "viem";
import { vertex } from "../board.js";
import { TachiaiError } from "../errors.js";
import { isPlayerStep, kindCode, kindNames, stepData } from "../hashes.js";
import { termsMessage } from "../terms.js";
import type { Entry, History, Stamp, Step, Terms } from "../protocol.js";

// A packed entry is head:u8 ‖ data ‖ stamp. These are the head's bits.
const kindBits = 0x0f;
const whiteBit = 0x10;
const shortStamp = 0x20; // sinceMs:u24 ‖ refundMs:u16, counted from the stamp of the entry just before
const fullStamp = 0x40; // atMs:u48 ‖ refundMs:u16 ‖ pauseMs:u48

// In the ABI, territory scoring is a bit of the handicap.
const territoryBit = 0x80;

const uint = (value: number, size: number): Hex => numberToHex(value, { size });

function packStamp(stamp: Stamp | undefined, last: Stamp | undefined): [form: number, ...bytes: Hex[]] {
  if (!stamp) return [0];
  const { atMs, refundMs, pauseMs } = stamp;
  if (last && pauseMs === 0 && atMs - last.atMs < 2 ** 24) {
    return [shortStamp, uint(atMs - last.atMs, 3), uint(refundMs, 2)];
  }
  return [fullStamp, uint(atMs, 6), uint(refundMs, 2), uint(pauseMs, 6)];
}

export function packEntries(size: number, entries: readonly Entry[]): Hex {
  return concatHex(
    entries.flatMap(({ step, stamp }, i) => {
      const [form, ...stampBytes] = packStamp(stamp, entries[i - 1]?.stamp);
      const white = isPlayerStep(step) && step.seat === "white";
      const head = kindCode(step.kind) | form | (white ? whiteBit : 0);
      return [uint(head, 1), isPlayerStep(step) ? stepData(size, step) : "0x", ...stampBytes];
    }),
  );
}

/** The inverse of `packEntries`. It numbers the entries from `firstSeq`. */
export function unpackEntries(size: number, packed: Hex, firstSeq: number): Entry[] {
  const bytes = hexToBytes(packed);
  const malformed = new TachiaiError("bad_answer", "the chain's node gave a log with malformed entries");
  let at = 0;
  function take(length: number): Uint8Array {
    if (at + length > bytes.length) throw malformed;
    at += length;
    return bytes.subarray(at - length, at);
  }
  const number = (length: number): number => take(length).reduce((value, byte) => value * 256 + byte, 0);

  function readStep(head: number): Step {
    const kind = kindNames[(head & kindBits) - 1];
    const seat = head & whiteBit ? "white" : "black";
    if (kind === undefined) throw malformed;
    if (kind === "start" || kind === "flag" || kind === "abort") return { kind };
    if (kind === "play") return { seat, kind, point: vertex(size, number(2)) };
    if (kind !== "propose") return { seat, kind };
    const bitmap = take(Math.ceil(size ** 2 / 8));
    const points = [...Array(size ** 2).keys()].filter((point) => (bitmap[point >> 3] ?? 0) & (1 << (point & 7)));
    return { seat, kind, dead: points.map((point) => vertex(size, point)) };
  }

  const entries: Entry[] = [];
  while (at < bytes.length) {
    const head = number(1);
    const entry: Entry = { seq: firstSeq + entries.length, step: readStep(head) };
    const last = entries.at(-1)?.stamp;
    const form = head & ~(kindBits | whiteBit);
    if (form === fullStamp) entry.stamp = { atMs: number(6), refundMs: number(2), pauseMs: number(6) };
    else if (form === shortStamp && last)
      entry.stamp = { atMs: last.atMs + number(3), refundMs: number(2), pauseMs: 0 };
    else if (form !== 0) throw malformed;
    entries.push(entry);
  }
  return entries;
}

export function packTerms({ domain, terms }: Pick<History, "domain" | "terms">): object {
  const { size, handicap, komiHalves, territory } = terms.board;
  const board = { size, handicap: handicap | (territory ? territoryBit : 0), komiHalves };
  return { ...termsMessage(domain, terms).message, board };
}

/** The inverse of `packTerms`, for terms whose integers are numbers already. */
export function unpackTerms(packed: Terms): Terms {
  const { size, handicap, komiHalves } = packed.board;
  const territory = (handicap & territoryBit) !== 0;
  return {
    ...packed,
    board: { size, handicap: handicap & ~territoryBit, komiHalves, ...(territory && { territory }) },
  };
}
