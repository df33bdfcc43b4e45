// Challenges: one player picks the terms and sends a link, and plays whoever opens it.
import { concat, isHash, keccak256, stringToHex, zeroAddress, type Address, type Hex } from "viem";
import { complete, Meeting, nobody, openSeat, slotOf, takeLifeMs } from "./challenge-meeting.js";
import type { ChallengeOptions, Report } from "./challenge-meeting.js";
import { markStarPoints, starPoints } from "./challenge-stars.js";
import { hasCode, TachiaiError } from "./errors.js";
import { loadKey } from "./guard.js";
import { persist } from "./http.js";
import type { Keeper } from "./keeper.js";
import { isZero, lower, message, sameHex } from "./messages.js";
import { opponent, seats, type Domain, type Seat, type Terms } from "./protocol.js";
import type { Store } from "./store.js";
import { createTerms, gameId, isRanked, type TermsOptions } from "./terms.js";
import type { Info } from "./wire.js";

export { guestEntrant, walletEntrant, type Entrant } from "./challenge-entrant.js";
export type { ChallengeOptions } from "./challenge-meeting.js";
export { keepStarPoints, markStarPoints, starPoints } from "./challenge-stars.js";

export interface Challenge {
  /** The digest of `terms`. A link needs nothing else, and nobody can change the terms behind it. */
  id: Hex;
  /** The open seat has zero addresses, and `startAtMs` is 0. */
  terms: Terms;
  openSeat: Seat;
  /** "taken" while a taker waits for the maker. */
  status: "open" | "taken" | "agreed";
  /** Whether it was made with this store. */
  mine: boolean;
  /** The game's id, once agreed. */
  game?: Hex;
  expiresAtMs: number;
}

export interface NewChallenge extends Omit<TermsOptions, "black" | "white" | "referee" | "matchmaker" | "startAtMs"> {
  /** The maker's seat; by default, drawn by lot. */
  seat?: Seat | undefined;
  /** Puts the handicap on the star points: see `keepStarPoints`. By default Black places it freely. */
  starPoints?: boolean;
}

/** Posts an unrated challenge. Send its `id` to someone, and call `awaitChallenge`. */
export async function makeChallenge(keeper: Keeper, options: ChallengeOptions & NewChallenge): Promise<Challenge> {
  const { store, entrant, signal, seat = Math.random() < 0.5 ? "black" : "white" } = options;
  const { domain, referee, minResponseWindowS } = await keeper.info();
  // createTerms checks the options, and needs two players to do so.
  const anyone = `0x${"01".repeat(20)}` as const;
  const draft = createTerms({
    ...options,
    responseWindowS: options.responseWindowS ?? Math.max(3600, minResponseWindowS),
    black: entrant,
    white: { wallet: anyone, key: anyone },
    referee,
    matchmaker: zeroAddress,
    startAtMs: 0,
  });
  const terms: Terms = { ...draft, [seat]: draft.black, [opponent(seat)]: nobody };
  if (options.starPoints && terms.board.handicap > 0) {
    terms.salt = markStarPoints(terms.salt);
    if (!starPoints(terms))
      throw new TachiaiError("invalid_terms", `this board has no ${terms.board.handicap} star points; use fewer`);
  }
  const id = gameId(domain, terms);
  await store.set(slotOf(id, "made"), "open");
  const report = await keeper.call<Report>("challenges", { method: "POST", body: { terms }, signal });
  return describe(domain, id, report, true);
}

/** Reads a challenge, and checks that its terms are those of its id. It throws `not_found` once the challenge is gone. */
export async function readChallenge(
  keeper: Keeper,
  id: Hex,
  { store, signal }: { store?: Store; signal?: AbortSignal | undefined } = {},
): Promise<Challenge> {
  const { domain, report } = await load(keeper, id, signal);
  return describe(domain, id, report, (await store?.get(slotOf(id, "made"))) !== undefined);
}

/** Waits for a taker of a challenge made with this store, signs with the first, and returns the game's id. */
export async function awaitChallenge(keeper: Keeper, id: Hex, options: ChallengeOptions): Promise<Hex> {
  // Anyone can post a challenge that names this player, so only the store says who made it.
  if ((await options.store.get(slotOf(id, "made"))) === undefined)
    throw new TachiaiError("no_key", "this challenge was not made here; wait for it where it was made");
  return meet(keeper, id, options, opponent);
}

/**
 * Takes the open seat, waits for the maker, and returns the game's id. Show
 * the player the terms from `readChallenge` first. It throws `taken` if
 * someone else has the seat, and `lapsed` after ten minutes with no answer.
 */
export function takeChallenge(keeper: Keeper, id: Hex, options: ChallengeOptions): Promise<Hex> {
  return meet(keeper, id, options, (open) => open);
}

/** Ends a challenge of your own, or gives up the seat that you have taken. It throws `conflict` once both have signed. */
export async function withdrawChallenge(keeper: Keeper, id: Hex, options: ChallengeOptions): Promise<void> {
  const { store, entrant, signal } = options;
  const mine = (await store.get(slotOf(id, "made"))) !== undefined;
  if (mine) await store.set(slotOf(id, "made"), "withdrawn");
  await unlessGone(async () => {
    const { domain, report } = await load(keeper, id, signal);
    // This also shows that the id is no game's, which the same signature would abort.
    const { terms, openSeat: open } = describe(domain, id, report, mine);
    const player = mine ? terms[opponent(open)] : report.take?.player;
    if (player && (mine || sameHex(player.wallet, entrant.wallet))) await withdraw(keeper, domain, id, player, options);
  });
}

/**
 * Offers the opponent of a game another, or accepts their offer, and returns
 * the new game's id. It is unrated, on the same board and clock, and the
 * colours change unless there is a handicap. It throws `not_found` if the
 * opponent declines, and `lapsed` after ten minutes with no answer.
 */
export async function rematch(keeper: Keeper, played: Terms, options: ChallengeOptions): Promise<Hex> {
  const { info, id, terms } = await rematchOf(keeper, played);
  const seat = seatOf(terms, options);
  const started = await startedGame(id, options);
  if (started) return started;
  const { store, entrant, signal } = options;
  const slot = offerSlot(id, entrant.wallet);
  if (!(await offerStands(store, slot))) await store.set(slot, String(Date.now() + takeLifeMs));
  try {
    const report = await keeper.call<Report>("challenges", { method: "POST", body: { terms }, signal });
    return await new Meeting(keeper, info.domain, terms, seat, options).run(report);
  } catch (error) {
    if (hasCode(error, "not_found", "lapsed")) await store.set(slot, "0");
    throw error;
  }
}

/** Holds the time until which a wallet's offer of a rematch stands. */
const offerSlot = (id: Hex, wallet: Address): string => slotOf(id, `${lower(wallet)}.offered`);

const offerStands = async (store: Store, slot: string): Promise<boolean> => Date.now() < Number(await store.get(slot));

/** Whether `seat` has offered a rematch with this store, and the offer stands. Only then call `rematch` unasked. */
export async function rematchOfferedHere(keeper: Keeper, played: Terms, seat: Seat, store: Store): Promise<boolean> {
  return offerStands(store, offerSlot((await rematchOf(keeper, played)).id, played[seat].wallet));
}

/** The seat, in the game that was played, of the player who offers a rematch. It is the keeper's word. */
export async function rematchOffered(keeper: Keeper, played: Terms): Promise<Seat | undefined> {
  const { id, terms } = await rematchOf(keeper, played);
  const report = await unlessGone(() => keeper.call<Report>(`challenges/${id}`));
  const offerer = report?.status === "taken" && report.take?.seat;
  return offerer ? seats.find((seat) => sameHex(played[seat].wallet, terms[offerer].wallet)) : undefined;
}

/** Declines the opponent's offer of a rematch, or withdraws your own. */
export async function declineRematch(keeper: Keeper, played: Terms, options: ChallengeOptions): Promise<void> {
  const { info, id, terms } = await rematchOf(keeper, played);
  await options.store.set(offerSlot(id, options.entrant.wallet), "0");
  await unlessGone(() => withdraw(keeper, info.domain, id, terms[seatOf(terms, options)], options));
}

/** Both players derive the same challenge from the game that they played, so neither has to be told its id. */
async function rematchOf(keeper: Keeper, played: Terms): Promise<{ info: Info; id: Hex; terms: Terms }> {
  const info = await keeper.info();
  const salt = keccak256(concat([gameId(info.domain, played), stringToHex("rematch")]));
  const terms: Terms = {
    ...played,
    ...(played.board.handicap === 0 && { black: played.white, white: played.black }),
    referee: isRanked(played) ? info.referee : zeroAddress,
    matchmaker: zeroAddress,
    startAtMs: 0,
    salt: starPoints(played) ? markStarPoints(salt) : salt,
  };
  return { info, id: gameId(info.domain, terms), terms };
}

function seatOf(terms: Terms, { entrant }: ChallengeOptions): Seat {
  const seat = seats.find((seat) => sameHex(terms[seat].wallet, entrant.wallet));
  if (!seat) throw new TachiaiError("wrong_wallet", `${entrant.wallet} has no seat here; use the wallet that has`);
  return seat;
}

async function meet(keeper: Keeper, id: Hex, options: ChallengeOptions, seatBy: (open: Seat) => Seat): Promise<Hex> {
  const started = await startedGame(id, options);
  if (started) return started;
  const { domain, report } = await persist(() => load(keeper, id, options.signal), options.signal);
  const { terms, openSeat: open } = describe(domain, id, report, false);
  const isMakersWallet = sameHex(terms[opponent(open)].wallet, options.entrant.wallet);
  if (seatBy(open) === open && isMakersWallet)
    throw new TachiaiError("wrong_wallet", "this challenge is in your own name; send its link to someone else");
  if (seatBy(open) !== open) seatOf(terms, options);
  return new Meeting(keeper, domain, terms, seatBy(open), options).run(report);
}

async function startedGame(id: Hex, { store, entrant }: ChallengeOptions): Promise<Hex | undefined> {
  return (await store.get(slotOf(id, `${lower(entrant.wallet)}.game`))) as Hex | undefined;
}

async function load(keeper: Keeper, id: Hex, signal: AbortSignal | undefined) {
  if (!isHash(id)) throw new TachiaiError("bad_request", "this is not a challenge's id; check that the link is whole");
  const [{ domain }, report] = await Promise.all([keeper.info(), keeper.call<Report>(`challenges/${id}`, { signal })]);
  return { domain, report };
}

function describe(domain: Domain, id: Hex, report: Report, mine: boolean): Challenge {
  const { terms, status, take, expiresAtMs } = report;
  if (!sameHex(gameId(domain, terms), id))
    throw new TachiaiError("bad_answer", "the keeper has sent terms that are not this challenge's");
  const open = openSeat(terms);
  if (!open || !isZero(terms.matchmaker) || terms.startAtMs !== 0)
    throw new TachiaiError("invalid_terms", "this is not an open challenge to an unrated game");
  const game = status === "agreed" && take && gameId(domain, complete(terms, take));
  return { id, terms, openSeat: open, status, mine, expiresAtMs, ...(game && { game }) };
}

async function withdraw(keeper: Keeper, domain: Domain, id: Hex, player: Terms["black"], options: ChallengeOptions) {
  const key = await loadKey(options.store, player.key);
  if (!key) throw new TachiaiError("no_key", "the store lacks the key that this challenge names");
  const signature = await key.signTypedData(message(domain, "Abort", { game: id }));
  await keeper.call(`challenges/${id}/withdraw`, { method: "POST", body: { signature }, signal: options.signal });
}

async function unlessGone<T>(call: () => Promise<T>): Promise<T | undefined> {
  try {
    return await call();
  } catch (error) {
    if (!hasCode(error, "not_found")) throw error;
    return undefined;
  }
}
