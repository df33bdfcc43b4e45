// Sending a call, and waiting until it is mined.
import type { Hex, WalletClient } from "viem";
import { causesOf, hasCode, TachiaiError } from "../errors.js";
import { pause } from "../http.js";
import type { Transaction } from "../protocol.js";
import { checkChainId, rpc, type ChainNode } from "./node.js";

/** Sends a call by other means. It gives the transaction's hash if it learns it. */
export type Relayer = (transaction: Transaction) => Promise<Hex | undefined>;

/** What pays for gas: a viem wallet client, or a relayer. */
export type Sender = Pick<WalletClient, "account" | "getAddresses" | "getChainId" | "sendTransaction"> | Relayer;

const pollMs = 500;
// A node may take a while to hear of a transaction that was sent through another.
const droppedAfterMs = 30_000;

/**
 * Sends a call, unless it would revert, and waits until it is mined. It does not raise the fee of a stuck transaction,
 * nor wait for confirmations. A relayer that gives no hash is not waited for.
 */
export async function sendCall(
  chain: ChainNode,
  sender: Sender,
  transaction: Transaction,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Hex | undefined> {
  const { name, chainId, to, data } = transaction;
  await checkChainId(chain, chainId);
  await rpc(chain, "eth_call", { to, data }, "latest");
  signal?.throwIfAborted();
  const hash = await handOver(sender, transaction).catch((cause: unknown) => {
    throw cause instanceof TachiaiError ? cause : explainSending(name, cause);
  });
  if (hash) await awaitReceipt(chain, name, hash, signal);
  return hash;
}

async function awaitReceipt(chain: ChainNode, name: string, hash: Hex, signal: AbortSignal | undefined): Promise<void> {
  for (let seenAt = performance.now(); ;) {
    try {
      const receipt = await rpc<{ status: Hex } | null>(chain, "eth_getTransactionReceipt", hash);
      if (receipt && Number(receipt.status) === 1) return;
      if (receipt) throw new TachiaiError("reverted", `${name} was mined, but the game had moved on, and it failed`);
      if (await rpc<object | null>(chain, "eth_getTransactionByHash", hash)) seenAt = performance.now();
    } catch (error) {
      if (!hasCode(error, "unreachable")) throw error;
    }
    if (performance.now() - seenAt > droppedAfterMs) {
      throw new TachiaiError("unreachable", `the chain's node does not know of the transaction that calls ${name}`);
    }
    await pause(pollMs, signal);
  }
}

async function handOver(sender: Sender, transaction: Transaction): Promise<Hex | undefined> {
  if (typeof sender === "function") return sender(transaction);
  const { chainId, to, data } = transaction;
  const found = await sender.getChainId();
  if (found !== chainId) {
    throw new TachiaiError("wrong_chain", `the game is on chain ${chainId}, and the wallet is on chain ${found}`);
  }
  const account = sender.account ?? (await sender.getAddresses())[0];
  if (!account) throw new TachiaiError("wrong_wallet", "the wallet offers no account; connect it first");
  return sender.sendTransaction({ account, chain: null, to, data });
}

function explainSending(name: string, cause: unknown): TachiaiError {
  const causes = causesOf(cause);
  if (causes.some(({ code }) => code === 4001)) {
    return new TachiaiError("declined", `the wallet declined to send ${name}`, { cause });
  }
  if (causes.some(({ message }) => /insufficient funds|exceeds (the balance|allowance)/i.test(String(message)))) {
    return new TachiaiError("no_funds", `the account has too little to pay for the gas of ${name}`, { cause });
  }
  return new TachiaiError("unreachable", `the wallet or relayer could not send ${name}`, { cause });
}
