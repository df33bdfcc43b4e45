import { expect, test } from "vitest";
import { findEquivocation, verifyEvidence, verifyHistory, type History } from "../src/index.js";
import { findContradiction } from "../src/equivocation.js";
import { attestationOf } from "../src/verify.js";
import { emptyHistory, extend, play, stateOf } from "./scripted.js";

const trunk = await play(await emptyHistory(), "E5 C3");

const lastAttestationOnly = (history: History): History => ({
  ...history,
  entries: history.entries.map((entry) =>
    entry === history.entries.at(-1) ? entry : { ...entry, attestation: undefined },
  ),
});

test("two stamps of one step are an equivocation", async () => {
  const evidence = await findEquivocation(await play(trunk, "G7", 1000), await play(trunk, "G7", 1001));
  expect(evidence).toMatchObject({ earlier: { attestation: { seq: 3 } }, later: { attestation: { seq: 3 } } });
  expect(evidence?.links).toBeUndefined();
});

test("a referee that never publishes the twin is caught by links", async () => {
  const short = await play(trunk, "G7");
  const long = lastAttestationOnly(await play(trunk, "G3 A1 A9"));
  const evidence = (await findEquivocation(long, short)) ?? expect.fail("no evidence");
  expect(evidence).toMatchObject({ earlier: { attestation: { seq: 3 } }, later: { attestation: { seq: 5 } } });
  expect(evidence.links).toHaveLength(2);

  expect(await verifyEvidence({ ...evidence, links: evidence.links?.slice(1) })).toBe(false);
  expect(await verifyEvidence({ ...evidence, from: evidence.earlier.attestation.transcript })).toBe(false);
  expect(await verifyEvidence({ ...evidence, later: evidence.earlier, links: [] })).toBe(false);
  expect(
    await verifyEvidence({ ...evidence, later: { ...evidence.later, signature: evidence.earlier.signature } }),
  ).toBe(false);
});

test("an attestation past a game's end is one, with no links", async () => {
  const over = await extend(trunk, { seat: "white", kind: "resign" });
  const other = await play(trunk, "G7 G3");
  const later = { attestation: attestationOf(stateOf(other)), signature: other.entries[3]?.attestation ?? "0x" };
  expect(await findContradiction(over, later)).toMatchObject({
    earlier: { attestation: { seq: 3, reason: 128 } },
    later,
  });
  expect(await findContradiction(trunk, later)).toBeUndefined();
});

test("a history and its continuation are none", async () => {
  const longer = await play(trunk, "G7 G3");
  expect(await findEquivocation(trunk, longer)).toBeUndefined();
  expect(await findEquivocation(longer, trunk)).toBeUndefined();
});

test("a branch that forced play cut off is none", async () => {
  expect(await findEquivocation(await play(trunk, "G7 G3"), await play(trunk, "A1! A9 B2"))).toBeUndefined();
});

test("a sparse history verifies only when asked for, and needs its last signatures", async () => {
  const sparse = lastAttestationOnly(await play(trunk, "G7"));
  const unsigned = (seq: number): History => ({
    ...sparse,
    entries: sparse.entries.map((entry) => (entry.seq === seq ? { ...entry, signature: undefined } : entry)),
  });
  await expect(verifyHistory(sparse)).rejects.toMatchObject({ code: "bad_attestation", seq: 1 });
  await expect(verifyHistory(unsigned(1), { sparse: true })).resolves.toMatchObject({ seq: 3 });
  await expect(verifyHistory(unsigned(2), { sparse: true })).rejects.toMatchObject({ code: "bad_signature", seq: 2 });
});
