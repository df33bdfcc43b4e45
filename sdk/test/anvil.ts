// A real chain with the channel on it, whose time moves only when a test moves it.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { concatHex, createPublicClient, createTestClient, createWalletClient, encodeAbiParameters } from "viem";
import { http, parseAbiParameters, type Address, type Hex } from "viem";
import type { Domain } from "../src/index.js";
import { keeperBinary, root, type Rig } from "./rig.js";
import { account, secret } from "./scripted.js";

// The package's own command is a wrapper, which would leave the node running when it is killed.
function anvilBinary(): string {
  const name = `@foundry-rs/anvil-${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
  return join(createRequire(import.meta.url).resolve(`${name}/package.json`), "..", "bin", "anvil");
}

export type TestChain = Awaited<ReturnType<typeof startChain>>;

export async function startChain(rig: Rig) {
  const flags = ["--port", "0", "--accounts", "1", "--gas-limit", "60000000", "--cache-path", rig.folder()];
  const { match } = await rig.start(anvilBinary(), flags, /Listening on (\S+)\s/);
  const url = `http://${match[1] ?? ""}`;
  const transport = http(url, { retryCount: 0 });
  const control = createTestClient({ mode: "anvil", transport });
  const node = createPublicClient({ transport, pollingInterval: 50 });
  const wallet = createWalletClient({ transport, account: account("payer") });
  await control.setBalance({ address: wallet.account.address, value: 10n ** 22n });

  async function command(...args: string[]): Promise<string> {
    const env = { ...process.env, KEEPER_RPC: url, KEEPER_ACCOUNT_KEY: secret("payer") };
    return (await promisify(execFile)(keeperBinary(), args, { env })).stdout;
  }
  async function deploy(code: Hex): Promise<Address> {
    const hash = await wallet.sendTransaction({ chain: null, data: code });
    return (await node.waitForTransactionReceipt({ hash })).contractAddress ?? "0x";
  }
  const { chainId, channel } = JSON.parse(await command("deploy", "--min-response-window", "1s", "--json")) as {
    chainId: number;
    channel: Address;
  };
  await control.setBlockTimestampInterval({ interval: 0 });
  const domain: Domain = { name: "Tachiai", version: "1", chainId, verifyingContract: channel };

  return {
    node,
    wallet,
    control,
    domain,
    command,
    deploy,
    /** Mines a block this many seconds after the last. */
    async pass(seconds: number): Promise<void> {
      await control.setBlockTimestampInterval({ interval: seconds });
      await control.mine({ blocks: 1 });
      await control.setBlockTimestampInterval({ interval: 0 });
    },
    /** Deploys the first channel's released bytecode. */
    async firstChannel(): Promise<Domain> {
      const code = readFileSync(join(root, "test", "firstchannel", "channel.hex"), "utf8")
        .trim()
        .replace(/^0x/, "");
      const args = encodeAbiParameters(parseAbiParameters("address, uint32"), [wallet.account.address, 1]);
      return { ...domain, verifyingContract: await deploy(concatHex([`0x${code}`, args])) };
    },
  };
}
