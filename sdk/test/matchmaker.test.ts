// The example matchmaker's site and ratings.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { afterAll, expect, test } from "vitest";
import { Ratings } from "../examples/ratings.js";
import { createSite } from "../examples/site.js";
import { gameId, Keeper, memoryStore, signTermsWithKey, standingKey } from "../src/index.js";
import type { GameResult, Terms } from "../src/index.js";
import { Rig } from "./rig.js";
import { account, emptyHistory, stateOf } from "./scripted.js";

const rig = new Rig();
afterAll(() => rig.close());

/** Follows the site's redirects, and gives the link to the keeper's page at which they end, if they do. */
async function visit(url: URL): Promise<{ route: string; query: URLSearchParams } | URL> {
  const location = (await fetch(url, { redirect: "manual" })).headers.get("location");
  if (location === null) return url;
  const next = new URL(location, url);
  if (next.origin === url.origin) return visit(next);
  const [route = "", query] = next.hash.split("?");
  return { route, query: new URLSearchParams(query) };
}

test("the site takes two players through the page's links to a rated game", async () => {
  const [keeper, matchmaker] = [new Keeper((await rig.keeper("serve")).url), account("matchmaker")];
  const site = createSite(new Map([["east", keeper]]), matchmaker).listen(0, "127.0.0.1");
  rig.defer(() => site.close());
  await once(site, "listening");
  const home = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  const { domain, nowMs } = await keeper.info();

  /** Does what the keeper's page does at each link, until it is sent to a game. */
  async function browse(name: string): Promise<{ route: string; terms: Terms | undefined }> {
    const store = memoryStore();
    const standing = await standingKey(store, account(name), { domain, host: matchmaker.address, nowMs });
    let url = new URL(`/joined?region=east&wallet=${standing.wallet}&key=${standing.key}`, home);
    for (let terms: Terms | undefined; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
      const link = await visit(url);
      if (link instanceof URL) {
        url = link;
        continue;
      }
      if (link.route !== "#/offer") return { route: link.route, terms };
      terms = JSON.parse(link.query.get("terms") ?? "") as Terms;
      url = new URL(link.query.get("return") ?? "");
      url.searchParams.set("signature", await signTermsWithKey(store, standing, domain, terms));
    }
  }

  expect(await (await fetch(home)).text()).toContain(`${keeper.url}#/join?matchmaker=${matchmaker.address}`);
  expect((await fetch(`${home}/joined?region=east&wallet=<b>`)).status).toBe(400);
  const [one, two] = await Promise.all([browse("black wallet"), browse("white wallet")]);
  const id = gameId(domain, one.terms ?? expect.fail("no offer came"));
  expect([one.route, two.route]).toEqual([`#/games/${id}`, `#/games/${id}`]);
  expect((await keeper.game(id)).terms.matchmaker).toBe(matchmaker.address.toLowerCase());
});

test("with a chain, a game is rated once it is settled, only once, and not after a reorg", async () => {
  const { id, terms } = stateOf(await emptyHistory());
  const ratings = await Ratings.open(memoryStore());
  const result = { winner: "black", reason: 128, text: "B+R" } as const;
  const after = (type: GameResult["type"]) => {
    ratings.take({ cursor: "", game: id, type, terms, result, moves: 1, startedAtMs: 0, rated: true });
    return ratings.of(terms.black.wallet);
  };
  const rows = ["finished", "unsettled", "settled", "settled", "reverted", "settled"] as const;
  expect(rows.map(after)).toEqual([1500, 1500, 1516, 1516, 1500, 1516]);
});
