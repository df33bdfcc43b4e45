// Game keys, and the guard that keeps a key from signing two steps on one line.
import type { Address, Hex, LocalAccount } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { TachiaiError } from "./errors.js";
import { nextLine } from "./hashes.js";
import { lower } from "./messages.js";
import type { PlayerStep } from "./protocol.js";
import { apply, type State } from "./state.js";
import type { Store } from "./store.js";
import { stepMessage } from "./verify.js";

// The prefix is the stored format's version.
const storeKeys = {
  key: (address: Address) => `v1.key.${lower(address)}`,
  signed: (state: State, key: Address) => `v1.signed.${lower(key)}.${state.line}`,
};

/** Makes a key for a game's steps and keeps it in the store. Name its `address` in the terms. */
export async function createKey(store: Store): Promise<LocalAccount> {
  const secret = generatePrivateKey();
  const key = privateKeyToAccount(secret);
  await store.set(storeKeys.key(key.address), secret);
  return key;
}

/** The secret of a key that `createKey` made, which `keeper settle` needs to dispute a game or play it on chain. */
export async function exportKey(store: Store, address: Address): Promise<Hex | undefined> {
  return (await store.get(storeKeys.key(address))) as Hex | undefined;
}

export async function loadKey(store: Store, address: Address): Promise<LocalAccount | undefined> {
  const secret = await exportKey(store, address);
  return secret && privateKeyToAccount(secret);
}

export interface SignedStep {
  parent: Hex;
  step: PlayerStep;
  signature: Hex;
}

/** The step that `key` has signed on this state's line, if any. */
export async function signedOn(store: Store, key: LocalAccount, state: State): Promise<PlayerStep | undefined> {
  const record = await store.get(storeKeys.signed(state, key.address));
  return record === undefined ? undefined : (JSON.parse(record) as PlayerStep);
}

/**
 * Signs a legal step on a checked state. The step is recorded before a
 * signature exists, so no crash, reload or second tab can sign another there.
 */
export async function signStep(store: Store, key: LocalAccount, state: State, step: PlayerStep): Promise<SignedStep> {
  const after = apply(state, step);
  const standing = JSON.parse(
    await store.claim(storeKeys.signed(state, key.address), JSON.stringify(step)),
  ) as PlayerStep;
  if (nextLine(state.line, state.terms.board.size, standing) !== after.line) {
    const what = standing.kind === "play" ? standing.point : standing.kind;
    throw new TachiaiError("already_signed", `${what} is signed for this turn already, and cannot be taken back`);
  }
  return { parent: state.line, step, signature: await key.signTypedData(stepMessage(after)) };
}
