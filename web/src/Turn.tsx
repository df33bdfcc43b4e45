// Where the game stands, and what the visitor can do about it.
import { area, vertex, type Player, type Seat, type State } from "@tachiai/sdk";
import { useState } from "preact/hooks";
import type { Session } from "./session.js";
import { describeResult, describeStep, plural, seatName } from "./words.js";

export function headline({ game, player }: Session): string {
  const { due, phase, proposal, moves, terms } = game.state;
  const result = game.state.result ?? game.settlement.result;
  if (result) return describeResult(result);
  if (game.error || !due) return "Not following this game";
  if (game.status === "on_chain") return "The game is held on chain";
  if (game.status === "frozen") return "This keeper does not referee the game";
  if (game.nowMs() < terms.startAtMs) return `Starts ${new Date(terms.startAtMs).toLocaleString()}`;
  const mine = player?.seat === due;
  if (phase === "scoring" && proposal)
    return mine ? "Do you accept this count?" : `${seatName[due]} is checking the count`;
  if (phase === "scoring") return mine ? "Mark the dead stones" : `${seatName[due]} is marking dead stones`;
  if (moves < terms.board.handicap) return `Black places ${plural(terms.board.handicap - moves, "handicap stone")}`;
  return mine ? "Your move" : `${seatName[due]} to play`;
}

function Count({ state, dead }: { state: State; dead: readonly number[] }) {
  const owners = area(state.board, dead);
  const points = (seat: Seat) => owners.filter((owner) => owner === seat).length;
  const komi = state.terms.board.komiHalves / 2;
  return (
    <p>
      Black <strong>{points("black")}</strong>, White <strong>{points("white") + komi}</strong>{" "}
      <span class="muted">with komi</span>
    </p>
  );
}

interface ActionProps {
  player: Player;
  dead: readonly number[];
  busy: boolean;
  act: (step: () => Promise<void>) => void;
}

function Actions({ player, dead, busy, act }: ActionProps) {
  const [resigning, setResigning] = useState(false);
  const { due, phase, proposal, terms } = player.state;
  const mine = due === player.seat;
  // A button stays focusable while it waits, so that the keyboard keeps its place.
  const button = (label: string, step: () => Promise<void>, kind = "", allowed = mine) => (
    <button
      key={label}
      class={`button ${kind}`}
      aria-disabled={busy || !allowed}
      onClick={() => !busy && allowed && act(step)}
    >
      {label}
    </button>
  );
  const vertices = dead.map((point) => vertex(terms.board.size, point));
  return (
    <div class="buttons">
      {phase === "play" && button("Pass", () => player.pass())}
      {phase === "scoring" &&
        mine &&
        !proposal &&
        button("Propose this count", () => player.propose(vertices), "primary")}
      {phase === "scoring" && mine && proposal && button("Accept", () => player.accept(), "primary")}
      {phase === "scoring" && mine && button("Play on", () => player.resume())}
      <button key="resign" class="button" aria-expanded={resigning} onClick={() => setResigning(!resigning)}>
        {resigning ? "Keep playing" : "Resign"}
      </button>
      {resigning && button("Yes, resign", () => player.resign(), "danger", true)}
    </div>
  );
}

interface Props extends Omit<ActionProps, "player"> {
  session: Session;
  /** Whether the count applies to the game as it stands. */
  counting: boolean;
  refusal: string | undefined;
}

export function Turn({ session, counting, refusal, ...actions }: Props) {
  const { game, player } = session;
  const { state } = game;
  const step = game.history.entries.at(-1)?.step;
  const playing = player && game.status === "live" && !game.error;
  return (
    <section class="card turn" aria-label="Turn">
      <div role="status">
        {step && (
          <span class="spoken">{`${"seat" in step ? `${seatName[step.seat]}: ` : ""}${describeStep(step)}. `}</span>
        )}
        <h1>{headline(session)}</h1>
        {counting && <Count state={state} dead={actions.dead} />}
        {state.phase === "play" && step?.kind === "pass" && <p>{seatName[step.seat]} passed.</p>}
        {state.phase === "play" && state.resumed && (
          <p class="muted">Play has resumed. After two passes, every stone counts as alive.</p>
        )}
        {!game.connected && !game.error && (
          <p class="warn">Reconnecting. Time that the keeper is down is charged to nobody.</p>
        )}
      </div>
      {refusal && (
        <p class="bad" role="alert">
          {refusal}
        </p>
      )}
      {playing && <Actions player={player} {...actions} />}
      {player && game.status === "finished" && (
        <a class="button" href="#/">
          New game
        </a>
      )}
    </section>
  );
}
