// A matchmaker over regional keepers. By itself it pairs made-up players in the region that suits both, aborts a
// no-show, and keeps Elo ratings from each keeper's results feed. With --port it pairs people instead, who play on the
// keeper's page: see site.ts.
//
//   npx tsx examples/matchmaker.ts FOLDER KEEPER_URL KEEPER_URL
//   npx tsx examples/matchmaker.ts FOLDER KEEPER_URL... --port 8090
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { abortGame, chooseRegion, joinGame, Keeper, measureRoundTrips } from "@tachiai/sdk";
import { signTermsWithKey, standingKey } from "@tachiai/sdk";
import { fileStore } from "@tachiai/sdk/node";
import type { Hex } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { makeOffer } from "./pairing.js";
import { Ratings } from "./ratings.js";
import { createSite } from "./site.js";

const { values, positionals } = parseArgs({ options: { port: { type: "string" } }, allowPositionals: true });
const [folder, ...urls] = positionals;
if (folder === undefined || (values.port === undefined ? urls.length !== 2 : urls.length === 0)) {
  console.error(
    "usage: matchmaker.ts FOLDER KEEPER_URL KEEPER_URL\n       matchmaker.ts FOLDER KEEPER_URL... --port PORT",
  );
  process.exit(2);
}
const store = fileStore(folder);
const walletOf = async (name: string) => privateKeyToAccount((await store.claim(name, generatePrivateKey())) as Hex);
const matchmaker = await walletOf("matchmaker");
const ratings = await Ratings.open(store);

const regions = new Map<string, Keeper>();
for (const keeper of urls.map((url) => new Keeper(url))) regions.set((await keeper.info()).region, keeper);
if (regions.size < urls.length) throw new Error("give each keeper a --region of its own");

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
  // A wallet is prompted once a week. Its standing key agrees to each game of this matchmaker.
  const { domain, nowMs } = await keeper.info();
  const keyOf = ({ wallet }: Member) => standingKey(store, wallet, { domain, host: matchmaker.address, nowMs });
  const [one, two] = [await keyOf(black), await keyOf(white)];
  const { terms, signature } = await makeOffer(keeper, matchmaker, one, two);
  const { id } = await keeper.admit(terms, {
    black: await signTermsWithKey(store, one, domain, terms),
    white: await signTermsWithKey(store, two, domain, terms),
    matchmaker: signature,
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

async function demonstrate() {
  const [a, b, c, d] = await Promise.all([signUp("P1", 0), signUp("P2", 0), signUp("P3", 1), signUp("P4", 1)]);
  const [first, second, noShow] = [await pair(a, b), await pair(c, d), await pair(b, a)];
  await Promise.all([playOut(first), playOut(second)]);
  await abortGame(noShow.keeper, matchmaker, noShow.domain, noShow.terms);

  // It stops when its three games have finished. With a chain, the next run rates them, once they are settled.
  for (const keeper of regions.values()) {
    const awaited = new Set([first, second, noShow].filter((game) => game.keeper === keeper).map(({ id }) => id));
    if (awaited.size === 0) continue;
    for await (const row of ratings.follow(keeper, matchmaker.address)) {
      awaited.delete(row.game);
      if (awaited.size === 0) break;
    }
  }
  for (const { name, wallet } of [a, b, c, d]) console.log(`${name} ${Math.round(ratings.of(wallet.address))}`);
}

async function serve(port: number) {
  const site = createSite(regions, matchmaker).listen(port, "127.0.0.1");
  await once(site, "listening");
  console.log(`matchmaker ${matchmaker.address} at http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
  async function report(keeper: Keeper) {
    for await (const { terms } of ratings.follow(keeper, matchmaker.address)) {
      for (const { wallet } of [terms.black, terms.white]) console.log(`  ${wallet} ${Math.round(ratings.of(wallet))}`);
    }
  }
  await Promise.all([...regions.values()].map(report));
}

await (values.port === undefined ? demonstrate() : serve(Number(values.port)));
