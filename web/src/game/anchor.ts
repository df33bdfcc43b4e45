// Where the chain cut a game off, for a visitor who has no wallet to read that there.
import { reasons, type LiveGame, type State } from "@tachiai/sdk";

/** Whether the keeper says that the game goes on from the chain's anchor, or ended there. */
function restsOnAnchor({ settlement, status, outcome }: LiveGame): boolean {
  // While the keeper takes steps, a player must see the board that they are played on.
  if (settlement.status === "forced") return status !== "live";
  // Any other result may have been agreed, which leaves an old anchor behind.
  const reason = outcome?.source === "keeper" ? outcome.result.reason : undefined;
  return reason === reasons.abandonment || reason === reasons.void;
}

/** The last state that counts. It is earlier than `game.state` only on the keeper's word: with a wallet, the SDK cuts. */
export function standingState(game: LiveGame): State {
  const { anchor } = game.settlement;
  if (game.onChain || !anchor?.seq || !restsOnAnchor(game)) return game.state;
  const anchored = game.states[anchor.seq];
  return anchored?.transcript === anchor.transcript ? anchored : game.state;
}

/** How many checked entries the keeper says that the chain cut off. */
export const saidCutOff = (game: LiveGame): number => game.state.seq - standingState(game).seq;
