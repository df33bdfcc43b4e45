// Whom the visitor plays as: a guest, whose wallet this browser makes, or one of the browser's wallets.
import { guestEntrant, walletEntrant, type Entrant } from "@tachiai/sdk";
import { isAddressEqual, type Address } from "viem";
import { keeper, store } from "../keeper.js";
import { Saved, useSaved } from "../saved.js";
import { Refusal } from "../trouble.js";
import { short } from "../words.js";
import { connect, findWallet, useWallets, type BrowserWallet } from "./wallets.js";

/** A wallet's reverse domain name, or empty for a guest. */
const choice = new Saved("playAs", "");

async function enterWith(wallet: BrowserWallet): Promise<Entrant> {
  const { domain } = await keeper.info();
  return walletEntrant(keeper, store, await connect(wallet, domain.chainId));
}

/** The wallet that `PlayAs` shows; undefined for a guest. */
export const chosenWallet = (): BrowserWallet | undefined => findWallet(choice.get());

export function chosenEntrant(): Promise<Entrant> {
  const wallet = chosenWallet();
  return wallet ? enterWith(wallet) : guestEntrant(store);
}

/** The entrant that a challenge or an earlier game names, whatever has been chosen since. */
export async function entrantOf(address: Address): Promise<Entrant> {
  const guest = await guestEntrant(store);
  if (isAddressEqual(guest.wallet, address)) return guest;
  const wallet = findWallet();
  const entrant = wallet && (await enterWith(wallet));
  if (entrant && isAddressEqual(entrant.wallet, address)) return entrant;
  throw new Refusal(`This seat belongs to ${short(address)}. Switch your wallet to that account, and try again.`);
}

export function PlayAs() {
  const wallets = useWallets();
  const chosen = findWallet(useSaved(choice));
  return (
    <div class="play-as">
      {wallets.length > 0 && (
        <label class="field">
          <span>Play as</span>
          <select value={chosen?.info.rdns ?? ""} onChange={(event) => choice.set(event.currentTarget.value)}>
            <option value="">A guest</option>
            {wallets.map(({ info }) => (
              <option value={info.rdns}>{info.name}</option>
            ))}
          </select>
        </label>
      )}
      <p class="muted">
        {chosen
          ? "Your wallet signs once, so that this browser can play for it for some days. That costs nothing."
          : "A guest needs no wallet or account. Your keys stay in this browser."}
      </p>
    </div>
  );
}
