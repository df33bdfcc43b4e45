// How two players agree on a challenge through a keeper. Each builds the terms on their own device,
// from the challenge that they chose: the other side adds only its player and the moment of starting.
import { zeroAddress, type Hex } from "viem";
import type { Entrant } from "./challenge-entrant.js";
import { hasCode, TachiaiError } from "./errors.js";
import { backOff, persist } from "./http.js";
import type { Keeper } from "./keeper.js";
import { isZero, lower, sameHex } from "./messages.js";
import { seats, type Domain, type Seat, type Signatures, type Terms } from "./protocol.js";
import type { Store } from "./store.js";
import { checkTerms, gameId } from "./terms.js";

export interface ChallengeOptions {
  /** Holds the entrant's key and what it has signed, so that the same call goes on after a reload. */
  store: Store;
  entrant: Entrant;
  signal?: AbortSignal | undefined;
  /** Asks the keeper this often, in place of holding a connection open. A hidden tab may delay its timers. */
  pollMs?: number;
}

/** All that a taker adds to a challenge's terms. */
interface Take {
  seat: Seat;
  player: Terms["black"];
  startAtMs: number;
}

/** A challenge as a keeper tells it. */
export interface Report {
  terms: Terms;
  status: "open" | "taken" | "agreed";
  take?: Take;
  signatures?: Signatures;
  nowMs: number;
  expiresAtMs: number;
}

export const nobody = { wallet: zeroAddress, key: zeroAddress } as const;

const minuteMs = 60_000;
// The keeper's limits: it accepts a take for ten minutes, and holds the seat for 30 s after hearing from the taker.
export const takeLifeMs = 10 * minuteMs;
const repeatTakeMs = 10_000;

export const slotOf = (id: Hex, name: string): string => `v1.challenge.${lower(id)}.${name}`;

export const openSeat = (terms: Terms): Seat | undefined => seats.find((seat) => isZero(terms[seat].wallet));

const samePlayer = (a: Terms["black"], b: Terms["black"]): boolean =>
  sameHex(a.wallet, b.wallet) && sameHex(a.key, b.key);

/** The terms of the game that a take makes. It cannot replace a player whom the challenge names. */
export function complete(challenge: Terms, { seat, player, startAtMs }: Take): Terms {
  const open = openSeat(challenge);
  if (!seats.includes(seat) || (open ? seat !== open : !samePlayer(challenge[seat], player)))
    throw new TachiaiError("bad_answer", "the keeper has seated someone where the challenge has no place");
  const terms = { ...challenge, [seat]: { wallet: player.wallet, key: player.key }, startAtMs };
  checkTerms(terms);
  return terms;
}

/** One seat's way from a challenge to its game. */
export class Meeting {
  readonly #id: Hex;
  readonly #player: Terms["black"];
  #signedTake: (Take & { signature: Hex }) | undefined;
  #takeSentAt = -Infinity;
  #accepted: Hex | undefined;

  /** `terms` are the challenge's, as this player chose or saw them. No report from the keeper replaces them. */
  constructor(
    private readonly keeper: Keeper,
    private readonly domain: Domain,
    private readonly terms: Terms,
    private readonly seat: Seat,
    private readonly options: ChallengeOptions,
  ) {
    const { wallet, key } = openSeat(terms) === seat ? options.entrant : terms[seat];
    this.#id = gameId(domain, terms);
    this.#player = { wallet, key };
  }

  /** Returns the game's id once it is admitted. */
  async run(first: Report): Promise<Hex> {
    let report = first;
    const isMaker = ![this.seat, undefined].includes(openSeat(this.terms));
    for (let failures = 0; ;) {
      const { take, status, signatures } = report;
      const isOurs = take?.seat === this.seat && samePlayer(take.player, this.#player);
      if (take?.seat === this.seat && !isOurs) throw new TachiaiError("taken", "someone else has taken this challenge");
      if (take && signatures) return this.#admit(take, signatures);
      try {
        if (take && !isOurs) report = await this.#accept(take, report.nowMs);
        else if (isMaker && report.expiresAtMs - report.nowMs < 30 * minuteMs) await this.#send("", this.terms);
        else if (!isMaker && (status === "open" || performance.now() - this.#takeSentAt >= repeatTakeMs))
          report = await this.#take(report.nowMs);
      } catch (error) {
        // The other side moved first. The next report says how.
        if (!hasCode(error, "conflict")) throw error;
        await backOff(failures++, this.options.signal);
      }
      if (!report.signatures) report = await this.#next(report.status);
    }
  }

  async #take(nowMs: number): Promise<Report> {
    if (!this.#signedTake) {
      const take = await this.#reserve("take", { seat: this.seat, player: this.#player, startAtMs: nowMs }, nowMs);
      this.#signedTake = { ...take, signature: await this.#sign(complete(this.terms, take)) };
    }
    this.#takeSentAt = performance.now();
    return this.#send("take", this.#signedTake);
  }

  async #accept(take: Take, nowMs: number): Promise<Report> {
    const terms = complete(this.terms, take);
    const game = gameId(this.domain, terms);
    if ((await this.options.store.get(slotOf(this.#id, "made"))) === "withdrawn")
      throw new TachiaiError("not_found", "this challenge was withdrawn");
    this.#accepted ??= gameId(this.domain, complete(this.terms, await this.#reserve("accept", take, nowMs)));
    if (this.#accepted !== game)
      throw new TachiaiError("already_signed", "you have signed with a player who then left; make a new challenge");
    return this.#send("accept", { game, signature: await this.#sign(terms) });
  }

  /**
   * Records the take that is about to be signed, and returns the one that
   * stands. So tabs and reloads together sign one game, until that one is too old to start.
   */
  async #reserve(role: string, take: Take, nowMs: number): Promise<Take> {
    const isFresh = ({ startAtMs }: Take): boolean => nowMs < startAtMs + takeLifeMs;
    if (!isFresh(take) || take.startAtMs > nowMs + minuteMs)
      throw new TachiaiError("bad_answer", "the keeper has passed on a game that does not start now");
    // A keeper that lied about the time could have a player sign a game for a day when they are away.
    if (nowMs > Date.now() + 24 * 60 * minuteMs)
      throw new TachiaiError("bad_answer", "the keeper's clock is over a day ahead of this device's; check the date");
    for (let n = 0; ; n++) {
      const slot = slotOf(this.#id, `${lower(this.#player.key)}.${role}.${n}`);
      const claimed = await this.options.store.claim(slot, JSON.stringify({ ...take, savedMs: Date.now() }));
      const { savedMs, ...standing } = JSON.parse(claimed) as Take & { savedMs: number };
      // The keeper's clock alone must not free a reservation.
      if (isFresh(standing) || Date.now() < savedMs + takeLifeMs) return standing;
    }
  }

  #sign(terms: Terms): Promise<Hex> {
    this.options.signal?.throwIfAborted();
    return this.options.entrant.sign(this.domain, terms);
  }

  async #admit(take: Take, signatures: Signatures): Promise<Hex> {
    const { store, signal } = this.options;
    const terms = complete(this.terms, take);
    const game = gameId(this.domain, terms);
    await persist(() => this.keeper.admit(terms, signatures), signal);
    await store.set(slotOf(this.#id, `${lower(this.#player.wallet)}.game`), game);
    return game;
  }

  #send(action: "" | "take" | "accept", body: object): Promise<Report> {
    const { signal } = this.options;
    const [path, sent] = action ? [`challenges/${this.#id}/${action}`, body] : ["challenges", { terms: body }];
    return persist(() => this.keeper.call<Report>(path, { method: "POST", body: sent, signal }), signal);
  }

  async #next(unless: Report["status"]): Promise<Report> {
    const { signal, pollMs } = this.options;
    if (pollMs !== undefined) await new Promise((resolve) => setTimeout(resolve, pollMs));
    const query = pollMs === undefined ? { unless, waitMs: repeatTakeMs } : {};
    return persist(() => this.keeper.call<Report>(`challenges/${this.#id}`, { signal }, query), signal);
  }
}
