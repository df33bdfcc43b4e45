import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { loadKey } from "../src/guard.js";
import { createKey, joinGame, savedGame } from "../src/index.js";
import { fileStore } from "../src/node.js";
import { Puppet } from "./puppet.js";
import { Rig } from "./rig.js";
import { emptyHistory, play, secret, stateOf } from "./scripted.js";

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

test("a store of version 1 still holds its key to the step that it signed", async () => {
  const folder = rig.folder();
  const history = await play(await emptyHistory(), "E5 C3");
  const { id, line } = stateOf(history);
  const key = history.terms.black.key.toLowerCase();
  writeFileSync(join(folder, `v1.key.${key}`), secret("black key"));
  writeFileSync(join(folder, `v1.game.${id}`), JSON.stringify({ history, dropped: [] }));
  writeFileSync(join(folder, `v1.signed.${key}.${line}`), '{"seat":"black","kind":"play","point":"G7"}');

  expect((await savedGame(fileStore(folder), id))?.history).toEqual(history);
  const black = await joinGame(new Puppet(history).keeper, id, { store: fileStore(folder) });
  rig.defer(() => black.close());
  await black.until(() => black.state.seq === 3);
  expect(black.history.entries[2]?.step).toMatchObject({ point: "G7" });
});
