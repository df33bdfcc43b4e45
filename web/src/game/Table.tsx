// A game on the screen: the board, the clocks, and the panels beside them.
import { area, keepStarPoints, starPoints, vertex, type Info, type Seat } from "@tachiai/sdk";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isAddressEqual } from "viem";
import { BoardGrid } from "../board/BoardGrid.js";
import { useLoad } from "../hooks.js";
import { Rematch } from "../invite/Rematch.js";
import { Failure } from "../Notice.js";
import { asError, explain } from "../trouble.js";
import type { ConnectedWallet } from "../wallet/wallets.js";
import { Actions } from "./Actions.js";
import { Alarm } from "./Alarm.js";
import { standingState } from "./anchor.js";
import { useCues } from "./cues.js";
import { chainIsWaiting, ConnectButtons, Defence, needsDefence } from "./Defence.js";
import { Equivocation, isEquivocation } from "./Equivocation.js";
import { useMarking } from "./marks.js";
import { MoveList } from "./MoveList.js";
import { isCounting, koPoint, lastMove, playedPoint } from "./position.js";
import { describeGame, Record } from "./Record.js";
import { SeatCard } from "./SeatCard.js";
import { hasChain, isMyTurn, isPlayedOnChain, mayAct, type Session } from "./session.js";
import { Settlement } from "./Settlement.js";
import { Turn } from "./Turn.js";

interface Props {
  session: Session;
  info: Info | undefined;
  onConnect: (wallet: ConnectedWallet) => void;
}

/** State that belongs to one line of the game, and is gone once a player's step has moved past it. */
function useOnLine<T>(line: string): [T | undefined, (value: T | undefined) => void] {
  const [held, setHeld] = useState<{ line: string; value: T | undefined }>();
  return [held?.line === line ? held.value : undefined, (value) => setHeld({ line, value })];
}

/** No event announces a scheduled start. */
function useRenderAtStart({ game }: Session): void {
  const [, setChecks] = useState(0);
  useEffect(() => {
    const waitMs = game.state.terms.startAtMs - game.nowMs();
    const timer = waitMs > 0 ? setTimeout(() => setChecks((n) => n + 1), Math.min(waitMs, 1000)) : undefined;
    return () => clearTimeout(timer);
  });
}

export function Table({ session, info, onConnect }: Props) {
  const { game, player, wallet } = session;
  const { state } = game;
  const { size } = state.terms.board;
  const [reviewed, setReviewed] = useState<number>();
  const [refusal, setRefusal] = useOnLine<string>(state.line);
  const [busy, setBusy] = useOnLine<boolean>(state.line);
  const defencePanel = useRef<HTMLElement>(null);
  useCues(session, chainIsWaiting(session));
  useRenderAtStart(session);
  const stars = useLoad(async () => (player ? keepStarPoints(player) : true), [player]);
  const placingStars = state.moves < (starPoints(state.terms)?.length ?? 0) && !stars.error;

  const standing = standingState(game);
  const shown = game.states[Math.min(reviewed ?? standing.seq, standing.seq)] ?? state;
  const present = shown === standing;
  const myTurn = isMyTurn(session) && shown === state && !busy && !placingStars;
  const marking = useMarking(myTurn && state.phase === "scoring" && !state.proposal ? state : undefined);
  const ko = useMemo(() => koPoint(game.states[shown.seq - 1], shown), [shown]);

  function act(step: () => Promise<void>) {
    setBusy(true);
    setRefusal(undefined);
    step().catch((error: unknown) => {
      setBusy(false);
      setRefusal(explain(asError(error)));
    });
  }

  function play(point: number) {
    const name = vertex(size, point);
    if (point === ko) setRefusal(`${name} is a ko. Play elsewhere before you retake it.`);
    else if (player) act(() => player.play(name));
  }

  const placing = myTurn && state.phase === "play";
  const marks = marking?.points ?? shown.proposal ?? [];
  const pendingPoint = shown === state && !game.outcome ? playedPoint(state, player?.pending) : undefined;
  const isBot = (seat: Seat) => info?.bot !== undefined && isAddressEqual(state.terms[seat].wallet, info.bot.wallet);
  const who = (seat: Seat) => (seat === player?.seat ? "you" : isBot(seat) ? "the bot" : undefined);
  const defending = needsDefence(session);
  const onChain = hasChain(state.domain);

  return (
    <main class="game">
      <div class="seats">
        <SeatCard game={game} shown={shown} seat="black" who={who("black")} />
        <SeatCard game={game} shown={shown} seat="white" who={who("white")} />
      </div>
      <div class="stage">
        <BoardGrid
          board={shown.board}
          lastPoint={playedPoint(state, lastMove(game.history.entries.slice(0, shown.seq)))}
          dead={marks.filter((point) => shown.board[point])}
          neutral={marks.filter((point) => !shown.board[point])}
          owners={
            isCounting(shown) && (marking ?? shown.proposal ?? shown.result) ? area(shown.board, marks) : undefined
          }
          pending={player && pendingPoint !== undefined ? { seat: player.seat, point: pendingPoint } : undefined}
          ko={ko}
          placing={placing ? player?.seat : undefined}
          onPick={placing ? play : marking?.toggle}
        />
        <p class="muted terms">{describeGame(game)}</p>
      </div>
      <div class="panels">
        {game.error && <Alarm id={state.id} error={game.error} game={game} />}
        <Turn session={session} shown={shown} marking={marking} refusal={refusal}>
          {!present && (
            <button class={isMyTurn(session) ? "button primary" : "button"} onClick={() => setReviewed(undefined)}>
              {isMyTurn(session) ? "Back to your turn" : "Back to the game"}
            </button>
          )}
          {present && player && mayAct(session) && (
            <Actions player={player} myTurn={myTurn} marking={marking} act={act} />
          )}
          {present && player && game.outcome && !isPlayedOnChain(game) && !game.refereeStruck && (
            <Rematch player={player} bot={isBot("white") ? info?.bot : undefined} />
          )}
          {stars.value === false && <p class="warn">The handicap stones were not on the agreed star points.</p>}
          {defending && (
            <button class="button small to-defence" onClick={() => defencePanel.current?.focus()}>
              Defend ↓
            </button>
          )}
        </Turn>
        {/* Proof from the chain's logs does not stop the game, so the turn stays in view above it. */}
        {game.evidence && !isEquivocation(game.error) && <Equivocation id={state.id} game={game} />}
        {defending && (
          <section ref={defencePanel} class="card attention" aria-label="Defend on chain" tabIndex={-1}>
            <h2>Defend on chain</h2>
            <Settlement game={game} />
            <Failure error={game.chainError} />
            <Defence session={session} onConnect={onConnect} />
          </section>
        )}
        <MoveList game={game} shown={shown.seq} onShow={(seq) => setReviewed(seq === standing.seq ? undefined : seq)} />
        <div class="card files">
          <p class="muted terms">{describeGame(game)}</p>
          {!defending && <Settlement game={game} />}
          {!defending && <Failure error={game.chainError} />}
          <Record game={game} player={player} />
          {!defending && onChain && !wallet && (
            <ConnectButtons chainId={state.domain.chainId} verb="Check on chain with" onConnect={onConnect} />
          )}
          {!defending && onChain && player && (game.onChain ?? game.settlement).status !== "settled" && (
            <details>
              <summary>Act on chain yourself</summary>
              <Defence session={session} onConnect={onConnect} />
            </details>
          )}
        </div>
      </div>
    </main>
  );
}
