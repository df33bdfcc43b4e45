// Who enters a challenge: a guest with no wallet, or a wallet behind a standing key.
import type { Address, Hex } from "viem";
import { TachiaiError } from "./errors.js";
import { createKey, loadKey } from "./guard.js";
import type { Keeper } from "./keeper.js";
import { sameHex } from "./messages.js";
import type { Domain, Terms } from "./protocol.js";
import { signTermsWithKey, standingFault, standingKey } from "./standing.js";
import type { Store } from "./store.js";
import { signTerms, type Wallet } from "./terms.js";

/** A player who can sign terms. The store must hold `key`. */
export interface Entrant {
  wallet: Address;
  key: Address;
  sign(domain: Domain, terms: Terms): Promise<Hex>;
}

/** A player with no wallet: one key, made once for each store, is both the wallet and the key. */
export async function guestEntrant(store: Store): Promise<Entrant> {
  const slot = "v1.guest";
  const address = ((await store.get(slot)) ?? (await store.claim(slot, (await createKey(store)).address))) as Address;
  const key = await loadKey(store, address);
  if (!key) throw new TachiaiError("no_key", "the store has lost its guest key");
  return { wallet: address, key: address, sign: (domain, terms) => signTerms(key, domain, terms) };
}

/**
 * A player with a wallet, which signs one standing key for this keeper's
 * referee. The wallet is asked again only for terms that the key cannot sign.
 */
export async function walletEntrant(keeper: Keeper, store: Store, wallet: Wallet): Promise<Entrant> {
  const { domain, referee, nowMs, channelRevision } = await keeper.info();
  const askWallet: Entrant["sign"] = (domain, terms) => signTerms(wallet, domain, terms);
  if (channelRevision !== 2) {
    // The first channel knows no standing keys.
    const address =
      "transport" in wallet ? (wallet.account?.address ?? (await wallet.getAddresses())[0]) : wallet.address;
    if (!address) throw new TachiaiError("wrong_wallet", "this wallet offers no account; connect one");
    return { wallet: address, key: (await createKey(store)).address, sign: askWallet };
  }
  const standing = await standingKey(store, wallet, { domain, host: referee, nowMs });
  const covers = (terms: Terms): boolean =>
    !standingFault(standing, terms) && [terms.black.key, terms.white.key].some((key) => sameHex(key, standing.key));
  return {
    wallet: standing.wallet,
    key: standing.key,
    sign: (domain, terms) =>
      covers(terms) ? signTermsWithKey(store, standing, domain, terms) : askWallet(domain, terms),
  };
}
