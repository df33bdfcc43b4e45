import { count, type Seat, type State } from "@tachiai/sdk";
import { seatName } from "../words.js";
import { useSuggestion, type Marking } from "./marks.js";

const leadWords = (lead: number): string =>
  lead === 0 ? "a draw" : `${lead > 0 ? "Black" : "White"} by ${Math.abs(lead)}`;

export function Count({ state, marks }: { state: State; marks: readonly number[] }) {
  const counted = count(state, marks);
  return (
    <p class="count">
      Black <strong>{counted.black.score}</strong>, White <strong>{counted.white.score}</strong>
      {!state.result && `: ${leadWords(counted.lead)}`}
    </p>
  );
}

/** What each score is made of. */
export function Tally({ state, marks }: { state: State; marks: readonly number[] }) {
  const counted = count(state, marks);
  const { territory, komiHalves } = state.terms.board;
  function row(seat: Seat) {
    const points = counted[seat];
    const [held, komi] = [territory ? points.prisoners : points.stones, seat === "white" ? komiHalves / 2 : 0];
    const playout = points.score - points.territory - held - komi;
    const parts = [
      `${points.territory} territory`,
      `${held} ${territory ? "captured" : "on the board"}`,
      komi !== 0 && `${komi} komi`,
      playout !== 0 && `${playout} from playing on`,
    ];
    return (
      <span>
        <span class={`pip ${seat}`} role="img" aria-label={seatName[seat]} />{" "}
        {parts.filter(Boolean).join(" + ").replaceAll("+ -", "− ")}
      </span>
    );
  }
  return (
    <p class="muted tally">
      {row("black")}
      {row("white")}
    </p>
  );
}

export function MarkingHelp({ state, marking }: { state: State; marking: Marking }) {
  const source = {
    awaited: "Looking for dead stones…",
    given: "The first marks are a guess.",
    none: "This browser could not guess the dead stones.",
  };
  return (
    <p class="muted">
      {source[marking.suggestion]} Pick a group to mark it dead or alive
      {state.terms.board.territory ? ", or an empty point to make it count for nobody (×)." : "."}
    </p>
  );
}

/** Warns the player who must answer a proposal if it is worse for them than this browser's own guess. */
export function SecondOpinion({ state, seat }: { state: State; seat: Seat }) {
  const guess = useSuggestion(state);
  const proposed = count(state).lead;
  const guessed = guess ? count(state, [...guess.dead, ...guess.neutral]).lead : proposed;
  if (seat === "black" ? guessed <= proposed : guessed >= proposed) return null;
  return <p class="warn">Check the marks: this browser's own guess is {leadWords(guessed)}.</p>;
}
