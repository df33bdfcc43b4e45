// Builds the page into dist. With --check it writes nothing, and fails unless dist holds the same bytes.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { build, type Plugin } from "esbuild";

const readAll = (folder: string): Map<string, Buffer> =>
  new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));

/** The licence of each package in the bundle, as those licences ask. */
function licences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notice = (name: string, path: string) => `${name}\n\n${readFileSync(path, "utf8").trim()}\n`;
  const notices = [...folders].map((folder) =>
    notice(folder.replace(/^.*node_modules\//, ""), join(folder, "LICENSE")),
  );
  notices.push(notice("goscorer", "scripts/goscorer-license.txt"));
  return [...new Set(notices)].sort().join("\n----\n\n").replaceAll("\r", "");
}

const scoringLibraries: Plugin = {
  name: "scoring-libraries",
  setup(bundler) {
    // goscorer has no package of its own. The package goban ships it, but only its source map has it as a module.
    bundler.onResolve({ filter: /^goscorer$/ }, ({ path }) => ({ path, namespace: "goban" }));
    bundler.onLoad({ filter: /./, namespace: "goban" }, () => {
      const text = readFileSync("node_modules/goban/build/goban.js.map", "utf8");
      const map = JSON.parse(text) as { sources: string[]; sourcesContent: string[] };
      return { contents: map.sourcesContent[map.sources.findIndex((name) => name.endsWith("/goscorer.js"))] };
    });
    // @sabaki/deadstones fetches its WebAssembly when it finds these modules empty.
    bundler.onResolve({ filter: /^(fs|path)$/ }, ({ path }) => ({ path, namespace: "empty" }));
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

const { outputFiles, metafile } = await build({
  entryPoints: {
    app: "src/main.tsx",
    style: "src/style/index.css",
    offline: "src/workers/offline.ts",
    suggest: "src/workers/suggest.ts",
  },
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "iife",
  target: ["es2022", "chrome111", "firefox120", "safari17.5"],
  // The SDK and the page share one copy.
  alias: { viem: "viem" },
  plugins: [scoringLibraries],
  legalComments: "none",
  lineLimit: 500,
  metafile: true,
  write: false,
});
const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) =>
  Object.keys(inputs).filter((path) => inputs[path]?.bytesInOutput),
);
const files = readAll("public")
  .set("licenses.txt", Buffer.from(licences(bundled)))
  .set("deadstones.wasm", readFileSync("node_modules/@sabaki/deadstones/wasm/deadstones_bg.wasm"));
for (const { path, contents } of outputFiles) files.set(basename(path), Buffer.from(contents));

if (!process.argv.includes("--check")) {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  for (const [name, bytes] of files) writeFileSync(join("dist", name), bytes);
} else if (!isDeepStrictEqual(files, readAll("dist"))) {
  console.error('web/dist is not what the sources build. Run "npm run build" in web/ and commit the result.');
  process.exitCode = 1;
}
