// Challenges, against the real keeper.
import { readFileSync } from "node:fs";
import { zeroAddress } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import * as sdk from "../src/index.js";
import { awaitChallenge, Keeper, makeChallenge, readChallenge, takeChallenge } from "../src/index.js";
import { Rig, root } from "./rig.js";

const rig = new Rig();
let keeper: Keeper;
beforeAll(async () => {
  keeper = new Keeper((await rig.keeper("serve")).url);
});
afterAll(() => rig.close());

/** A guest whose signatures of terms are recorded. */
async function guest() {
  const store = sdk.memoryStore();
  const { wallet, key, ...signer } = await sdk.guestEntrant(store);
  const signed: sdk.Terms[] = [];
  const sign: sdk.Entrant["sign"] = (domain, terms) => (signed.push(terms), signer.sign(domain, terms));
  return { store, entrant: { wallet, key, sign }, signed };
}

const refusal = (code: string) => ({ name: "TachiaiError", code });

const until = (check: () => Promise<unknown>) => vi.waitFor(check, { timeout: 60_000 });

interface Report {
  terms: sdk.Terms;
  status: string;
  nowMs: number;
  take?: { seat: sdk.Seat; player: sdk.Terms["black"]; startAtMs: number };
}

/** The keeper, behind a proxy that changes what it says of challenges. */
function lying(lie: (report: Report) => void): Keeper {
  return new Keeper(keeper.url, {
    async fetch(input, init) {
      const answer = await fetch(input, init);
      if (!answer.ok || !answer.url.includes("/challenges/")) return answer;
      const report = (await answer.json()) as Report;
      lie(report);
      return Response.json(report);
    },
  });
}

test("a wallet signs once, plays a guest from a link under the chosen terms, and has a rematch", async () => {
  const account = privateKeyToAccount(generatePrivateKey());
  const prompts = vi.spyOn(account, "signTypedData");
  const store = sdk.memoryStore();
  const maker = { store, entrant: await sdk.walletEntrant(keeper, store, account) };
  const taker = { ...(await guest()), pollMs: 50 };
  const chosen = { seat: "white", size: 9, territory: true, komi: -3.5, clock: sdk.presets["fischer-blitz"] } as const;
  const { id } = await makeChallenge(keeper, { ...maker, ...chosen });
  expect(await readChallenge(keeper, id, taker)).toMatchObject({ openSeat: "black", status: "open", mine: false });

  // The maker is away at first, and then comes back in two tabs.
  const taking = takeChallenge(keeper, id, taker);
  await until(async () => expect((await readChallenge(keeper, id)).status).toBe("taken"));
  await expect(takeChallenge(keeper, id, await guest())).rejects.toMatchObject(refusal("taken"));
  const ids = await Promise.all([taking, awaitChallenge(keeper, id, maker), awaitChallenge(keeper, id, maker)]);
  expect(new Set([...ids, (await readChallenge(keeper, id)).game]).size).toBe(1);
  const black = await sdk.joinGame(keeper, ids[0], { store: taker.store });
  rig.defer(() => black.close());
  const { terms } = black.state;
  expect(terms).toMatchObject({ board: { size: 9, komiHalves: -7, territory: true }, clock: chosen.clock });
  await black.resign();

  expect(await sdk.rematchOffered(keeper, terms)).toBeUndefined();
  const declined = expect(sdk.rematch(keeper, terms, taker)).rejects.toMatchObject(refusal("not_found"));
  await until(async () => expect(await sdk.rematchOffered(keeper, terms)).toBe("black"));
  const offeredHere = (seat: sdk.Seat, { store }: { store: sdk.Store }) =>
    sdk.rematchOfferedHere(keeper, terms, seat, store);
  expect([await offeredHere("black", taker), await offeredHere("black", maker)]).toEqual([true, false]);
  await sdk.declineRematch(keeper, terms, maker);
  await declined;
  expect(await offeredHere("black", taker)).toBe(false);
  const [one, two] = await Promise.all([sdk.rematch(keeper, terms, taker), sdk.rematch(keeper, terms, maker)]);
  expect(one).toBe(two);
  expect((await keeper.game(one)).terms).toMatchObject({ black: terms.white, white: terms.black, board: terms.board });
  expect(prompts).toHaveBeenCalledTimes(1);
});

test("a withdrawn challenge is gone, and a taker who withdraws frees the seat", async () => {
  const [maker, taker] = [await guest(), await guest()];
  const { id } = await makeChallenge(keeper, maker);
  const leave = new AbortController();
  const left = expect(takeChallenge(keeper, id, { ...taker, signal: leave.signal })).rejects.toThrow();
  await until(async () => expect((await readChallenge(keeper, id)).status).toBe("taken"));
  leave.abort();
  await left;
  await sdk.withdrawChallenge(keeper, id, taker);
  expect((await readChallenge(keeper, id)).status).toBe("open");
  await expect(takeChallenge(keeper, id, maker)).rejects.toMatchObject(refusal("wrong_wallet"));
  await sdk.withdrawChallenge(keeper, id, maker);
  await expect(readChallenge(keeper, id)).rejects.toMatchObject(refusal("not_found"));
});

test("neither a keeper nor a stranger gets a signature on terms that the player did not choose", async () => {
  const [maker, taker, stranger] = [await guest(), await guest(), await guest()];
  const { id } = await makeChallenge(keeper, { ...maker, seat: "black" });
  const otherKomi = lying((report) => (report.terms.board.komiHalves = 100));
  await expect(takeChallenge(otherKomi, id, taker)).rejects.toMatchObject(refusal("bad_answer"));
  await expect(awaitChallenge(otherKomi, id, maker)).rejects.toMatchObject(refusal("bad_answer"));

  const monthMs = 30 * 86_400_000;
  const takenBy = ({ wallet, key }: sdk.Entrant, laterMs = 0, clockAheadMs = 0) =>
    lying((report) => {
      report.status = "taken";
      report.take = { seat: "white", player: { wallet, key }, startAtMs: report.nowMs + laterMs };
      report.nowMs += clockAheadMs;
    });
  for (const liar of [takenBy(taker.entrant, monthMs), takenBy(taker.entrant, monthMs, monthMs)])
    await expect(awaitChallenge(liar, id, maker)).rejects.toMatchObject(refusal("bad_answer"));

  const inMakersName = await makeChallenge(keeper, { store: stranger.store, entrant: maker.entrant });
  await expect(awaitChallenge(keeper, inMakersName.id, maker)).rejects.toMatchObject(refusal("no_key"));
  expect([...maker.signed, ...taker.signed]).toEqual([]);

  // One taker gets a signature, and after that no other does, even in a new tab.
  for (const { entrant } of [taker, stranger])
    await expect(awaitChallenge(takenBy(entrant), id, { ...maker, pollMs: 1 })).rejects.toMatchObject(
      refusal("already_signed"),
    );
  // Nor does a keeper get another by saying that the first has become too old to start.
  const hourMs = 3_600_000;
  await expect(awaitChallenge(takenBy(stranger.entrant, hourMs, hourMs), id, maker)).rejects.toMatchObject(
    refusal("already_signed"),
  );
  expect(maker.signed.map(({ white }) => white.wallet)).toEqual([taker.entrant.wallet]);
});

test.each([true, false])("a handicap agreed on the star points stands only if it is there: %s", async (honest) => {
  const [maker, taker] = [await guest(), await guest()];
  const options = { ...maker, seat: "black", handicap: 7, starPoints: true } as const;
  await expect(makeChallenge(keeper, { ...options, size: 7 })).rejects.toMatchObject(refusal("invalid_terms"));
  const { id, terms } = await makeChallenge(keeper, options);
  expect(sdk.starPoints(terms)).toEqual(["D4", "Q16", "D16", "Q4", "D10", "Q10", "K10"]);
  const [game] = await Promise.all([awaitChallenge(keeper, id, maker), takeChallenge(keeper, id, taker)]);
  const black = await sdk.joinGame(keeper, game, { store: maker.store });
  const white = await sdk.joinGame(keeper, game, { store: taker.store });
  rig.defer(() => Promise.all([black.close(), white.close()]));
  await (honest ? sdk.keepStarPoints(black) : black.play("C3"));
  expect(await sdk.keepStarPoints(white)).toBe(honest);
  expect([white.state.moves, white.state.result?.text]).toEqual(honest ? [7, undefined] : [1, "Void"]);
});

test("a rematch has the id that the Go SDK's test has, so players of either find each other's offer", async () => {
  const { terms } = JSON.parse(
    readFileSync(`${root}/testdata/vectors/valid/per-turn-flag.json`, "utf8"),
  ) as sdk.History;
  const domain = { name: "Tachiai", version: "1", chainId: 1, verifyingContract: zeroAddress };
  const fetcher = vi.fn<typeof fetch>(() => Promise.resolve(Response.json({ domain, referee: terms.referee })));
  await sdk.rematchOffered(new Keeper(keeper.url, { fetch: fetcher }), terms);
  expect((fetcher.mock.lastCall?.[0] as URL).pathname).toBe(
    "/v1/challenges/0x0f1f82c1ca6d3dfba335c404e11f75a5493d192ede41ee310001de4474f732bc",
  );
});
