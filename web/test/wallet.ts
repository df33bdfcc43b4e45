// A browser wallet for tests: announced by EIP-6963 like an extension, with its key here and the real chain behind it.
import { createPublicClient, createWalletClient, http, type Hex, type TypedDataDefinition } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { dev, type Visit } from "./browser.js";

interface Call {
  method: string;
  params?: unknown[];
}

export const node = createPublicClient({ transport: http(dev.rpc) });

/** A new account with money for gas. */
export async function fundedKey(): Promise<Hex> {
  const key = generatePrivateKey();
  const { address } = privateKeyToAccount(key);
  const answer = await fetch(`${dev.url}/dev/gas`, { method: "POST", body: JSON.stringify({ address }) });
  if (!answer.ok) throw new Error(await answer.text());
  return key;
}

/** Install it before the page loads. The wallet starts unconnected, and on another chain. */
export async function installWallet({ page }: Visit) {
  const account = privateKeyToAccount(await fundedKey());
  const client = createWalletClient({ account, transport: http(dev.rpc) });
  /** `signed` lists the types of the messages that it was asked to sign. While `declines`, it refuses every prompt. */
  const wallet = { address: account.address, signed: [] as string[], declines: false };
  let [connected, chainId] = [false, "0x1"];

  async function answer({ method, params = [] }: Call): Promise<unknown> {
    switch (method) {
      case "eth_chainId":
        return chainId;
      case "wallet_switchEthereumChain":
        ({ chainId } = params[0] as { chainId: string });
        return null;
      case "eth_requestAccounts":
        connected = true;
        return [account.address];
      case "eth_accounts":
        return connected ? [account.address] : [];
      case "eth_signTypedData_v4": {
        const typed = JSON.parse(params[1] as string) as TypedDataDefinition;
        wallet.signed.push(typed.primaryType);
        return account.signTypedData(typed);
      }
      case "eth_sendTransaction": {
        const { to, data } = params[0] as { to: Hex; data: Hex };
        return client.sendTransaction({ to, data, chain: null });
      }
      default:
        return node.request({ method, params } as never);
    }
  }

  await page.context().exposeFunction("askWallet", async (call: Call) => {
    if (wallet.declines && /request|sign|send/.test(call.method)) return { error: { code: 4001, message: "No" } };
    return answer(call).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: { code: -32603, message: String(error) } }),
    );
  });
  await page.context().addInitScript(`{
    const request = async (call) => {
      const { result, error } = await askWallet(call);
      if (error) throw error;
      return result;
    };
    const info = { uuid: "1", name: "Test Wallet", rdns: "example.wallet", icon: "data:," };
    addEventListener("eip6963:requestProvider", () =>
      dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail: { info, provider: { request } } })),
    );
  }`);
  return wallet;
}
