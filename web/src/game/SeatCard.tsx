import type { Countdown, LiveGame, Seat, State } from "@tachiai/sdk";
import { useTicks } from "../hooks.js";
import { face, plural, seatName, short } from "../words.js";
import { standingState } from "./anchor.js";
import { isInLastSeconds } from "./cues.js";
import { dueOnChain, isPlayedOnChain } from "./session.js";

interface Props {
  game: LiveGame;
  shown: State;
  seat: Seat;
}

function caption({ status, kind, periods, moves, leftMs }: Countdown, perTurn: boolean): string {
  if (status === "unconfirmed") return "Unconfirmed";
  if (status === "paused") return "Paused";
  if (leftMs === 0 && periods === 0) return "Out of time";
  if (kind === "scoring") return "Scoring time";
  if (kind === "delay") return "Delay";
  if (kind === "main") return periods > 0 ? `+ ${plural(periods, "period")}` : "Main time";
  if (moves > 1) return `${moves} moves to make`;
  return periods > 1 ? `${periods} periods left` : perTurn ? "Each turn" : "Last period";
}

function ClockFace({ game, shown, seat }: Props) {
  // No referee's clock runs in a game that the chain has ended or holds.
  const live = shown === game.state && (shown.result !== null || (!game.outcome && game.status === "live"));
  const clock = live ? game.countdown(seat) : game.countdownAt(shown.seq, seat);
  useTicks(clock && clock.status !== "stopped" ? 100 : undefined);
  if (!clock) return null;

  const { stages } = shown.terms.clock;
  const allPeriods = Math.max(...stages.map(({ periods }) => periods));
  const urgent =
    isInLastSeconds(clock) && (clock.status === "running" || (clock.status === "stopped" && !clock.leftMs));
  return (
    <div
      class={`clock ${clock.status}${urgent ? " urgent" : ""}`}
      role="timer"
      aria-label={`${seatName[seat]}'s clock`}
    >
      <span class="face">{face(clock.leftMs)}</span>
      {allPeriods > 1 && allPeriods <= 10 && (
        <span class="periods" aria-hidden="true">
          {Array.from({ length: allPeriods }, (_, i) => (
            <i class={i < clock.periods ? "left" : undefined} />
          ))}
        </span>
      )}
      <span class="muted caption">
        {caption(clock, stages.length === 1 && allPeriods === 1 && stages[0]?.moves === 1)}
      </span>
    </div>
  );
}

export function SeatCard({ game, shown, seat, who }: Props & { who: string | undefined }) {
  const { wallet } = shown.terms[seat];
  const dueNow = isPlayedOnChain(game) ? dueOnChain(game) : !game.outcome && shown.due;
  const due = (shown === standingState(game) ? dueNow : shown.due) === seat;
  return (
    <section class={`card seat${due ? " due" : ""}`} aria-label={seatName[seat]}>
      <p class="name">
        <span class={`pip ${seat}`} /> <strong>{seatName[seat]}</strong>{" "}
        <a class={who ? "muted" : "muted address"} href={`#/?player=${wallet}`} title={`Games of ${wallet}`}>
          {who ?? short(wallet).slice(0, 6)}
        </a>
      </p>
      <ClockFace game={game} shown={shown} seat={seat} />
      <p class="muted prisoners">{plural(shown.prisoners[seat], "prisoner")}</p>
    </section>
  );
}
