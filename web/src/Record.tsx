// What the page has checked, how far settlement has come, and the game's files.
import { TachiaiError, type LiveGame, type Settlement } from "@tachiai/sdk";
import { keeper, type Session } from "./session.js";
import { describeResult, plural, sentence, short } from "./words.js";

function Download({ label, name, content }: { label: string; name: string; content: object }) {
  function save() {
    const href = URL.createObjectURL(new Blob([JSON.stringify(content)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return (
    <button class="button small" onClick={save}>
      {label}
    </button>
  );
}

const fileName = (game: LiveGame): string => `tachiai-${game.state.id.slice(2, 10)}`;

export function Alarm({ error, game }: { error: Error; game?: LiveGame }) {
  const refused = error instanceof TachiaiError && (error.status !== undefined || error.code === "unreachable");
  const failedCheck = error instanceof TachiaiError && !refused;
  return (
    <div class="card alarm" role="alert">
      <strong>{failedCheck ? "This game failed a check" : "This game cannot be loaded"}</strong>
      <p>{sentence(error.message)}</p>
      {failedCheck && (
        <p class="muted">
          {game ? "The board stays at the last entry that passed." : "None of it is shown."} Do not rely on this
          keeper's account of it.
        </p>
      )}
      {game?.evidence && (
        <Download label="Download the evidence" name={`${fileName(game)}-evidence.json`} content={game.evidence} />
      )}
      {!game && <a href="#/">All games</a>}
    </div>
  );
}

function chainNews(settlement: Settlement, over: boolean): string {
  const { status, overdue, acknowledged, settling, deadlineMs, result, rated, tx } = settlement;
  if (settling && status !== "settled") return "The settlement is mined, and is waiting for its confirmations.";
  const until = deadlineMs ? ` until ${new Date(deadlineMs).toLocaleString()}` : "";
  switch (status) {
    case "none":
      return "This keeper has no chain. The signed history is the record.";
    case "unopened":
    case "active":
      return over ? "The result is not on chain yet." : "The result can go on chain once the game ends.";
    case "dispute":
      if (over) return `The history is on chain, and open to answers${until}.`;
      if (overdue) return "A dispute is overdue: the referee did not answer in time.";
      return `A dispute is open${until}${acknowledged ? "; the referee has answered, and play goes on" : ""}.`;
    case "forced":
      return `The game is in forced play on chain. The next step is due${until.replace("until", "by")}.`;
    case "settled":
      return `Settled${rated ? " and rated" : ""}${tx ? ` in ${short(tx)}` : ""}. ${result ? `${describeResult(result)}.` : ""}`;
  }
}

function Progress({ game }: { game: LiveGame }) {
  const { status, settling } = game.settlement;
  const over = game.status === "finished";
  const reached = status === "settled" ? 3 : !over ? 0 : status === "dispute" || settling ? 2 : 1;
  return (
    <section aria-label="Settlement">
      {status !== "none" && (
        <ol class="progress">
          {["In play", "Finished", "Submitted", "Settled"].map((stage, i) => (
            <li class={i <= reached ? "reached" : undefined} aria-current={i === reached && "step"}>
              {stage}
            </li>
          ))}
        </ol>
      )}
      <p class="muted" aria-live="polite">
        {chainNews(game.settlement, over)}
        {status !== "none" && status !== "unopened" && " This is the keeper's word."}
      </p>
    </section>
  );
}

export function Record({ session: { game, walletUnchecked } }: { session: Session }) {
  const { id, seq } = game.state;
  return (
    <section class="card record" aria-label="Record">
      {!game.error && (
        <p class="good">
          <span aria-hidden="true">✓ </span>
          {seq === 0 ? "Terms" : seq === 1 ? "1 entry" : `${seq} entries`} verified in this browser
        </p>
      )}
      {walletUnchecked && (
        <p class="warn">
          A wallet's signature of the terms could not be checked. It is either a contract wallet's, which only its chain
          can vouch for, or false.
        </p>
      )}
      {game.dropped.length > 0 && (
        <p class="warn">{plural(game.dropped.length, "earlier line")} of play was cut off on chain.</p>
      )}
      <Progress game={game} />
      <div class="buttons">
        <a class="button small" href={`${keeper.url}v1/games/${id}/sgf`} download={`${fileName(game)}.sgf`}>
          Download SGF
        </a>
        <Download label="Download history" name={`${fileName(game)}.json`} content={game.history} />
      </div>
    </section>
  );
}
