// Requests to a chain's node, with its failures put in plain words.
import { decodeErrorResult, decodeFunctionResult, encodeFunctionData, isHex } from "viem";
import type { Abi, Address, Hex } from "viem";
import { causesOf, hasCode, TachiaiError } from "../errors.js";
import { channelAbi } from "./abi.js";

/** A viem public client, or any EIP-1193 provider, such as a browser wallet's. */
export interface ChainNode {
  request: (request: never) => Promise<unknown>;
}

/** Makes an `eth_call` at the latest block, as a viem public client's `call` does. */
export type ChainCall = (request: { to: Address; data: Hex }) => Promise<{ data: Hex | undefined }>;

const patienceMs = 10_000;

/** Whether a read of the chain failed for a reason that another try, or another node, may mend. */
export const isNodeFailure = (error: unknown): boolean =>
  hasCode(error, "unreachable", "bad_answer", "wrong_chain", "reverted");

/** The node's own message is left in `cause`, since it may quote a URL with an access key. */
export function explain(cause: unknown): TachiaiError {
  const causes = causesOf(cause);
  if (!causes.some(({ code, message }) => code === 3 || /revert/i.test(String(message)))) {
    return new TachiaiError("unreachable", "the chain's node did not answer", { cause });
  }
  const data = causes.map((failure) => failure.data).find((found) => isHex(found));
  let name = "";
  try {
    name = `: ${decodeErrorResult({ abi: channelAbi, data: data ?? "0x" }).errorName}`;
  } catch {
    // It is not one of the channel's errors.
  }
  return new TachiaiError("reverted", `the contract refuses this call${name}`, { cause });
}

/**
 * Makes a read, and once more if that fails: a call with a deadline needs several reads in a row.
 * Throws `reverted` if a contract refuses, and `unreachable` for any other failure.
 */
export function rpc<T>(node: ChainNode, method: string, ...params: unknown[]): Promise<T> {
  return rpcOnce<T>(node, method, ...params).catch((error: unknown) => {
    if (hasCode(error, "reverted")) throw error;
    return rpcOnce<T>(node, method, ...params);
  });
}

export async function rpcOnce<T>(node: ChainNode, method: string, ...params: unknown[]): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A wallet's provider may never answer.
  const silence = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("it went silent")), patienceMs);
  });
  try {
    return (await Promise.race([node.request({ method, params } as never), silence])) as T;
  } catch (cause) {
    throw explain(cause);
  } finally {
    clearTimeout(timer);
  }
}

/** Throws `wrong_chain`. A wallet's provider can change chains at any time, so ask before each use. */
export async function checkChainId(node: ChainNode, wanted: number): Promise<void> {
  const found = Number(await rpc<Hex>(node, "eth_chainId"));
  if (found !== wanted) {
    throw new TachiaiError(
      "wrong_chain",
      `the game is on chain ${wanted}, and this node or wallet is on chain ${found}`,
    );
  }
}

export function callAt(node: ChainNode, block: Hex | "latest" = "latest"): ChainCall {
  return async (request) => ({ data: await rpc<Hex>(node, "eth_call", request, block) });
}

/** Calls one of the views of the channel or the registry. */
export async function view<T>(call: ChainCall, to: Address, functionName: string, ...args: unknown[]): Promise<T> {
  const abi: Abi = channelAbi;
  const { data } = await call({ to, data: encodeFunctionData({ abi, functionName, args }) }).catch((cause: unknown) => {
    throw cause instanceof TachiaiError ? cause : explain(cause);
  });
  try {
    return decodeFunctionResult({ abi, functionName, data: data ?? "0x" }) as T;
  } catch (cause) {
    throw new TachiaiError("bad_answer", `the chain's node shows no channel at ${to}`, { cause });
  }
}

/** The ways in which a caller may let the SDK read the chain. */
export interface ChainOptions {
  /** A node of the game's chain. A live game follows the chain through it, and needs no keeper in forced play. */
  chain?: ChainNode | undefined;
  /** A viem public client's `call`: enough to check forced steps and contract wallets, but not to follow the chain. */
  call?: ChainCall | undefined;
}

export function callOf({ chain, call }: ChainOptions, chainId: number): ChainCall | undefined {
  if (!chain) return call;
  return async (request) => {
    await checkChainId(chain, chainId);
    return callAt(chain)(request);
  };
}
