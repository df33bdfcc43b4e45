import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { loadKey } from "../src/guard.js";
import { createKey } from "../src/index.js";
import { fileStore } from "../src/node.js";
import { Rig } from "./rig.js";

const rig = new Rig();
afterEach(() => rig.close());

test("of many claims on one folder, all learn the same winner", async () => {
  const folder = rig.folder();
  const winners = await Promise.all(Array.from({ length: 20 }, (_, i) => fileStore(folder).claim("line", `step ${i}`)));
  expect(new Set(winners)).toEqual(new Set([await fileStore(folder).get("line")]));
  expect(readdirSync(folder)).toEqual(["line"]);
});

test("a key outlives its process, in a file that only its owner can read", async () => {
  const folder = join(rig.folder(), "new", "folder");
  const { address } = await createKey(fileStore(folder));
  expect((await loadKey(fileStore(folder), address))?.address).toBe(address);
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600]);
});
