// Failures, in words for a player.
import { TachiaiError } from "@tachiai/sdk";
import { BaseError } from "viem";
import { sentence } from "./words.js";

/** A failure whose message is written for the player already. */
export class Refusal extends Error {}

export const asError = (error: unknown): Error =>
  error instanceof Error ? error : new Error("unknown failure", { cause: error });

/** Whether the same request may succeed later. */
export function isPassing(error: Error): boolean {
  if (!(error instanceof TachiaiError)) return false;
  return ["unreachable", "bad_answer"].includes(error.code) || error.status === 429 || (error.status ?? 0) >= 500;
}

/** Whether the browser's own check failed, as opposed to a request. */
export const isFailedCheck = (error: Error): boolean =>
  error instanceof TachiaiError && error.status === undefined && !isPassing(error);

/** EIP-1193 gives a wallet's errors these codes. */
const walletWords: Record<number, string> = {
  4001: "You declined in your wallet.",
  4902: "Your wallet does not know this keeper's chain. Add that chain to the wallet, and try again.",
  [-32002]: "Your wallet is waiting for your answer to an earlier request.",
};

function walletTrouble(error: unknown): string | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  const { code, cause } = error as { code?: number; cause?: unknown };
  return walletWords[code ?? 0] ?? walletTrouble(cause);
}

export function explain(error: Error): string {
  const fromWallet = walletTrouble(error);
  if (fromWallet) return fromWallet;
  if (error instanceof Refusal) return error.message;
  if (error instanceof BaseError) return `Your wallet could not do that. ${error.shortMessage.split("\n")[0] ?? ""}`;
  if (error instanceof DOMException) return "This browser does not let the page store its keys. Allow site data.";
  if (!(error instanceof TachiaiError)) return "Something unexpected went wrong. Reload the page to try again.";
  if (error.code === "unreachable" && !navigator.onLine) return "You are offline.";
  // The same two codes tell of the chain's node, and its messages are plain already.
  const ofKeeper = !/chain|wallet/.test(error.message);
  if (error.code === "unreachable" && ofKeeper) return "The keeper cannot be reached.";
  if (error.code === "bad_answer" && ofKeeper) return "The keeper's answer could not be read.";
  if (error.code === "rate_limited") return "The keeper is getting too many requests from your network.";
  return sentence(error.message);
}
