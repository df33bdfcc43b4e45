// How far the game has come on chain: as a wallet reads it there, or else as the keeper tells it.
import type { LiveGame } from "@tachiai/sdk";
import { describeResult, seatName, when } from "../words.js";
import { dueOnChain, hasChain, isPlayedOnChain } from "./session.js";

function chainNews(game: LiveGame): string {
  const { status, overdue, acknowledged, declared, deadlineMs, result } = game.onChain ?? game.settlement;
  if (!game.onChain && game.settlement.settling && status !== "settled")
    return "The settlement is mined, and is waiting for its confirmations.";
  const deadline = deadlineMs ? when(deadlineMs) : "its deadline";
  const due = dueOnChain(game);
  switch (status) {
    case "none":
    case "unopened":
    case "active":
      return game.state.result ? "The result is not on chain." : "The result can go on chain once the game ends.";
    case "dispute":
      if (game.onChain?.expired) return "The time to answer the dispute has passed.";
      if (declared) return `The referee has declared a loss on time. It can be contested until ${deadline}.`;
      if (game.state.result) return `A history is on chain, and open to answers until ${deadline}.`;
      if (overdue) return "A dispute is overdue: the referee did not answer in time.";
      return `A dispute is open until ${deadline}${acknowledged ? ". The referee has answered, and play goes on" : ""}.`;
    case "forced":
      return `The game is being played on chain. ${due ? seatName[due] : "The due seat"} loses unless a step is there by ${deadline}.`;
    case "settled":
      return `Settled${result ? `: ${describeResult(result)}` : ""}.`;
  }
}

/** A keeper that is not heard may have missed a dispute, so its last word that there was none says nothing. */
function isUnknown({ onChain, settlement: { status }, connected }: LiveGame): boolean {
  return !onChain && (status === "none" || (!connected && (status === "unopened" || status === "active")));
}

function source({ onChain, settlement, connected }: LiveGame): string {
  if (onChain) return " Read from the chain by your wallet.";
  return connected || settlement.status === "settled"
    ? " This is the keeper's word."
    : " This was the keeper's last word.";
}

export function Settlement({ game }: { game: LiveGame }) {
  if (!hasChain(game.state.domain))
    return <p class="muted">This keeper has no chain. The signed history is the record.</p>;
  if (isUnknown(game))
    return <p class="muted">Where the game stands on chain is unknown until a wallet reads it there.</p>;
  const { status } = game.onChain ?? game.settlement;
  const { blindSinceMs } = game.settlement;
  const submitted = status === "dispute" || game.settlement.settling;
  const reached = status === "settled" ? 3 : !game.state.result || isPlayedOnChain(game) ? 0 : submitted ? 2 : 1;
  const quiet = reached === 0 && status === "unopened";
  return (
    <section aria-label="Settlement">
      <ol class="progress">
        {["In play", "Finished", "Submitted", "Settled"].map((stage, i) => (
          <li class={i <= reached ? "reached" : undefined} aria-current={i === reached && "step"}>
            {stage}
          </li>
        ))}
      </ol>
      <p class="muted" aria-live="polite">
        {chainNews(game) + (quiet ? "" : source(game))}
      </p>
      {blindSinceMs && !game.onChain && (
        <p class="warn">The keeper says that it has not been able to read the chain since {when(blindSinceMs)}.</p>
      )}
    </section>
  );
}
