// Sounds and the tab's title, for a player who is looking elsewhere.
import type { Countdown } from "@tachiai/sdk";
import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../hooks.js";
import { headline } from "./headline.js";
import { isMyTurn, type Session } from "./session.js";
import { chime, clickStone, countSecond } from "./sounds.js";

/** Whether a period, or the whole of the time, ends within ten seconds. */
export const isInLastSeconds = ({ leftMs, kind, periods }: Countdown): boolean =>
  leftMs < 10_000 && (kind === "period" || (kind === "main" && periods === 0));

function useStepSounds({ game }: Session): void {
  const { state } = game;
  const heard = useRef(state);
  useEffect(() => {
    const before = heard.current;
    heard.current = state;
    if (state.seq <= before.seq) return;
    const captured = state.board.some((stone, point) => !stone && before.board[point]);
    if (game.history.entries[state.seq - 1]?.step.kind === "play") clickStone(captured);
    else chime();
  }, [state]);
}

function useCount({ player }: Session): void {
  useEffect(() => {
    if (!player) return;
    let counted: number | undefined;
    const timer = setInterval(() => {
      const clock = player.countdown(player.seat);
      const counting = clock?.status === "running" && isInLastSeconds(clock) && !player.pending;
      const second = counting ? Math.ceil(clock.leftMs / 1000) : undefined;
      if (second && second < 10 && second !== counted) countSecond(second);
      counted = second;
    }, 100);
    return () => clearInterval(timer);
  }, [player]);
}

export function useCues(session: Session, chainIsWaiting: boolean): void {
  useStepSounds(session);
  useCount(session);
  useTitle(chainIsWaiting ? "● Answer on chain" : (isMyTurn(session) ? "● " : "") + headline(session));
  useEffect(() => {
    if (chainIsWaiting) chime();
  }, [chainIsWaiting]);
}
