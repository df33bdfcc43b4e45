import type { Entry, LiveGame, State } from "@tachiai/sdk";
import { useEffect, useRef } from "preact/hooks";
import { describeStep, elapsed, seatName } from "./words.js";

interface Props {
  game: LiveGame;
  /** The seq on the board. */
  shown: number;
  onShow: (seq: number) => void;
}

function Row({
  entry,
  before,
  current,
  onShow,
}: {
  entry: Entry;
  before: State;
  current: boolean;
  onShow: () => void;
}) {
  const { step, stamp } = entry;
  const notes = [
    stamp && stamp.refundMs > 0 && `${elapsed(stamp.refundMs)} refunded`,
    stamp && stamp.pauseMs > 0 && `${elapsed(stamp.pauseMs)} paused`,
    !stamp && BigInt(before.terms.referee) !== 0n && "forced on chain",
  ];
  const timed = stamp && before.clocks.atMs !== 0;
  return (
    <li aria-current={current} onClick={onShow}>
      <span class="muted number">{(step.kind === "play" || step.kind === "pass") && before.moves + 1}</span>
      <span>
        {"seat" in step && <span class={`pip ${step.seat}`} role="img" aria-label={seatName[step.seat]} />}{" "}
        {describeStep(step)}
      </span>
      <span class="muted notes">{notes.filter(Boolean).join(", ")}</span>
      <span class="think">{timed && elapsed(stamp.atMs - before.clocks.atMs - stamp.refundMs - stamp.pauseMs)}</span>
    </li>
  );
}

export function MoveList({ game, shown, onShow }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const last = game.state.seq;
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
        <h2>Moves and think times</h2>
        {jump("Empty board", "«", 0)}
        {jump("Earlier", "‹", shown - 1)}
        {jump("Later", "›", shown + 1)}
        {jump("Latest", "»", last)}
      </header>
      <ol ref={list} tabIndex={0} aria-label="Entries">
        {game.history.entries.map((entry, i) => {
          const before = game.states[i];
          return (
            before && (
              <Row
                key={i}
                entry={entry}
                before={before}
                current={entry.seq === shown}
                onShow={() => onShow(entry.seq)}
              />
            )
          );
        })}
      </ol>
    </section>
  );
}
