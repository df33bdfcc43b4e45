// Builds the page into dist. With --check it writes nothing, and fails unless dist holds the same bytes.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { build } from "esbuild";

const readAll = (folder: string) =>
  new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

/** The licence of each package in the bundle, as those licences ask. */
function licences(inputs: string[]): string {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...packages].map(
    (folder) =>
      `${folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, "LICENSE"), "utf8").trim()}\n`,
  );
  return [...new Set(notices)].sort().join("\n----\n\n").replaceAll("\r", "");
}

const { outputFiles, metafile } = await build({
  entryPoints: { app: "src/main.tsx", style: "src/style/index.css" },
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox120", "safari17.5"],
  legalComments: "none",
  lineLimit: 500,
  metafile: true,
  write: false,
});
const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) =>
  Object.keys(inputs).filter((path) => inputs[path]?.bytesInOutput),
);
const files = readAll("public").set("licenses.txt", licences(bundled));
for (const { path, text } of outputFiles) files.set(basename(path), text);

if (!process.argv.includes("--check")) {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  for (const [name, text] of files) writeFileSync(join("dist", name), text);
} else if (!isDeepStrictEqual(files, readAll("dist"))) {
  console.error('web/dist is not what the sources build. Run "npm run build" in web/ and commit the result.');
  process.exitCode = 1;
}
