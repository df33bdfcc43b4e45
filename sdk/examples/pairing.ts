// The terms on which this matchmaker pairs two players.
import { createTerms, presets, signTerms, type Keeper, type Terms } from "@tachiai/sdk";
import type { LocalAccount } from "viem";

export type Offer = Awaited<ReturnType<typeof makeOffer>>;

export async function makeOffer(
  keeper: Keeper,
  matchmaker: LocalAccount,
  black: Terms["black"],
  white: Terms["white"],
) {
  // Each region has its own referee, and the terms name it.
  const { domain, referee, nowMs, minResponseWindowS } = await keeper.info();
  const terms = createTerms({
    black,
    white,
    referee,
    matchmaker: matchmaker.address,
    size: 9,
    clock: presets["byoyomi-rapid"],
    startAtMs: nowMs,
    responseWindowS: Math.max(3600, minResponseWindowS),
  });
  return { keeper, domain, terms, signature: await signTerms(matchmaker, domain, terms) };
}
