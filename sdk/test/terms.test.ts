import { createWalletClient, custom, zeroAddress, type TypedDataDefinition } from "viem";
import { expect, test } from "vitest";
import { byoyomiClock, chooseRegion, createTerms, rankedClock, signTerms, type TermsOptions } from "../src/index.js";
import { count, memoryStore, signTermsWithKey, standingKey } from "../src/index.js";
import { account, domain, emptyHistory, extend, play, seated, startAtMs, stateOf } from "./scripted.js";

const options = { black: seated("black"), white: seated("white"), referee: account("referee").address, startAtMs };

test.each<[string, Partial<TermsOptions>, RegExp]>([
  [
    "one wallet in both seats",
    { white: { ...seated("white"), wallet: seated("black").wallet } },
    /wallets must differ/,
  ],
  ["a zero key", { white: { ...seated("white"), key: zeroAddress } }, /zero address/],
  ["a referee who plays", { referee: seated("black").key }, /referee may not/],
  ["a forgotten referee", { referee: undefined }, /must be an address/],
  ["a rated casual game", { referee: null, matchmaker: account("matchmaker").address }, /only a ranked game/],
  ["a board of 21 lines", { size: 21 }, /size/],
  ["one handicap stone", { handicap: 1 }, /handicap/],
  ["komi in quarters", { komi: 6.25 }, /half points/],
  ["a ranked game with no stage", { clock: { ...rankedClock(), stages: [] } }, /1 to 8 stages/],
])("terms with %s are refused", (_, change, why) => {
  expect(() => createTerms({ ...options, ...change })).toThrow(why);
});

test("only a territory game takes a neutral point, and its komi is 6.5", async () => {
  const neutral = { seat: "black", kind: "propose", dead: ["A1"] } as const;
  const scoring = async (territory: boolean) => play(await emptyHistory({ territory }), "pass pass");
  await expect(extend(await scoring(false), neutral)).rejects.toMatchObject({ code: "bad_proposal" });
  expect(count(stateOf(await extend(await scoring(true), neutral))).lead).toBe(-6.5);
});

test("a clock helper refuses what no keeper would take", () => {
  expect(() => byoyomiClock({ mainMs: 60_000, periods: 0, periodMs: 30_000 })).toThrow(/at least one period/);
});

test("a browser's wallet is prompted once, for the account that plays", async () => {
  const { terms, signatures } = await emptyHistory();
  const prompts: string[] = [];
  const wallet = createWalletClient({
    transport: custom({
      request({ method, params }: { method: string; params: [string, string] }) {
        if (method === "eth_accounts") return Promise.resolve([account("other").address, seated("white").wallet]);
        prompts.push(`${method} ${params[0]}`);
        return account("white wallet").signTypedData(JSON.parse(params[1]) as TypedDataDefinition);
      },
    }),
  });
  expect(await signTerms(wallet, domain, terms)).toBe(signatures.white);
  expect(prompts).toEqual([`eth_signTypedData_v4 ${seated("white").wallet}`]);
});

test("a standing key is asked for once, and again when it is about to expire", async () => {
  const [store, wallet] = [memoryStore(), account("black wallet")];
  const keyAt = (nowMs: number, days?: number) =>
    standingKey(store, wallet, { domain, host: options.referee, nowMs, days });
  const first = await keyAt(startAtMs);
  expect(await keyAt(first.untilMs - 2 * 3_600_000)).toEqual(first);
  const late = createTerms({ ...options, black: first, startAtMs: first.untilMs });
  await expect(signTermsWithKey(store, first, domain, late)).rejects.toThrow(/expired/);
  await expect(keyAt(first.untilMs, 32)).rejects.toThrow(/31 days/);
  expect((await keyAt(first.untilMs - 1000)).key).not.toBe(first.key);
});

test("a wallet that the terms do not name is told so", async () => {
  await expect(signTerms(account("other"), domain, createTerms(options))).rejects.toMatchObject({
    code: "wrong_wallet",
  });
});

test("the region chosen has the lowest worst round trip of those that both players reach", () => {
  expect(chooseRegion({ eu: 10, us: 90, asia: 250 }, { eu: 160, us: 110, asia: 20 })).toBe("us");
  expect(chooseRegion({ eu: 80, us: 80 }, { eu: 50, us: 20 })).toBe("us");
  expect(chooseRegion({ eu: 1, us: 300 }, { us: 300 })).toBe("us");
  expect(() => chooseRegion({ eu: 1 }, { us: 1, eu: NaN })).toThrow(/no region/);
});
