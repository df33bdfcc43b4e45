// The SDK and the Go packages accept the same histories. KEEPER_TEST_LONG=1 tries many more games.
import { execFileSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { apply, begin, findEquivocation, presets, reasons, TachiaiError } from "../src/index.js";
import type { Clock, Entry, Evidence, History, Result, State } from "../src/index.js";
import { reopen } from "../src/live/checked.js";
import { attestationOf, type Attestation } from "../src/verify.js";
import { root } from "./rig.js";

interface Case {
  seed: number;
  history: History;
  head: Attestation;
  result: Result | null;
  prisoners: State["prisoners"];
  probes: { entry: Entry; code?: string; after?: Attestation }[];
  twin?: History;
  evidence?: Evidence;
}
let go: { presets: Record<string, Clock>; games: Case[] };

beforeAll(() => {
  const args = ["run", "./test/sdkcases", "-n", process.env.KEEPER_TEST_LONG ? "300" : "16"];
  go = JSON.parse(execFileSync("go", args, { cwd: root, encoding: "utf8", maxBuffer: Infinity })) as typeof go;
});

test("the presets are Go's", () => {
  expect(presets).toEqual(go.presets);
});

test("random histories verify, and end in Go's state", { timeout: 3_600_000 }, async () => {
  for (const { seed, history, head, result, prisoners } of go.games) {
    // Checking a signature is slow, and the last ones cover the rest.
    const state = (await reopen(history)).head;
    expect({ seed, head: attestationOf(state), result: state.result }).toEqual({ seed, head, result });
    expect(state.prisoners, `seed ${seed}`).toEqual(prisoners);
  }
  const counted = go.games.filter(({ result }) => result && result.reason <= reasons.moveLimit);
  expect(new Set(counted.map(({ history }) => history.terms.board.territory ?? false)).size).toBe(2);
});

function verdict(state: State | undefined, { step, stamp }: Entry): { code?: string; after?: Attestation } {
  try {
    return { after: state && attestationOf(apply(state, step, stamp)) };
  } catch (error) {
    if (error instanceof TachiaiError) return { code: error.code };
    throw error;
  }
}

test("random entries get Go's verdict, code for code", { timeout: 3_600_000 }, () => {
  const codes = new Set<string | undefined>();
  for (const { seed, history, probes } of go.games) {
    let state = begin(history.domain, history.terms);
    const states = [state, ...history.entries.map(({ step, stamp }) => (state = apply(state, step, stamp)))];
    for (const probe of probes) {
      const { entry } = probe;
      expect({ entry, ...verdict(states[entry.seq - 1], entry) }, `seed ${seed}`).toEqual(probe);
      codes.add(probe.code);
    }
  }
  const hard = [undefined, "out_of_time", "early_flag", "bad_stamp", "suicide", "wrong_phase"];
  if (process.env.KEEPER_TEST_LONG) hard.push("bad_proposal");
  expect([...codes]).toEqual(expect.arrayContaining(hard));
});

test("a shifted stamp gives Go's evidence", async () => {
  const twinned = go.games.flatMap(({ history, twin, evidence }) => (twin ? [{ history, twin, evidence }] : []));
  expect(twinned).not.toHaveLength(0);
  for (const { history, twin, evidence } of twinned) expect(await findEquivocation(history, twin)).toEqual(evidence);
});
