// What a matchmaker needs besides `createTerms`, `Keeper.admit` and `Keeper.results`.
import { TachiaiError } from "./errors.js";
import type { Keeper } from "./keeper.js";
import { message } from "./messages.js";
import type { Domain, Terms } from "./protocol.js";
import { gameId, signAs, type Wallet } from "./terms.js";
import type { Game, Info } from "./wire.js";

/** Round trips in milliseconds, by region. */
export type RoundTrips = Readonly<Record<string, number>>;

/**
 * Run on a player's device: the best of three round trips to each keeper. One
 * that does not answer, or is full, is left out.
 */
export async function measureRoundTrips(keepers: readonly Keeper[]): Promise<RoundTrips> {
  async function measure(keeper: Keeper): Promise<[string, number][]> {
    const trips: [string, number][] = [];
    for (let i = 0; i < 3; i++) {
      const start = performance.now();
      const { region, capacity } = await keeper.call<Info>("info", { patienceMs: 3000 });
      if (capacity.maxGames > 0 && capacity.games >= capacity.maxGames) return [];
      trips.push([region, Math.ceil(performance.now() - start)]);
    }
    return trips.sort((a, b) => a[1] - b[1]).slice(0, 1);
  }
  const answers = await Promise.allSettled(keepers.map(measure));
  return Object.fromEntries(answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : [])));
}

/** The region whose worse round trip is lowest. A tie goes to the lower sum, then to the first name. */
export function chooseRegion(one: RoundTrips, two: RoundTrips): string {
  const [best] = Object.entries(one)
    .map(([region, ms]) => ({ region, trips: [ms, two[region] ?? NaN] as const }))
    .filter(({ trips }) => trips.every((ms) => Number.isFinite(ms) && ms >= 0))
    .map(({ region, trips }) => ({ region, worst: Math.max(...trips), sum: trips[0] + trips[1] }))
    .sort((a, b) => a.worst - b.worst || a.sum - b.sum || (a.region < b.region ? -1 : 1));
  if (!best) throw new TachiaiError("no_region", "there is no region that both players can reach");
  return best.region;
}

/** Voids a rated game before White has moved, as its matchmaker: for a no-show. */
export async function abortGame(keeper: Keeper, matchmaker: Wallet, domain: Domain, terms: Terms): Promise<Game> {
  const game = gameId(domain, terms);
  const signature = await signAs(matchmaker, [terms.matchmaker], message(domain, "Abort", { game }));
  return keeper.call(`games/${game}/abort`, { method: "POST", body: { signature } });
}
