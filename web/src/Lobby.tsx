import type { Game, Info, Terms } from "@tachiai/sdk";
import { useEffect, useState } from "preact/hooks";
import { Goban } from "./Goban.js";
import { asError, challengeBot, keeper, usePolled, type GameId } from "./session.js";
import { describeClock, describeResult, describeTerms, sentence, short } from "./words.js";

function Challenge({ bot, presets }: { bot: Terms["white"]; presets: Info["presets"] }) {
  const [size, setSize] = useState(9);
  const [presetName, setPresetName] = useState("byoyomi-10m");
  const [outcome, setOutcome] = useState<"starting" | Error>();
  const preset = presets.find(({ name }) => name === presetName) ?? presets[0];

  function start(event: Event) {
    event.preventDefault();
    if (!preset || outcome === "starting") return;
    setOutcome("starting");
    challengeBot(bot, { size, clock: preset.clock }).then(
      (id) => (location.hash = `#/games/${id}`),
      (error: unknown) => setOutcome(asError(error)),
    );
  }

  return (
    <form class="card challenge" onSubmit={start}>
      <label>
        <span class="muted">Board</span>
        <select value={size} onChange={(event) => setSize(Number(event.currentTarget.value))}>
          {[5, 7, 9, 13, 19].map((lines) => (
            <option value={lines}>{`${lines}×${lines}`}</option>
          ))}
        </select>
      </label>
      <label>
        <span class="muted">Clock</span>
        <select value={preset?.name} onChange={(event) => setPresetName(event.currentTarget.value)}>
          {presets.map(({ name, clock }) => (
            <option value={name}>{describeClock(clock)}</option>
          ))}
        </select>
      </label>
      <button class="button primary" aria-disabled={outcome === "starting"}>
        Play the bot
      </button>
      {outcome instanceof Error ? (
        <p class="bad" role="alert">
          {sentence(outcome.message)}
        </p>
      ) : (
        <p class="muted">You take Black. No wallet is needed: this browser makes its own keys.</p>
      )}
    </form>
  );
}

function progress({ result, settlement, status, phase, moves }: Game): string {
  if (result) return describeResult(result) + (settlement.status === "settled" ? " · settled" : "");
  if (status !== "live") return `Move ${moves} · ${status === "frozen" ? "frozen" : "on chain"}`;
  return phase === "scoring" ? "Counting" : `Move ${moves}`;
}

function GameCard({ game }: { game: Game }) {
  const board = Array.from(game.board.join(""), (mark) => (mark === "X" ? "black" : mark === "O" ? "white" : null));
  const [kind, size, ...rest] = describeTerms(game.terms);
  return (
    <li>
      <a class="card" href={`#/games/${game.id}`}>
        <Goban board={board} thumbnail />
        <strong>{progress(game)}</strong>
        <span class="muted">
          <span class="pip black" /> {short(game.terms.black.wallet)} <span class="spoken">against</span>
          <br />
          <span class="pip white" /> {short(game.terms.white.wallet)}
          <br />
          {[kind, size, rest.at(-1)].join(" · ")}
        </span>
      </a>
    </li>
  );
}

function GameList({ title, status, empty }: { title: string; status: Game["status"]; empty?: string }) {
  const [trail, setTrail] = useState<GameId[]>([]);
  const after = trail.at(-1);
  const { value, error } = usePolled(() => keeper.games({ status, after, limit: 12 }), 3000, [after]);
  const next = value?.next;
  if (!empty && !after && !value?.games.length) return null;
  return (
    <section class="games" aria-label={title}>
      <h2>{title}</h2>
      {error && <p class="warn">{sentence(error.message)} Trying again.</p>}
      {value?.games.length === 0 && <p class="muted">{empty}</p>}
      <ul>
        {value?.games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      <div class="buttons">
        {after && (
          <button class="button small" onClick={() => setTrail(trail.slice(0, -1))}>
            Newer
          </button>
        )}
        {next && (
          <button class="button small" onClick={() => setTrail([...trail, next])}>
            Older
          </button>
        )}
      </div>
    </section>
  );
}

export function Lobby({ info }: { info: Info | undefined }) {
  useEffect(() => {
    document.title = "Tachiai";
  }, []);
  return (
    <main class="lobby">
      <div class="welcome">
        <div>
          <h1>Players sign moves. The referee signs time.</h1>
          <p>
            These lists are the keeper's word. Open a game, and your browser checks every move, clock and signature in
            it.
          </p>
        </div>
        {info?.bot && <Challenge bot={info.bot} presets={info.presets} />}
      </div>
      <GameList title="In play" status="live" empty="No game is in play. New ones appear here by themselves." />
      <GameList title="Held on chain" status="on_chain" />
      <GameList title="Finished" status="finished" />
      <GameList title="Frozen or mirrored" status="frozen" />
    </main>
  );
}
