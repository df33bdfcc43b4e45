import type { Entry, LiveGame, State, Step } from "@tachiai/sdk";
import { useEffect, useRef } from "preact/hooks";
import { describeStep, elapsed, hasReferee, seatName } from "../words.js";
import { standingState } from "./anchor.js";

interface Props {
  game: LiveGame;
  /** The seq on the board. */
  shown: number;
  onShow: (seq: number) => void;
}

const StepName = ({ step }: { step: Step }) => (
  <span>
    {"seat" in step && <span class={`pip ${step.seat}`} role="img" aria-label={seatName[step.seat]} />}{" "}
    {describeStep(step)}
  </span>
);

function Row({ game, shown, onShow, entry, before }: Props & { entry: Entry; before: State }) {
  const { seq, step, stamp } = entry;
  const forced = game.checks.unanchored.includes(seq) ? "no stamp; unchecked" : "forced on chain";
  const notes = [
    stamp && stamp.refundMs > 0 && `${elapsed(stamp.refundMs)} refunded`,
    stamp && stamp.pauseMs > 0 && `${elapsed(stamp.pauseMs)} paused`,
    !stamp && hasReferee(before.terms) && forced,
  ];
  const timed = stamp && before.clocks.atMs !== 0;
  return (
    <li aria-current={seq === shown} onClick={() => onShow(seq)}>
      <span class="muted number">{(step.kind === "play" || step.kind === "pass") && before.moves + 1}</span>
      <StepName step={step} />
      <span class="muted notes">{notes.filter(Boolean).join(", ")}</span>
      <span class="think">{timed && elapsed(stamp.atMs - before.clocks.atMs - stamp.refundMs - stamp.pauseMs)}</span>
    </li>
  );
}

/** The left and right arrows step through the game, unless a field or the board is using them. */
function useArrowKeys(shown: number, last: number, onShow: Props["onShow"]): void {
  const step = useRef<(by: number) => void>(undefined);
  step.current = (by) => onShow(Math.max(0, Math.min(last, shown + by)));
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken = event.defaultPrevented || event.altKey || event.metaKey || event.target instanceof HTMLInputElement;
      if (by && !taken) step.current?.(by);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export function MoveList({ game, shown, onShow }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const last = standingState(game).seq;
  const { entries } = game.history;
  useArrowKeys(shown, last, onShow);
  useEffect(() => {
    // scrollIntoView would move the whole page too.
    const row = list.current?.children[shown - 1];
    if (row instanceof HTMLElement) list.current?.scrollTo(0, row.offsetTop - list.current.clientHeight / 2);
  }, [shown]);

  const jump = (label: string, glyph: string, seq: number) => {
    const stuck = seq === shown || seq < 0 || seq > last;
    return (
      <button
        class="button small"
        aria-label={label}
        title={label}
        aria-disabled={stuck}
        onClick={() => stuck || onShow(seq)}
      >
        {glyph}
      </button>
    );
  };
  return (
    <section class="card moves" aria-label="Moves">
      <header>
        <h2>Moves</h2>
        {jump("Empty board", "«", 0)}
        {jump("Earlier", "‹", shown - 1)}
        {jump("Later", "›", shown + 1)}
        {jump("Latest", "»", last)}
      </header>
      <ol ref={list} tabIndex={0} aria-label="Entries">
        {entries.slice(0, last).map((entry, i) => {
          const before = game.states[i];
          return before && <Row key={i} game={game} shown={shown} onShow={onShow} entry={entry} before={before} />;
        })}
        {[...entries.slice(last), ...game.cutOff].map(({ step }) => (
          <li class="cut">
            <span />
            <del>
              <StepName step={step} />
            </del>
            <span class="muted notes">{game.onChain ? "cut off by the chain" : "cut off, says the keeper"}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
