// The manual's examples, run as a developer would: in an empty folder, on the packed SDK.
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Keeper } from "../src/index.js";
import { Rig, root } from "./rig.js";

const rig = new Rig();
const sdk = join(root, "sdk");
let app: string;
let urls: string[];
let dev: { KEEPER_URL: string; KEEPER_RPC: string };

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env: { ...process.env, KEEPER_URL: urls[0] } })).stdout;
}

/** The code blocks that name a file after their language, by that name. */
const examples = new Map(
  ["apps.md", "matchmakers.md"]
    .flatMap((page) => [
      ...readFileSync(join(root, "docs", page), "utf8").matchAll(/^```(?:js|sh) (\S+)\n(.*?)^```/gms),
    ])
    .map(([, name = "", code = ""]) => [name, code]),
);

beforeAll(async () => {
  const keepers = [await rig.keeper("serve", "--region", "east"), await rig.keeper("serve", "--region", "west")];
  urls = keepers.map(({ url }) => url);
  const { url, banner } = await rig.keeper("dev", "--settle", "none");
  dev = { KEEPER_URL: url, KEEPER_RPC: /chain 1337 at (\S+)/.exec(banner)?.[1] ?? "" };
  app = rig.folder();
  const archive = (await run(sdk, "npm", "pack", "--silent", "--pack-destination", app)).trim();
  await run(app, "npm", "init", "--yes");
  await run(app, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", `./${archive}`);
  for (const [name, code] of examples) writeFileSync(join(app, name), code);
});
afterAll(() => rig.close());

test("every example plays or reads what the manual says", async () => {
  expect([...examples.keys()]).toEqual(["game.mjs", "challenge.mjs", "watch.mjs", "api.sh", "rated.mjs"]);
  expect(examples.get("game.mjs")?.trimEnd().split("\n").length).toBeLessThanOrEqual(30);

  expect(await run(app, "node", "game.mjs")).toBe("B+73.5\n");
  const [game] = (await new Keeper(urls[0] ?? "").games()).games;
  expect(game).toMatchObject({ status: "finished", clocks: { startedAtMs: expect.toSatisfy(Boolean) as unknown } });
  expect(await run(app, "node", "watch.mjs")).toBe("6 entries, all checked: B+73.5\n");
  expect(await run(app, "sh", "-e", "api.sh")).toContain('"text":"B+73.5"');
  expect(await run(app, "node", "rated.mjs")).toBe("finished Void false\n");
});

test("two guests meet by a challenge, and the winner settles the game", async () => {
  const { stdout } = await promisify(execFile)("node", ["challenge.mjs"], {
    cwd: app,
    env: { ...process.env, ...dev },
  });
  expect(stdout).toBe("settled B+R\n");
});

test("the packed types compile in a strict project", async () => {
  const flags = "--noEmit --strict --allowJs --checkJs --module nodenext --target es2022 --types node --skipLibCheck";
  const tsc = join(sdk, "node_modules", "typescript", "bin", "tsc");
  const typeRoots = ["--typeRoots", join(sdk, "node_modules", "@types")];
  const programs = [...examples.keys()].filter((name) => name.endsWith(".mjs"));
  expect(await run(app, "node", tsc, ...flags.split(" "), ...typeRoots, ...programs)).toBe("");
});

test("the package ships the ABI, and the interface with what it imports", async () => {
  const files = [
    "abi/Channel.json",
    "abi/Registry.json",
    "interfaces/IChannel.sol",
    "interfaces/IRegistry.sol",
    "Types.sol",
  ];
  const resolve = `${JSON.stringify(files)}.map((file) => require.resolve("@tachiai/sdk/contracts/" + file)).length`;
  expect(await run(app, "node", "--print", resolve)).toBe("5\n");
});

test("the matchmaker pairs players in two regions, and rates each result once across runs", async () => {
  const referees = await Promise.all(urls.map(async (url) => (await new Keeper(url).info()).referee));
  expect(new Set(referees).size).toBe(2);
  const folder = rig.folder();
  const round = async () => (await run(sdk, "npx", "tsx", "examples/matchmaker.ts", folder, ...urls)).split("\n");
  const games = ["P1 and P2 play in east", "P3 and P4 play in west", "P2 and P1 play in east"];
  const results = ["east: B+R", "east: Void", "west: B+R"];
  expect(await round()).toEqual([...games, ...results, "P1 1516", "P2 1484", "P3 1516", "P4 1484", ""]);
  expect(await round()).toEqual([...games, ...results, "P1 1531", "P2 1469", "P3 1531", "P4 1469", ""]);
});
