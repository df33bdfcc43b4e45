import { readFileSync } from "node:fs";
import type { Hex } from "viem";
import { describe, expect, test } from "vitest";
import { gameId, presetId, verifyHistory, type Clocks, type Domain, type History, type Result } from "../src/index.js";
import { digest, message, type MessageType } from "../src/messages.js";
import { attestationOf, verifyStates } from "../src/verify.js";

const vector = (file: string): unknown =>
  JSON.parse(readFileSync(new URL(`../../testdata/vectors/${file}`, import.meta.url), "utf8"));
const history = (file: string) => vector(file) as History;

interface Valid {
  file: string;
  id: Hex;
  presetId: Hex;
  result: Result | null;
  after: { line: Hex; transcript: Hex; clocks?: Clocks; attestationDigest?: Hex }[];
}
interface Invalid {
  file: string;
  firstBadSeq: number;
  why: string;
}
const expected = vector("expected.json") as (Valid | Invalid)[];

test.each(expected.filter((row) => "after" in row))(
  "$file gives the expected hashes, clocks and result",
  async (row) => {
    const played = history(row.file);
    expect(gameId(played.domain, played.terms)).toBe(row.id);
    expect(presetId(played.terms.clock)).toBe(row.presetId);
    const states = await verifyStates(played, {});
    expect(states.at(-1)?.result).toEqual(row.result);
    const after = states.slice(1).map((state) => ({
      line: state.line,
      transcript: state.transcript,
      clocks: state.clocks,
      attestationDigest: digest(message(state.domain, "Attestation", attestationOf(state))),
    }));
    expect(after).toMatchObject(row.after);
  },
);

test.each(expected.filter((row) => "why" in row))("$file is refused at entry $firstBadSeq with $why", async (row) => {
  await expect(verifyHistory(history(row.file))).rejects.toMatchObject({ seq: row.firstBadSeq, code: row.why });
});

test.each(vector("messages.json") as { domain: Domain; type: MessageType; message: object; digest: Hex }[])(
  "$type has the expected digest",
  (row) => {
    expect(digest(message(row.domain, row.type, row.message))).toBe(row.digest);
  },
);

describe("a history", () => {
  const good = history("valid/agreed-count.json");
  const withFirstEntry = (change: object) => ({ ...good, entries: [{ ...good.entries[0], ...change }] }) as History;

  test("is read with its hex in any letter case", async () => {
    const shouted = JSON.stringify(good).replace(/0x([0-9a-f]+)/g, (_, digits: string) => `0x${digits.toUpperCase()}`);
    expect((await verifyHistory(JSON.parse(shouted) as History)).result?.text).toBe("B+4.5");
  });

  test.each<[string, History, string]>([
    ["a newer version", { ...good, version: 2 }, "bad_request"],
    [
      "another wallet's signature",
      { ...good, signatures: { ...good.signatures, white: good.signatures.black } },
      "bad_signature",
    ],
    ["a forged approval", { ...good, approvals: { white: good.signatures.white } }, "bad_signature"],
    ["no signature on a step", withFirstEntry({ signature: undefined }), "bad_signature"],
    ["no attestation on a stamp", withFirstEntry({ attestation: undefined }), "bad_attestation"],
    ["a gap in its numbers", withFirstEntry({ seq: 2 }), "bad_request"],
    ["an unknown seat", withFirstEntry({ step: { seat: "red", kind: "pass" } }), "bad_request"],
    ["a foreign field", withFirstEntry({ step: { seat: "black", kind: "pass", point: "A1" } }), "bad_request"],
    ["no step", withFirstEntry({ step: null }), "bad_request"],
  ])("is refused with %s", async (_, bad, code) => {
    await expect(verifyHistory(bad)).rejects.toMatchObject({ code });
  });

  test("with a contract wallet is taken only on the chain's word", async () => {
    const opaque: History = { ...good, signatures: { ...good.signatures, black: "0x1234" } };
    await expect(verifyHistory(opaque)).rejects.toThrow(/pass verifyHash/);
    await expect(verifyHistory(opaque, { verifyHash: () => Promise.resolve(false) })).rejects.toThrow(/did not sign/);
    const state = await verifyHistory(opaque, {
      verifyHash: ({ signature }) => Promise.resolve(signature === "0x1234"),
    });
    expect(state.seq).toBe(good.entries.length);
  });
});
