// Compiles the contracts and writes their ABI, bytecode and Go bindings.
// With --check it writes nothing, and fails if a committed file differs.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import solc from "solc";

const MAX_CODE_BYTES = 24_576; // EIP-170
const sources = {
  Channel: "src/Channel.sol",
  Registry: "src/Registry.sol",
  Replayer: "src/replay/Replayer.sol",
  TestWallet: "test/TestWallet.sol",
  Wager: "examples/Wager.sol",
};

function compile() {
  const read = (path) => readFileSync(path.startsWith("@") ? `node_modules/${path}` : path, "utf8");
  const input = {
    language: "Solidity",
    sources: Object.fromEntries(Object.values(sources).map((path) => [path, { content: read(path) }])),
    settings: {
      viaIR: true,
      // Under Amsterdam a byte of code costs 1,530 gas. More runs would take the deployment past the 50 million
      // that a go-ethereum node will estimate by default.
      optimizer: { enabled: true, runs: 600 },
      evmVersion: "cancun",
      // Without the hash of the sources, editing a comment leaves the bytecode as it is.
      metadata: { bytecodeHash: "none" },
      outputSelection: Object.fromEntries(
        Object.entries(sources).map(([name, path]) => [
          path,
          { [name]: ["abi", "evm.bytecode.object", "evm.deployedBytecode.object"] },
        ]),
      ),
    },
  };
  const output = JSON.parse(solc.compile(JSON.stringify(input), { import: (path) => ({ contents: read(path) }) }));
  const faults = (output.errors ?? []).filter((e) => !e.sourceLocation?.file.startsWith("@") || e.severity === "error");
  if (faults.length > 0) fail(faults.map((e) => e.formattedMessage).join("\n"));
  return Object.fromEntries(Object.entries(sources).map(([name, path]) => [name, output.contracts[path][name]]));
}

function bind(contracts) {
  const combined = Object.fromEntries(
    Object.entries(contracts).map(([name, c]) => [name, { abi: c.abi, bin: c.evm.bytecode.object }]),
  );
  const source = execFileSync("go", ["tool", "abigen", "--v2", "--pkg", "binding", "--combined-json", "-"], {
    input: JSON.stringify({ contracts: combined }),
  });
  return execFileSync("gofmt", { input: source, encoding: "utf8" });
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

process.chdir(import.meta.dirname);
const { Channel, Registry, Replayer, TestWallet, Wager } = compile();
for (const [name, contract] of Object.entries({ Channel, Registry, Replayer })) {
  const size = contract.evm.deployedBytecode.object.length / 2;
  console.log(`${name}: ${size} bytes`);
  if (size > MAX_CODE_BYTES) fail(`${name} is over the limit of ${MAX_CODE_BYTES} bytes`);
}

const files = {
  "abi/Channel.json": `${JSON.stringify(Channel.abi, null, 2)}\n`,
  "abi/Registry.json": `${JSON.stringify(Registry.abi, null, 2)}\n`,
  "../internal/binding/binding.go": bind({ Channel, Registry }),
  "../internal/binding/wallet.go": bind({ TestWallet }),
  "test/testdata/wager.json": `${JSON.stringify({ abi: Wager.abi, bytecode: `0x${Wager.evm.bytecode.object}` })}\n`,
};
for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== content) {
    fail(`${path} is stale: run "npm run build" in settle/contracts and commit the result`);
  }
}
