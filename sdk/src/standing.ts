// Standing keys: one wallet signature that lets a key agree to many games.
import { concatHex, keccak256, numberToHex, size, slice, stringToHex } from "viem";
import type { Address, Hex, LocalAccount } from "viem";
import { isWithin, TachiaiError } from "./errors.js";
import { createKey, loadKey } from "./guard.js";
import { isZero, lower, message, sameHex, type Message } from "./messages.js";
import { seats, type Domain, type Terms } from "./protocol.js";
import type { Store } from "./store.js";
import { checkTerms, isRanked, signAs, termsMessage, type SignOptions, type Wallet } from "./terms.js";

/** A wallet's word that `key` may agree to ranked games of `host` that start from `fromMs` and before `untilMs`. */
export interface StandingKey {
  wallet: Address;
  key: Address;
  /** The games' matchmaker, or their referee if they have none. */
  host: Address;
  fromMs: number;
  untilMs: number;
  /** The wallet's. It may be "0x" once the key is registered on chain. */
  signature: Hex;
}

type Grant = Omit<StandingKey, "signature">;

const hourMs = 3_600_000;
const dayMs = 24 * hourMs;
const maxSpanMs = 31 * dayMs;
const envelopeEnd = /* @__PURE__ */ keccak256(stringToHex("Tachiai standing key"));

export const hostOf = (terms: Terms): Address => (isZero(terms.matchmaker) ? terms.referee : terms.matchmaker);

export function standingMessage(domain: Domain, { wallet, key, host, fromMs, untilMs }: Grant): Message {
  return message(domain, "StandingKey", { wallet: lower(wallet), key: lower(key), host: lower(host), fromMs, untilMs });
}

/** Asks a wallet to sign a standing key. Most apps call `standingKey`, which also makes the key and remembers it. */
export async function signStandingKey(
  wallet: Wallet,
  domain: Domain,
  grant: Grant,
  options: SignOptions = {},
): Promise<StandingKey> {
  if (!isWithin(grant.fromMs, 0, 2 ** 48) || !isWithin(grant.untilMs - grant.fromMs, 1, maxSpanMs)) {
    throw new TachiaiError("invalid_terms", "a standing key's times are whole milliseconds, at most 31 days apart");
  }
  if (isZero(grant.host)) {
    throw new TachiaiError(
      "invalid_terms",
      "a standing key's host is a matchmaker or a referee; casual games have none",
    );
  }
  return { ...grant, signature: await signAs(wallet, [grant.wallet], standingMessage(domain, grant), options) };
}

export interface StandingKeyOptions extends SignOptions {
  domain: Domain;
  /** The games' matchmaker, or their referee if they have none. */
  host: Address;
  /** The keeper's time, from `info()`. */
  nowMs: number;
  /** How long a new key lasts: by default 7 days, and at most 31. It cannot be revoked. */
  days?: number;
}

/**
 * The wallet's standing key for a host. It prompts the wallet only if the store has none that lasts another hour.
 * Seat it in the terms by its `wallet` and `key`, and sign them with `signTermsWithKey`.
 */
export async function standingKey(store: Store, wallet: Wallet, options: StandingKeyOptions): Promise<StandingKey> {
  const { domain, host, nowMs, days = 7 } = options;
  const [address] = "transport" in wallet ? await addressesOf(wallet) : [wallet.address];
  if (!address) throw new TachiaiError("wrong_wallet", "the wallet offers no account; connect it first");
  const name = ["v1.standing", domain.chainId, domain.verifyingContract, address, host].join(".").toLowerCase();
  const saved = JSON.parse((await store.get(name)) ?? "null") as StandingKey | null;
  if (saved && saved.fromMs <= nowMs && nowMs + hourMs < saved.untilMs) return saved;

  // It begins an hour early, for terms that were drawn up before the wallet was asked.
  const fromMs = nowMs - hourMs;
  const grant = { wallet: address, key: (await createKey(store)).address, host, fromMs };
  const fresh = await signStandingKey(
    wallet,
    domain,
    { ...grant, untilMs: fromMs + Math.round(days * dayMs) },
    options,
  );
  await store.set(name, JSON.stringify(fresh));
  return fresh;
}

const addressesOf = async (wallet: Extract<Wallet, { transport: unknown }>): Promise<Address[]> =>
  wallet.account ? [wallet.account.address] : wallet.getAddresses();

/** Why a standing key cannot agree to these terms, if it cannot. */
export function standingFault(grant: Grant, terms: Terms): string | undefined {
  if (!isRanked(terms)) return "a casual game takes no standing key";
  if (!sameHex(grant.host, hostOf(terms))) return "the standing key is for another host";
  if (grant.untilMs - grant.fromMs > maxSpanMs) return "the standing key lasts over 31 days";
  if (terms.startAtMs < grant.fromMs) return "the game starts before the standing key does";
  if (terms.startAtMs >= grant.untilMs) return "the standing key has expired by the game's start";
  return undefined;
}

/**
 * Agrees to terms with no wallet prompt, and returns what stands in for the wallet's signature.
 * `keys` is the store that holds the standing key's secret, or the key itself.
 */
export async function signTermsWithKey(
  keys: Store | LocalAccount,
  standing: StandingKey,
  domain: Domain,
  terms: Terms,
): Promise<Hex> {
  checkTerms(terms);
  if (!seats.some((seat) => sameHex(terms[seat].wallet, standing.wallet) && sameHex(terms[seat].key, standing.key))) {
    throw new TachiaiError("wrong_wallet", "no seat of these terms has the standing key's wallet and key");
  }
  const fault = standingFault(standing, terms);
  if (fault !== undefined) throw new TachiaiError("invalid_terms", fault);
  const key = "address" in keys ? keys : await loadKey(keys, standing.key);
  if (!key || !sameHex(key.address, standing.key)) {
    throw new TachiaiError("no_key", "the standing key's secret is not at hand; pass the store that it was made in");
  }
  const span = [standing.fromMs, standing.untilMs].map((ms) => numberToHex(ms, { size: 8 }));
  return concatHex([await key.signTypedData(termsMessage(domain, terms)), ...span, standing.signature, envelopeEnd]);
}

export interface Envelope {
  keySignature: Hex;
  fromMs: number;
  untilMs: number;
  walletSignature: Hex;
}

/** Takes a seat's signature of the terms apart, if a standing key made it. */
export function openEnvelope(signature: Hex): Envelope | undefined {
  if (size(signature) < 113 || !sameHex(slice(signature, -32), envelopeEnd)) return undefined;
  return {
    keySignature: slice(signature, 0, 65),
    fromMs: Number(slice(signature, 65, 73)),
    untilMs: Number(slice(signature, 73, 81)),
    walletSignature: `0x${signature.slice(2 + 2 * 81, -64)}`,
  };
}
