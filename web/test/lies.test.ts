// A visitor behind a proxy that lies. The tick must cover only what the browser checked.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Keeper, type History } from "@tachiai/sdk";
import { keeperBinary, seatBoth, type Rig } from "../../sdk/test/rig.js";
import { stateOf } from "../../sdk/test/scripted.js";
import { browserTests, dev, type Browse } from "./browser.js";
import { seatVisitor } from "./games.js";
import { proxyTo } from "./proxy.js";

const test = browserTests();
const tick = "verified in this browser";

async function watch(rig: Rig, browse: Browse, lie: (history: History) => (text: string) => string) {
  const game = await seatBoth(rig, new Keeper(dev.url));
  await game.play("E5 C3 G7");
  const proxy = await proxyTo(rig, dev.url);
  proxy.rewrite = lie(game.black.history);
  const visit = await browse(proxy.url);
  await visit.page.goto(`/#/games/${game.id}`);
  return { ...visit, ...game, proxy };
}

const entry = (history: History, move: string) =>
  history.entries.find(({ step }) => "point" in step && step.point === move);

test("an honest game is ticked, and its downloads are built here", async ({ browse, rig, expect }) => {
  const { sees, download } = await watch(rig, browse, () => (text) => text.replace("B[ee]", "B[aa]"));
  await sees(tick);
  expect(await download("Download SGF")).toContain("B[ee]");
  const file = join(rig.folder(), "game.json");
  writeFileSync(file, await download("Download history"));
  expect(() => execFileSync(keeperBinary(), ["verify", file])).not.toThrow();
});

test("an invented result is given as the keeper's word", async ({ browse, rig, expect }) => {
  const result = '"result":{"winner":"white","reason":128,"text":"W+R"}';
  const { heading, sees, text, download } = await watch(
    rig,
    browse,
    () => (answer) =>
      answer
        .replace('"status":"live"', '"status":"finished"')
        .replace('"status":"unopened"', `"status":"settled",${result}`),
  );
  await heading("The keeper says: White wins by resignation");
  await sees("The result is the keeper's word");
  expect(await text()).not.toContain(tick);
  expect(await download("Download SGF")).not.toContain("W+R");
});

test("an invented anchor hides no move while the keeper takes steps", async ({ browse, rig, expect }) => {
  const { sees, label } = await watch(rig, browse, (history) => {
    const { seq, transcript } = stateOf({ ...history, entries: history.entries.slice(0, 2) });
    return (answer) =>
      answer.replace('"status":"unopened"', `"status":"forced","anchor":${JSON.stringify({ seq, transcript })}`);
  });
  await sees("The keeper says that the chain has another position than this board");
  expect(await label("G7")).toBe("G7, black, last move");
});

test("a step whose stamp was stripped is not called forced", async ({ browse, rig, expect }) => {
  const { sees, text } = await watch(rig, browse, (history) => {
    const { stamp, attestation } = entry(history, "G7") ?? expect.unreachable();
    return (answer) =>
      answer.replace(`,"stamp":${JSON.stringify(stamp)}`, "").replace(`,"attestation":"${attestation ?? ""}"`, "");
  });
  await sees("1 step came with no stamp");
  await sees("no stamp; unchecked");
  expect(await text()).not.toMatch(new RegExp(`${tick}|forced on chain`));
});

test("a stripped signature is named", async ({ browse, rig, expect }) => {
  const { sees, text } = await watch(
    rig,
    browse,
    (history) => (answer) => answer.replace(`,"signature":"${entry(history, "E5")?.signature ?? ""}"`, ""),
  );
  await sees("A signature is missing from 1 entry");
  expect(await text()).not.toContain(tick);
});

test("a broken wallet signature is the keeper's word", async ({ browse, rig, expect }) => {
  const { sees, text } = await watch(
    rig,
    browse,
    ({ signatures }) =>
      (answer) =>
        answer.replace(signatures.black, signatures.white),
  );
  await sees("Black's wallet signature is the keeper's word");
  expect(await text()).not.toContain(tick);
});

test("a changed move is refused, in a history and on the stream", async ({ browse, rig, expect }) => {
  const { page, sees, text, label, play, proxy } = await watch(
    rig,
    browse,
    () => (answer) => answer.replace('"C3"', '"C4"'),
  );
  await sees("This game failed a check");
  await sees("white's key did not sign this step");
  expect(await page.getByRole("grid").count()).toBe(0);

  proxy.rewrite = (answer) => answer.replace('"G3"', '"G4"');
  await page.reload();
  await sees(tick);
  await play("G3");
  await sees("The board stays at the last entry that passed");
  expect(await label("G4")).toBe("G4, empty");
  expect(await text()).not.toContain(tick);
});

test("a player with no wallet is warned before playing on an unstamped step", async ({ browse, rig, expect }) => {
  const proxy = await proxyTo(rig, dev.url);
  const visit = await browse(proxy.url);
  const { opponent } = await seatVisitor(rig, visit, dev.url, { seat: "white" });
  await visit.heading("Black to play");
  proxy.rewrite = (answer) => answer.replace(/("point":"E5".*?),"stamp":\{.*?\},"attestation":"\w+"/, "$1");
  await opponent.play("E5");
  await visit.sees("A step came with no stamp");
  expect(await visit.label("E5")).toBe("E5, empty");
  await visit.button("Play on, on the keeper's word").click();
  await visit.sees("no stamp; unchecked");
});
