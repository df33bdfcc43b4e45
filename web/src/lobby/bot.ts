// Games against the bot of `keeper dev`, which always takes White.
import {
  createTerms,
  gameId,
  markStarPoints,
  TachiaiError,
  type Entrant,
  type NewChallenge,
  type Terms,
} from "@tachiai/sdk";
import { keeper, rememberGame } from "../keeper.js";
import { gameLink } from "../route.js";

export async function playBot(bot: Terms["white"], entrant: Entrant, options: NewChallenge): Promise<void> {
  const { domain, referee, nowMs, minResponseWindowS } = await keeper.info();
  const terms = createTerms({
    ...options,
    black: entrant,
    white: bot,
    referee,
    startAtMs: nowMs,
    responseWindowS: minResponseWindowS,
  });
  if (options.starPoints) terms.salt = markStarPoints(terms.salt);
  const body = JSON.stringify({ terms, signatures: { black: await entrant.sign(domain, terms) } });
  const response = await fetch(new URL("dev/games", keeper.url), { method: "POST", body }).catch((cause: unknown) => {
    throw new TachiaiError("unreachable", "no answer from the keeper", { cause });
  });
  if (!response.ok) {
    const problem = (await response.json().catch(() => ({}))) as { code?: string; detail?: string };
    throw new TachiaiError(problem.code ?? "bad_answer", problem.detail ?? "", { status: response.status });
  }
  const id = gameId(domain, terms);
  rememberGame(id, "black", terms);
  location.hash = gameLink(id);
}
