// Holds the built package's types to baseline.d.ts. With --update, records compatible additions there.
import { readFileSync, writeFileSync } from "node:fs";
import ts from "typescript";
import { incompatibilities } from "./compatibility.js";

const modules = { "@tachiai/sdk": "dist/index.d.ts", "@tachiai/sdk/node": "dist/node.d.ts" };
const program = ts.createProgram(Object.values(modules), { module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function declarationsOf(path: string): string[] {
  const file = program.getSourceFile(path);
  const module = file && checker.getSymbolAtLocation(file);
  if (!module) throw new Error(`${path} is missing; run "npm run build"`);
  return checker
    .getExportsOfModule(module)
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol))
    .flatMap((symbol) => symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .flatMap((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).split("\n"))
    .filter((line) => !/^\s*(#private;|private |protected )/.test(line))
    .map((line) => `    ${line.replace("export declare ", "export ")}`);
}

const current = [
  '// The types that the SDK promises to keep. Written by "npm run baseline".',
  ...Object.entries(modules).flatMap(([name, path]) => [`declare module "${name}" {`, ...declarationsOf(path), "}"]),
  "",
].join("\n");
const baseline = readFileSync("baseline.d.ts", "utf8");
const broken = incompatibilities(baseline, current);

if (broken.length > 0) {
  console.error(`The SDK's types have changed incompatibly:\n  ${broken.join("\n  ")}`);
  process.exitCode = 1;
} else if (process.argv.includes("--update")) {
  writeFileSync("baseline.d.ts", current);
} else if (current !== baseline) {
  console.error('The SDK\'s types have grown. Run "npm run baseline" to promise the additions too.');
  process.exitCode = 1;
}
