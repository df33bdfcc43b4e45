// The browser's wallets, found by EIP-6963. A wallet signs standing keys and pays for gas. It is also the page's
// only way to the chain that does not go through the keeper.
import { createStore, type EIP6963ProviderDetail } from "mipd";
import { useEffect, useState } from "preact/hooks";
import { createWalletClient, custom, numberToHex, type Address } from "viem";
import { Saved } from "../saved.js";
import { Refusal } from "../trouble.js";

export type BrowserWallet = EIP6963ProviderDetail;

interface Provider {
  request(call: { method: string; params?: unknown }): Promise<unknown>;
}
const providerOf = (wallet: BrowserWallet) => wallet.provider as Provider;

const announced = createStore();

/** The reverse domain name of the wallet that the visitor connected last. */
const lastWallet = new Saved("wallet", "");

export function useWallets(): readonly BrowserWallet[] {
  const [wallets, setWallets] = useState(() => announced.getProviders());
  useEffect(() => announced.subscribe(setWallets, { emitImmediately: true }), []);
  return wallets;
}

export const findWallet = (rdns = lastWallet.get()): BrowserWallet | undefined => announced.findProvider({ rdns });

const isOn = async (wallet: BrowserWallet, chainId: number): Promise<boolean> =>
  Number(await providerOf(wallet).request({ method: "eth_chainId" })) === chainId;

const clientOf = (wallet: BrowserWallet, account: Address) =>
  createWalletClient({ account, transport: custom(providerOf(wallet), { retryCount: 0 }) });

export type ConnectedWallet = ReturnType<typeof clientOf>;

/** Asks the wallet for an account on the keeper's chain. The wallet may prompt for either. */
export async function connect(wallet: BrowserWallet, chainId: number): Promise<ConnectedWallet> {
  const provider = providerOf(wallet);
  const [account] = (await provider.request({ method: "eth_requestAccounts" })) as Address[];
  if (!account) throw new Refusal(`${wallet.info.name} offered no account. Unlock it, and try again.`);
  if (!(await isOn(wallet, chainId)))
    await provider.request({ method: "wallet_switchEthereumChain", params: [{ chainId: numberToHex(chainId) }] });
  lastWallet.set(wallet.info.rdns);
  return clientOf(wallet, account);
}

/** The wallet that was connected before, if it can be used with no prompt. */
export function reconnect(chainId: number): Promise<ConnectedWallet | undefined> {
  const wallet = findWallet();
  async function ask(): Promise<ConnectedWallet | undefined> {
    if (!wallet) return undefined;
    const [account] = (await providerOf(wallet).request({ method: "eth_accounts" })) as Address[];
    return account && (await isOn(wallet, chainId)) ? clientOf(wallet, account) : undefined;
  }
  // A wallet that fails or hangs must not keep a player from the board.
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, 2000));
  return Promise.race([ask().catch(() => undefined), late]);
}
