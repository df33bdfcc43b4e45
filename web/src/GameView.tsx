import { area, chainAt, pointAt, reasons, vertex, type Info, type Seat, type State } from "@tachiai/sdk";
import { useEffect, useState } from "preact/hooks";
import { BoardGrid } from "./BoardGrid.js";
import { MoveList } from "./MoveList.js";
import { Alarm, Record } from "./Record.js";
import { SeatCard } from "./SeatCard.js";
import { asError, useSession, type GameId, type Session } from "./session.js";
import { headline, Turn } from "./Turn.js";
import { describeTerms, sentence } from "./words.js";

const isCounting = ({ phase, result }: State): boolean =>
  phase === "scoring" || (result !== null && result.reason < reasons.resignation);

/** State that belongs to one line of the game, and is gone once a player's step has moved past it. */
function useOnLine<T>(line: string): [T | undefined, (value: T | undefined) => void] {
  const [held, setHeld] = useState<{ line: string; value: T | undefined }>();
  return [held?.line === line ? held.value : undefined, (value) => setHeld({ line, value })];
}

function Table({ session, info }: { session: Session; info: Info | undefined }) {
  const { game, player } = session;
  const { state } = game;
  const { size } = state.terms.board;
  const [reviewed, setReviewed] = useState<number>();
  const [marked = [], setMarked] = useOnLine<number[]>(state.line);
  const [refusal, setRefusal] = useOnLine<string>(state.line);
  const [busy = false, setBusy] = useOnLine<boolean>(state.line);
  const title = headline(session);
  useEffect(() => {
    document.title = `${title} · Tachiai`;
  }, [title]);

  function act(step: () => Promise<void>) {
    setBusy(true);
    setRefusal(undefined);
    step().catch((error: unknown) => {
      setBusy(false);
      setRefusal(sentence(asError(error).message));
    });
  }

  function toggleChain(point: number) {
    const chain = state.board[point] ? chainAt(state.board, point) : [];
    setMarked(marked.includes(point) ? marked.filter((stone) => !chain.includes(stone)) : [...marked, ...chain]);
  }

  const shown = game.states[reviewed ?? state.seq] ?? state;
  const mine = player?.seat === state.due && shown === state && game.status === "live" && !busy && !game.error;
  const placing = mine && state.phase === "play";
  const marking = mine && state.phase === "scoring" && !state.proposal;
  const play = (point: number) => player && act(() => player.play(vertex(size, point)));
  const dead = shown.proposal ?? (shown === state ? marked : []);
  const lastStep = game.history.entries[shown.seq - 1]?.step;
  const who = (seat: Seat) =>
    seat === player?.seat
      ? "you"
      : state.terms[seat].wallet.toLowerCase() === info?.bot?.wallet.toLowerCase()
        ? "the bot"
        : undefined;

  return (
    <main class="game">
      {game.error && <Alarm error={game.error} game={game} />}
      <div class="seats">
        <SeatCard game={game} seat="black" who={who("black")} />
        <SeatCard game={game} seat="white" who={who("white")} />
      </div>
      <div class="stage">
        <BoardGrid
          board={shown.board}
          lastPoint={lastStep?.kind === "play" ? pointAt(size, lastStep.point) : undefined}
          dead={dead}
          owners={isCounting(shown) ? area(shown.board, dead) : undefined}
          placing={placing ? player.seat : undefined}
          onPick={placing ? play : marking ? toggleChain : undefined}
        />
        {shown === state ? (
          <p class="muted">{describeTerms(state.terms).join(" · ")}</p>
        ) : (
          <p class="warn" role="status">
            Looking back at move {shown.moves}.{" "}
            <button class="button small" onClick={() => setReviewed(undefined)}>
              Back to the game
            </button>
          </p>
        )}
      </div>
      <Turn
        session={session}
        counting={isCounting(state)}
        dead={state.proposal ?? marked}
        busy={busy}
        act={act}
        refusal={refusal}
      />
      <MoveList game={game} shown={shown.seq} onShow={(seq) => setReviewed(seq === state.seq ? undefined : seq)} />
      <Record session={session} />
    </main>
  );
}

export function GameView({ id, info }: { id: GameId; info: Info | undefined }) {
  const session = useSession(id);
  if (session && !(session instanceof Error)) return <Table session={session} info={info} />;
  return (
    <main class="notice">
      {session ? <Alarm error={session} /> : <p role="status">Checking the game's moves, clocks and signatures…</p>}
    </main>
  );
}
