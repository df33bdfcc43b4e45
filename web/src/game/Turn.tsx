// Where the game stands, and what the visitor can do about it.
import type { State } from "@tachiai/sdk";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { describeStep, seatName } from "../words.js";
import { standingState } from "./anchor.js";
import { Count, MarkingHelp, SecondOpinion, Tally } from "./Count.js";
import { headline, hints, warnings } from "./headline.js";
import type { Marking } from "./marks.js";
import { isCounting } from "./position.js";
import { isMyTurn, type Session } from "./session.js";

interface Props {
  session: Session;
  /** The state on the board: an earlier one while the visitor looks back. */
  shown: State;
  marking: Marking | undefined;
  refusal: string | undefined;
  /** The buttons. */
  children: ComponentChildren;
}

/** When a focused button goes, the heading takes the focus. Another button might act on a key still held down. */
function useKeptFocus() {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const section = panel.current;
    if (!section) return;
    let focused: EventTarget | null = null;
    section.addEventListener("focusin", ({ target }) => (focused = target));
    const observer = new MutationObserver(() => {
      if (focused instanceof Node && !focused.isConnected && document.activeElement === document.body)
        section.querySelector("h1")?.focus({ preventScroll: true });
    });
    observer.observe(section, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return panel;
}

export function Turn({ session, shown, marking, refusal, children }: Props) {
  const { game, player } = session;
  const standing = standingState(game);
  const present = shown === standing;
  const step = game.history.entries[shown.seq - 1]?.step;
  const marks = marking?.points ?? shown.proposal ?? [];
  // Until there are marks, a count would take every dead stone for alive.
  const counted =
    isCounting(shown) && (marking ?? shown.proposal ?? shown.result) && !(present && game.outcome?.overruled);
  const alerts = warnings(session);
  // While the visitor steps through the moves, the panel keeps its height, so the buttons below stay under the finger.
  const panel = useKeptFocus();
  const height = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (present) height.current = panel.current?.offsetHeight;
  });
  const advice = present ? hints(session).join(" ") : "";
  return (
    <section
      ref={panel}
      style={{ minHeight: present ? "" : `${height.current ?? 0}px` }}
      class="card turn"
      aria-label="Turn"
    >
      <div class="headline" role="status">
        {step && (
          <span class="spoken">{`${"seat" in step ? `${seatName[step.seat]}: ` : ""}${describeStep(step)}. `}</span>
        )}
        <h1 tabIndex={-1}>{present ? headline(session) : `Move ${shown.moves} of ${standing.moves}`}</h1>
        {counted && <Count state={shown} marks={marks} />}
      </div>
      {children}
      <div class="news" aria-live="polite">
        {refusal && (
          <p class="bad" role="alert">
            {refusal}
          </p>
        )}
        {alerts.length > 0 && <p class="warn">{alerts.join(" ")}</p>}
        {present && player && shown.proposal && isMyTurn(session) && <SecondOpinion state={shown} seat={player.seat} />}
        {marking && <MarkingHelp state={shown} marking={marking} />}
        {advice && <p class="muted">{advice}</p>}
      </div>
      {counted && <Tally state={shown} marks={marks} />}
    </section>
  );
}
