import {
  bytesToHex,
  isAddress,
  isHash,
  isHex,
  parseErc6492Signature,
  zeroAddress,
  type Account,
  type Address,
  type Hex,
  type WalletClient,
} from "viem";
import { checkClock } from "./clock.js";
import { isWithin, TachiaiError } from "./errors.js";
import { digest, isZero, lower, message, sameHex, type Message } from "./messages.js";
import { rankedClock } from "./presets.js";
import type { Clock, Domain, Terms, Transaction } from "./protocol.js";

/** Any viem account that can sign, or a wallet client, such as one on a browser's extension. */
export type Wallet = Account | Pick<WalletClient, "account" | "getAddresses" | "signTypedData" | "transport">;

export interface TermsOptions {
  black: Terms["black"];
  white: Terms["white"];
  /** The keeper's, from `info()`; null makes a casual game, which nobody times. */
  referee: Address | null;
  /** Names a matchmaker, which makes a ranked game rated. */
  matchmaker?: Address;
  /** The earliest start. Take the keeper's `nowMs`, since a device's clock may be wrong. */
  startAtMs: number;
  /** By default 19. */
  size?: number;
  handicap?: number;
  /** Territory scoring, as under Japanese and Korean rules. By default the count is by area. */
  territory?: boolean;
  /** In points: by default 7.5 by area and 6.5 by territory, or 0.5 with a handicap. */
  komi?: number;
  /** By default `rankedClock()` in a ranked game. */
  clock?: Clock;
  /** How long a dispute waits for an answer: by default an hour. A keeper may need more: see `info().minResponseWindowS`. */
  responseWindowS?: number;
}

const noClock: Clock = { stages: [], delayMs: 0, scoringMs: 0, lagGainMs: 0 };

/** Makes valid terms with a fresh salt, or throws `invalid_terms`. */
export function createTerms(options: TermsOptions): Terms {
  const { black, white, referee, size = 19, handicap = 0, territory } = options;
  const evenKomi = territory ? 6.5 : 7.5;
  const komi = options.komi ?? (handicap === 0 ? evenKomi : 0.5);
  const casual = referee === null;
  const terms: Terms = {
    black: { wallet: black.wallet, key: black.key },
    white: { wallet: white.wallet, key: white.key },
    referee: casual ? zeroAddress : referee,
    matchmaker: options.matchmaker ?? zeroAddress,
    board: { size, handicap, komiHalves: komi * 2, ...(territory && { territory }) },
    clock: options.clock ?? (casual ? noClock : rankedClock()),
    startAtMs: options.startAtMs,
    responseWindowS: options.responseWindowS ?? 3600,
    salt: bytesToHex(crypto.getRandomValues(new Uint8Array(32))),
  };
  checkTerms(terms);
  return terms;
}

export const isRanked = (terms: Terms): boolean => !isZero(terms.referee);

/** Throws `invalid_terms`. The least response window is the channel's own, and is left to the keeper. */
export function checkTerms(terms: Terms): void {
  const need = (holds: boolean, what: string): void => {
    if (!holds) throw new TachiaiError("invalid_terms", `invalid terms: ${what}`);
  };
  const { black, white, referee, matchmaker, board } = terms;
  const players = [black.wallet, black.key, white.wallet, white.key];
  need(
    [...players, referee, matchmaker].every((address) => isAddress(address, { strict: false })),
    "each wallet and key, the referee and the matchmaker must be an address",
  );
  need(!players.some(isZero), "no wallet or key may be the zero address");
  need(!sameHex(black.wallet, white.wallet), "the two wallets must differ");
  need(!sameHex(black.key, white.key), "the two keys must differ");
  need(!players.some((address) => sameHex(address, referee)), "the referee may not be a player");
  need(isRanked(terms) || isZero(matchmaker), "only a ranked game names a matchmaker");
  need(isWithin(board.size, 5, 19), "the size goes from 5 to 19");
  need(board.handicap === 0 || isWithin(board.handicap, 2, 9), "the handicap is 0, or from 2 to 9");
  need([undefined, false, true].includes(board.territory), "territory is true or false");
  const maxKomiHalves = 2 * board.size ** 2;
  need(isWithin(board.komiHalves, -maxKomiHalves, maxKomiHalves), "komi is in half points, and no more than the board");
  need(isWithin(terms.startAtMs, 0, 2 ** 48 - 1), "startAtMs must be a Unix time in whole milliseconds");
  need(isWithin(terms.responseWindowS, 0, 7 * 24 * 3600), "the response window is at most 7 days");
  need(isHash(terms.salt), "the salt is 32 bytes");
  checkClock(terms.clock, isRanked(terms));
}

export function termsMessage(domain: Domain, terms: Terms): Message {
  const player = ({ wallet, key }: Terms["black"]): Terms["black"] => ({ wallet: lower(wallet), key: lower(key) });
  const typed = message(domain, "Terms", {
    ...terms,
    black: player(terms.black),
    white: player(terms.white),
    referee: lower(terms.referee),
    matchmaker: lower(terms.matchmaker),
  });
  if (!terms.board.territory) return typed;
  // Only a territory game's Board has this field, so that area games keep the ids that the first channel gives them.
  const Board = [...(typed.types.Board ?? []), { name: "territory", type: "bool" }];
  return { ...typed, types: { ...typed.types, Board } };
}

/** The game's id: the EIP-712 digest of its terms. */
export function gameId(domain: Domain, terms: Terms): Hex {
  return digest(termsMessage(domain, terms));
}

export interface SignOptions {
  /**
   * Called if the wallet is a contract that does not exist yet (ERC-6492), with the transaction that creates it. The
   * channel takes the wallet's signature only once that is mined: `(tx) => sendCall(chain, sender, tx)`.
   */
  deploy?: (transaction: Transaction) => Promise<unknown>;
}

/** Signs as a player's wallet or as the matchmaker. It is the game's only wallet prompt. */
export async function signTerms(wallet: Wallet, domain: Domain, terms: Terms, options: SignOptions = {}): Promise<Hex> {
  checkTerms(terms);
  const signers = [terms.black.wallet, terms.white.wallet, terms.matchmaker];
  return signAs(wallet, signers, termsMessage(domain, terms), options);
}

/** Signs with the wallet's account that is among `signers`, in the form that the channel takes. */
export async function signAs(
  wallet: Wallet,
  signers: Address[],
  typed: Message,
  options: SignOptions = {},
): Promise<Hex> {
  const { address: to, data, signature } = parseErc6492Signature(lower(await prompt(wallet, signers, typed)));
  if (to) await options.deploy?.({ name: "deploy", chainId: typed.domain.chainId, to, data });
  return signature;
}

/** A wallet's signature without the ERC-6492 wrapper that it may have, which the channel refuses. */
export const unwrapped = (signature: Hex): Hex =>
  isHex(signature) ? parseErc6492Signature(lower(signature)).signature : signature;

async function prompt(wallet: Wallet, signers: Address[], typed: Message): Promise<Hex> {
  const isSigner = (address: Address): boolean => signers.some((signer) => sameHex(signer, address));
  if ("transport" in wallet) {
    const offered = wallet.account ? [wallet.account.address] : await wallet.getAddresses();
    const address = offered.find(isSigner);
    if (address) return wallet.signTypedData({ ...typed, account: wallet.account ?? address });
  } else if (wallet.signTypedData && isSigner(wallet.address)) {
    return wallet.signTypedData(typed);
  }
  const named = signers.filter((signer) => !isZero(signer)).join(", ");
  throw new TachiaiError("wrong_wallet", `this wallet cannot sign as any of ${named}; connect one that can`);
}
