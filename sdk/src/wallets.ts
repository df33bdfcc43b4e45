// Whether a wallet agreed to terms, judged as the channel judges it.
import { encodeFunctionData, isHex, parseAbi, recoverAddress, size, type Address, type Hex } from "viem";
import { callOf, explain, view, type ChainCall, type ChainOptions } from "./chain/node.js";
import { newView } from "./chain/read.js";
import { TachiaiError } from "./errors.js";
import { digest, isSignedBy, isZero, lower, sameHex, type Message } from "./messages.js";
import type { Domain, Seat, Terms } from "./protocol.js";
import { hostOf, openEnvelope, standingFault, standingMessage } from "./standing.js";
import { gameId, termsMessage } from "./terms.js";

/** A signature that is not plain ECDSA needs the chain's word. Any one of these gives it. */
export interface WalletOptions extends ChainOptions {
  /** A viem public client's `verifyHash`. It checks a contract wallet (ERC-1271), but cannot see a registered key. */
  verifyHash?: ((signed: { address: Address; hash: Hex; signature: Hex }) => Promise<boolean>) | undefined;
}

// ERC-6492 and ERC-8010 wrap the signature of a wallet that has no code yet. The channel deploys nothing.
const wrapped = /(?:(?:6492){16}|(?:8010){16})$/;

/** Throws `bad_signature`. Returns false if only the chain can tell, and `options` has no way to ask it. */
export async function checkWallet(
  { domain, terms }: { domain: Domain; terms: Terms },
  seat: Seat,
  signature: Hex,
  options: WalletOptions,
): Promise<boolean> {
  const refuse = (why: string): never => {
    throw new TachiaiError("bad_signature", `${seat}'s wallet did not sign the terms${why}`);
  };
  if (!isHex(signature) || signature.length % 2 !== 0) refuse("");
  const { wallet, key } = terms[seat];
  let typed = termsMessage(domain, terms);
  const envelope = openEnvelope(signature);
  if (envelope) {
    const grant = { ...envelope, wallet, key, host: hostOf(terms) };
    const fault = standingFault(grant, terms);
    if (fault !== undefined) refuse(`: ${fault}`);
    if (!(await isSignedBy(key, typed, envelope.keySignature))) refuse(": its standing key did not");
    typed = standingMessage(domain, grant);
    signature = envelope.walletSignature;
  }
  if (await isSignedBy(wallet, typed, signature)) return true;

  const channel = domain.verifyingContract;
  const call = isZero(channel) ? undefined : callOf(options, domain.chainId);
  if (call) {
    if (envelope && (await newView(call, domain, false, "registered", digest(typed)))) return true;
    const answer = await askWallet(call, wallet, typed, signature);
    if (answer === "valid") return true;
    // A contract wallet can change its mind, but not once the channel has opened the game.
    if (
      answer === "invalid" &&
      (await view<{ status: number }>(call, channel, "games", gameId(domain, terms))).status > 0
    )
      return true;
    refuse(answer === "no contract" ? "; if it is a contract wallet, deploy it first" : "");
  }
  if (wrapped.test(signature)) refuse(": the signature is of a wallet that is not deployed; deploy it, and sign again");
  if (await isMalformedEcdsa(wallet, typed, signature)) refuse(": the signature needs a low s, and a v of 27 or 28");
  if (!options.verifyHash || (envelope && signature === "0x")) return false;
  return (await options.verifyHash({ address: wallet, hash: digest(typed), signature })) || refuse("");
}

/** Puts a signature to a contract wallet by ERC-1271. */
async function askWallet(call: ChainCall, wallet: Address, typed: Message, signature: Hex) {
  const abi = parseAbi(["function isValidSignature(bytes32, bytes) view returns (bytes4)"]);
  try {
    const { data } = await call({
      to: lower(wallet),
      data: encodeFunctionData({ abi, args: [digest(typed), signature] }),
    });
    if (!data || data === "0x") return "no contract";
    return data.startsWith("0x1626ba7e".padEnd(66, "0")) ? "valid" : "invalid";
  } catch (cause) {
    const error = cause instanceof TachiaiError ? cause : explain(cause);
    if (error.code === "reverted") return "invalid";
    throw error;
  }
}

/** viem's `verifyHash` accepts forms of a plain key's signature that the channel refuses. */
async function isMalformedEcdsa(wallet: Address, typed: Message, signature: Hex): Promise<boolean> {
  if (size(signature) !== 65) return false;
  return recoverAddress({ hash: digest(typed), signature }).then(
    (signer) => sameHex(signer, wallet),
    () => false,
  );
}
