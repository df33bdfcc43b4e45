import type { Countdown, LiveGame, Seat } from "@tachiai/sdk";
import { useEffect, useState } from "preact/hooks";
import { face, plural, seatName } from "./words.js";

function caption({ status, kind, periods, moves }: Countdown): string {
  if (status === "paused") return "Paused";
  if (kind === "scoring") return "Scoring time";
  if (kind === "delay") return "Delay";
  if (kind === "main") return periods > 0 ? `Main time + ${plural(periods, "period")}` : "Main time";
  if (periods === 0) return "Out of time";
  if (moves > 1) return `${moves} moves to make`;
  return periods > 1 ? `${periods} periods left` : "Last period";
}

function ClockFace({ game, seat }: { game: LiveGame; seat: Seat }) {
  const [, setTick] = useState(0);
  const clock = game.countdown(seat);
  const ticking = clock !== undefined && clock.status !== "stopped" && !game.error;
  useEffect(() => {
    const timer = ticking ? setInterval(() => setTick((tick) => tick + 1), 100) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  if (!clock) return null;

  const { stages } = game.state.terms.clock;
  const allPeriods = Math.max(...stages.map(({ periods }) => periods));
  const perTurn = stages.length === 1 && allPeriods === 1 && clock.moves === 1 && caption(clock) === "Last period";
  const lastSeconds =
    clock.leftMs < 10_000 && (clock.kind === "period" || (clock.kind === "main" && clock.periods === 0));
  const urgent = lastSeconds && (clock.status === "running" || clock.leftMs === 0);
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
      <span class="muted">{perTurn ? "Each turn" : caption(clock)}</span>
    </div>
  );
}

export function SeatCard({ game, seat, who }: { game: LiveGame; seat: Seat; who: string | undefined }) {
  const { wallet } = game.state.terms[seat];
  return (
    <section
      class={`card seat${game.status === "live" && game.state.due === seat ? " due" : ""}`}
      aria-label={seatName[seat]}
    >
      <p>
        <span class={`pip ${seat}`} /> <strong>{seatName[seat]}</strong>{" "}
        <span class="muted" title={wallet}>
          {who ?? wallet.slice(0, 6).toLowerCase()}
        </span>
      </p>
      <ClockFace game={game} seat={seat} />
    </section>
  );
}
