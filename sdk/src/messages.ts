// The EIP-712 messages, and who signed them.
import { hashStruct, hashTypedData, recoverAddress, zeroAddress, type Address, type Hex } from "viem";
import type { Clock, Domain, Seat } from "./protocol.js";

// Each struct's fields, written as in the protocol's type strings.
const structs = {
  Terms:
    "Player black,Player white,address referee,address matchmaker,Board board,Clock clock,uint64 startAtMs,uint32 responseWindowS,bytes32 salt",
  Player: "address wallet,address key",
  Board: "uint8 size,uint8 handicap,int16 komiHalves",
  Clock: "Stage[] stages,uint32 delayMs,uint32 scoringMs,uint16 lagGainMs",
  Stage: "uint32 timeMs,uint32 incrementMs,uint32 capMs,uint16 moves,uint8 periods",
  Step: "bytes32 game,bytes32 line",
  Approval: "bytes32 game,bytes32 line,uint8 winner,uint8 reason",
  Premoves: "bytes32 game,uint64 nonce,bytes32[] lines",
  Abort: "bytes32 game",
  Head: "bytes32 game,bytes32 transcript,bytes32 nonce",
  StandingKey: "address wallet,address key,address host,uint64 fromMs,uint64 untilMs",
  Attestation:
    "bytes32 game,uint32 seq,uint32 forced,bytes32 line,bytes32 transcript,Clocks clocks,uint8 winner,uint8 reason",
  Clocks: "SeatClock black,SeatClock white,uint64 usedMs,uint64 atMs,uint64 startedAtMs",
  SeatClock: "uint8 stage,uint64 remainingMs,uint16 moves,uint8 periods,uint16 quotaMs",
  Dispute: "bytes32 game,uint32 epoch",
  Acknowledge: "bytes32 game,uint32 epoch",
  Reopen: "bytes32 game,uint32 epoch,bytes32 transcript",
};

export type MessageType = keyof typeof structs;

/** A struct's fields and those of the structs inside it. Some wallets refuse types that a message does not use. */
function typesOf(struct: MessageType): Record<string, { name: string; type: string }[]> {
  const fields = structs[struct].split(",").map((field) => {
    const [type = "", name = ""] = field.split(" ");
    return { name, type };
  });
  const inner = fields.map(({ type }) => type.replace("[]", "")).filter((type): type is MessageType => type in structs);
  return inner.reduce((types, name) => ({ ...types, ...typesOf(name) }), { [struct]: fields });
}

/** What `signTypedData` takes. */
export interface Message {
  domain: Domain;
  types: Record<string, { name: string; type: string }[]>;
  primaryType: string;
  message: Record<string, unknown>;
}

export function message(domain: Domain, primaryType: MessageType, fields: object): Message {
  return {
    domain: { ...domain, verifyingContract: lower(domain.verifyingContract) },
    types: typesOf(primaryType),
    primaryType,
    message: { ...fields },
  };
}

export const digest = (typed: Message): Hex => hashTypedData(typed);

/** A clock's EIP-712 struct hash, by which keepers and the registry allow it. */
export function presetId(clock: Clock): Hex {
  return hashStruct({ types: typesOf("Clock"), primaryType: "Clock", data: { ...clock } });
}

export const winnerCode = (winner: Seat | null): number => (winner === null ? 0 : winner === "black" ? 1 : 2);

/** Hex is read in any letter case, and viem takes mixed case for a checksum. */
export const lower = (hex: Hex): Hex => hex.toLowerCase() as Hex;

export const sameHex = (a: Hex, b: Hex): boolean => lower(a) === lower(b);

export const isZero = (address: Address): boolean => sameHex(address, zeroAddress);

const halfOrder = 0x7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0n;

/** Takes only what the contract takes: 65 bytes, a low `s`, and `v` 27 or 28. */
export async function isSignedBy(signer: Address, typed: Message, signature: Hex | undefined): Promise<boolean> {
  if (signature === undefined || !/^0x[0-9a-f]{128}1[bc]$/i.test(signature)) return false;
  if (BigInt(`0x${signature.slice(66, 130)}`) > halfOrder) return false;
  const hash = digest(typed);
  try {
    return sameHex(await recoverAddress({ hash, signature }), signer);
  } catch {
    return false; // No key makes this r and s.
  }
}
