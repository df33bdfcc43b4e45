// The two hash chains: the line of the players' steps, and the transcript of every entry.
import { bytesToHex, concatHex, keccak256, numberToHex, type Hex } from "viem";
import { pointAt } from "./board.js";
import { TachiaiError } from "./errors.js";
import { seats, type PlayerStep, type Stamp, type Step } from "./protocol.js";

// In the order of their codes, which begin at 1, each with the fields that it may have.
const kinds = new Map<string, readonly string[]>([
  ["play", ["seat", "point"]],
  ["pass", ["seat"]],
  ["propose", ["seat", "dead"]],
  ["accept", ["seat"]],
  ["resume", ["seat"]],
  ["resign", ["seat"]],
  ["start", []],
  ["flag", []],
  ["abort", []],
]);

export const kindNames = [...kinds.keys()] as Step["kind"][];

export const kindCode = (kind: Step["kind"]): number => kindNames.indexOf(kind) + 1;

export const isPlayerStep = (step: Step): step is PlayerStep => "seat" in step;

/** Refuses what the types cannot, in a step read from JSON. */
export function checkShape(step: Step): void {
  const fields = kinds.get(step.kind);
  if (!fields) throw new TachiaiError("bad_request", `"${step.kind}" is not a kind of step`);
  const foreign = Object.keys(step).find((field) => field !== "kind" && !fields.includes(field));
  if (foreign !== undefined) throw new TachiaiError("bad_request", `a ${step.kind} step has no "${foreign}"`);
  if (fields.includes("seat") && !(isPlayerStep(step) && seats.includes(step.seat))) {
    throw new TachiaiError("bad_request", `a ${step.kind} step needs a seat, "black" or "white"`);
  }
}

const uint = (value: number, size: number): Hex => numberToHex(value, { size });

export function stepData(size: number, step: PlayerStep): Hex {
  if (step.kind === "play") return uint(pointAt(size, step.point), 2);
  if (step.kind !== "propose") return "0x";
  const bits = new Uint8Array(Math.ceil(size ** 2 / 8));
  for (const name of step.dead ?? []) {
    const point = pointAt(size, name);
    bits[point >> 3] = (bits[point >> 3] ?? 0) | (1 << (point & 7));
  }
  return bytesToHex(bits);
}

export function nextLine(line: Hex, size: number, step: Step): Hex {
  if (!isPlayerStep(step)) return line;
  return keccak256(
    concatHex([line, uint(seats.indexOf(step.seat), 1), uint(kindCode(step.kind), 1), stepData(size, step)]),
  );
}

/** What an entry adds to the transcript. An unstamped entry has zeros for its stamp. */
export interface Link {
  line: Hex;
  kind: Step["kind"];
  stamp: Stamp;
}

export function link(line: Hex, step: Step, stamp: Stamp = { atMs: 0, refundMs: 0, pauseMs: 0 }): Link {
  return { line, kind: step.kind, stamp };
}

export function linkBytes({ line, kind, stamp }: Link): Hex {
  return concatHex([
    line,
    uint(kindCode(kind), 1),
    uint(stamp.atMs, 8),
    uint(stamp.refundMs, 2),
    uint(stamp.pauseMs, 8),
  ]);
}

export function nextTranscript(transcript: Hex, entry: Link): Hex {
  return keccak256(concatHex([transcript, linkBytes(entry)]));
}
