import type { Game, Seat } from "@tachiai/sdk";
import { Goban } from "../board/Goban.js";
import type { OwnGame } from "../keeper.js";
import { gameLink } from "../route.js";
import { describeBoard, describeKind, describeResult, describeTiming, seatName, short, when } from "../words.js";

function progress(game: Game, seat: Seat | undefined): string {
  const { result, status, phase, moves, seq, terms, nowMs, due, settlement } = game;
  if (result && settlement.status === "forced") return "Undecided";
  if (settlement.status === "forced" && (settlement.anchor?.seq ?? seq) < seq) return "Last steps cut off";
  if (result) return describeResult(result);
  if (seq === 0 && nowMs < terms.startAtMs) return `Starts ${when(terms.startAtMs)}`;
  if (status === "live" && due === seat) return "Your turn";
  return phase === "scoring" ? "Counting" : moves === 0 ? "No move yet" : `Move ${moves}`;
}

function badge({ settlement, mirror, status, result }: Game): string | undefined {
  if (settlement.status === "settled") return "Settled";
  // A finished game passes through a dispute on its ordinary way to settlement.
  if (settlement.status === "dispute") return result ? "Settling" : "In dispute";
  if (settlement.status === "forced") return "Played on chain";
  if (mirror) return "Mirrored";
  return status === "frozen" ? "Frozen" : undefined;
}

export function GameCard({ game, seat }: { game: Game; seat?: Seat | undefined }) {
  const { terms, settlement } = game;
  const board = Array.from(game.board.join(""), (mark) => (mark === "X" ? "black" : mark === "O" ? "white" : null));
  const note = badge(game);
  const player = (side: Seat) => (
    <span>
      <span class={`pip ${side}`} role="img" aria-label={seatName[side]} />{" "}
      {side === seat ? "You" : short(terms[side].wallet)}
    </span>
  );
  return (
    <li>
      <a class={`card${game.status === "live" && game.due === seat ? " due" : ""}`} href={gameLink(game.id)}>
        <Goban board={board} thumbnail />
        <strong>{progress(game, seat)}</strong>
        {note && <span class={`badge${game.result ? "" : " warn"}`}>{note}</span>}
        <span class="muted stacked">
          {player("black")}
          {player("white")}
        </span>
        <span class="muted stacked">
          <span>{describeBoard(terms.board).join(" · ")}</span>
          {[
            describeKind(terms, settlement.status === "settled" ? settlement.rated === true : undefined),
            describeTiming(terms),
          ].join(" · ")}
        </span>
      </a>
    </li>
  );
}

/** One of the visitor's games while the keeper cannot say where it stands. */
export function KeptGameCard({ game: { id, seat, board, startAtMs } }: { game: OwnGame }) {
  return (
    <li>
      <a class="card" href={gameLink(id)}>
        <strong>
          <span class={`pip ${seat}`} /> You as {seatName[seat]}
        </strong>
        <span class="muted">{[when(startAtMs), ...describeBoard(board)].join(" · ")}</span>
      </a>
    </li>
  );
}
