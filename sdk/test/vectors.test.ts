import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Hex } from "viem";
import { describe, expect, test } from "vitest";
import { channelAbi } from "../src/chain/abi.js";
import { packEntries, unpackEntries } from "../src/chain/packing.js";
import { gameId, presetId, toSgf, verifyHistory } from "../src/index.js";
import type { Clocks, Domain, History, Result } from "../src/index.js";
import { reopen, sharedLength } from "../src/live/checked.js";
import { digest, message, type MessageType } from "../src/messages.js";
import { signStandingKey, signTermsWithKey, standingMessage, type StandingKey } from "../src/standing.js";
import { attestationOf, verifyStates } from "../src/verify.js";
import { account } from "./scripted.js";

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

test.each(expected.filter((row) => "after" in row))("$file gives the SGF record that Go writes", ({ file }) => {
  const record = new URL(`../../internal/sgf/testdata/${basename(file, ".json")}.sgf`, import.meta.url);
  expect(toSgf(history(file))).toBe(readFileSync(record, "utf8"));
});

test.each(expected.filter((row) => "after" in row))("$file survives packing for the chain", ({ file }) => {
  const { terms, entries } = history(file);
  const unpacked = unpackEntries(terms.board.size, packEntries(terms.board.size, entries), 1);
  expect(sharedLength(entries, unpacked)).toBe(entries.length);
});

test("the SDK's ABI is a part of the contracts'", () => {
  const shape = (item: object) =>
    JSON.stringify(item, ["type", "name", "inputs", "outputs", "components", "indexed"]).replace(
      /,"indexed":false|,"name":""/g,
      "",
    );
  const compiled = ["Channel", "Registry"].flatMap(
    (name) => vector(`../../settle/contracts/abi/${name}.json`) as object[],
  );
  const shapes = new Set(compiled.map(shape));
  expect(channelAbi.filter((item) => !shapes.has(shape(item)))).toEqual([]);
});

test.each(expected.filter((row) => "why" in row))("$file is refused at entry $firstBadSeq with $why", async (row) => {
  await expect(verifyHistory(history(row.file))).rejects.toMatchObject({ seq: row.firstBadSeq, code: row.why });
});

test.each(vector("messages.json") as { domain: Domain; type: MessageType; message: object; digest: Hex }[])(
  "$type has the expected digest",
  (row) => {
    expect(digest(message(row.domain, row.type, row.message))).toBe(row.digest);
  },
);

test.each(vector("territory.json") as { name: string; game: Hex; result: Result | null; history: History }[])(
  "territory: $name",
  async ({ game, result, history }) => {
    // The last signatures cover the rest.
    expect((await reopen(history)).head).toMatchObject({ id: game, result });
  },
);

test.each(
  vector("standing-keys.json") as {
    name: string;
    valid: boolean;
    message: StandingKey;
    digest: Hex;
    history: History;
  }[],
)("standing keys: $name", async ({ valid, history, ...row }) => {
  const { domain, terms } = history;
  expect(digest(standingMessage(domain, row.message))).toBe(row.digest);
  if (!valid) return expect(verifyHistory(history)).rejects.toMatchObject({ code: "bad_signature" });
  await verifyHistory(history);
  const standing = await signStandingKey(account("white wallet"), domain, row.message);
  expect(await signTermsWithKey(account("white key"), standing, domain, terms)).toBe(history.signatures.white);
});

describe("a history", () => {
  const good = history("valid/agreed-count.json");
  const withFirstEntry = (change: object) => ({ ...good, entries: [{ ...good.entries[0], ...change }] }) as History;

  test("is read with its hex in any letter case", async () => {
    const shouted = JSON.stringify(good).replace(/0x([0-9a-f]+)/g, (_, digits: string) => `0x${digits.toUpperCase()}`);
    expect((await verifyHistory(JSON.parse(shouted) as History)).result?.text).toBe("B+4.5");
  });

  test.each<[string, History, string]>([
    ["only its terms", { terms: good.terms } as History, "bad_request"],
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
    await expect(verifyHistory(opaque)).rejects.toThrow(/or verifyHash/);
    await expect(verifyHistory(opaque, { verifyHash: () => Promise.resolve(false) })).rejects.toThrow(/did not sign/);
    const state = await verifyHistory(opaque, {
      verifyHash: ({ signature }) => Promise.resolve(signature === "0x1234"),
    });
    expect(state.seq).toBe(good.entries.length);
  });
});
