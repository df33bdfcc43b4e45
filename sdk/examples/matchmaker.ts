// A matchmaker over regional keepers, with made-up players. It pairs them in the region that suits
// both, aborts a no-show, and keeps Elo ratings from each keeper's results feed.
//
//   npx tsx examples/matchmaker.ts FOLDER KEEPER_URL KEEPER_URL
import { setTimeout as sleep } from "node:timers/promises";
import { abortGame, chooseRegion, createKey, createTerms, joinGame, Keeper } from "@tachiai/sdk";
import { measureRoundTrips, presets, signTerms, type GameResult } from "@tachiai/sdk";
import { fileStore } from "@tachiai/sdk/node";
import type { Hex } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";

const [folder, ...urls] = process.argv.slice(2);
if (folder === undefined || urls.length !== 2) {
  console.error("usage: matchmaker.ts FOLDER KEEPER_URL KEEPER_URL");
  process.exit(2);
}
const store = fileStore(folder);
const walletOf = async (name: string) => privateKeyToAccount((await store.claim(name, generatePrivateKey())) as Hex);
const matchmaker = await walletOf("matchmaker");

const regions = new Map<string, Keeper>();
for (const keeper of urls.map((url) => new Keeper(url))) regions.set((await keeper.info()).region, keeper);
if (regions.size < 2) throw new Error("give each keeper a --region of its own");

/** A player's own app measures the round trips. Here, every keeper but the home one is made to seem far. */
async function signUp(name: string, home: number) {
  const far: typeof fetch = (url, init) => sleep(400).then(() => fetch(url, init));
  const roundTrips = await measureRoundTrips(urls.map((url, i) => new Keeper(url, i === home ? {} : { fetch: far })));
  return { name, wallet: await walletOf(name), roundTrips };
}
type Member = Awaited<ReturnType<typeof signUp>>;

async function pair(black: Member, white: Member) {
  const region = chooseRegion(black.roundTrips, white.roundTrips);
  const keeper = regions.get(region);
  if (!keeper) throw new Error(`no keeper serves ${region}`);
  // Each region has its own referee, and the terms name it.
  const { domain, referee, nowMs } = await keeper.info();
  const seat = async ({ wallet }: Member) => ({ wallet: wallet.address, key: (await createKey(store)).address });
  const terms = createTerms({
    black: await seat(black),
    white: await seat(white),
    referee,
    matchmaker: matchmaker.address,
    size: 9,
    clock: presets["byoyomi-rapid"],
    startAtMs: nowMs,
  });
  const { id } = await keeper.admit(terms, {
    black: await signTerms(black.wallet, domain, terms),
    white: await signTerms(white.wallet, domain, terms),
    matchmaker: await signTerms(matchmaker, domain, terms),
  });
  console.log(`${black.name} and ${white.name} play in ${region}`);
  return { keeper, id, domain, terms };
}

/** Stands in for both players' apps: Black opens, and White gives up. */
async function playOut({ keeper, id }: { keeper: Keeper; id: Hex }) {
  const black = await joinGame(keeper, id, { store, seat: "black" });
  const white = await joinGame(keeper, id, { store, seat: "white" });
  await black.play("E5");
  await white.turn();
  await white.resign();
  await Promise.all([black.close(), white.close()]);
}

// Cursors and ratings are saved as one value, so that a crash neither skips a result nor counts one twice.
const books = JSON.parse((await store.get("books")) ?? '{"cursors": {}, "ratings": {}}') as {
  cursors: Record<string, string>;
  ratings: Record<string, number>;
};
const ratingOf = (wallet: Hex) => books.ratings[wallet.toLowerCase()] ?? 1500;

function rate({ terms: { black, white }, result }: GameResult) {
  const expected = 1 / (1 + 10 ** ((ratingOf(white.wallet) - ratingOf(black.wallet)) / 400));
  const gain = 32 * ((result.winner === null ? 0.5 : result.winner === "black" ? 1 : 0) - expected);
  books.ratings[black.wallet.toLowerCase()] = ratingOf(black.wallet) + gain;
  books.ratings[white.wallet.toLowerCase()] = ratingOf(white.wallet) - gain;
}

const [a, b, c, d] = await Promise.all([signUp("P1", 0), signUp("P2", 0), signUp("P3", 1), signUp("P4", 1)]);
const [first, second, noShow] = [await pair(a, b), await pair(c, d), await pair(b, a)];
await Promise.all([playOut(first), playOut(second)]);
await abortGame(noShow.keeper, matchmaker, noShow.domain, noShow.terms);

// A service would read each feed for ever. This one stops when its three games are in.
for (const [region, keeper] of regions) {
  const awaited = new Set([first, second, noShow].filter((game) => game.keeper === keeper).map(({ id }) => id));
  if (awaited.size === 0) continue;
  for await (const row of keeper.results({ after: books.cursors[region], matchmaker: matchmaker.address })) {
    // With a chain, rate the "settled" rows instead: the chain's word is final.
    if (row.type === "finished") {
      console.log(`${region}: ${row.result.text}`);
      if (row.rated) rate(row);
      awaited.delete(row.game);
    }
    books.cursors[region] = row.cursor;
    await store.set("books", JSON.stringify(books));
    if (awaited.size === 0) break;
  }
}
for (const { name, wallet } of [a, b, c, d]) console.log(`${name} ${Math.round(ratingOf(wallet.address))}`);
