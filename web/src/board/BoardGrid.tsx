// A board that can be read and played by pointer, keyboard or screen reader.
import { vertex, type Seat } from "@tachiai/sdk";
import { useEffect, useRef, useState } from "preact/hooks";
import { Goban, rim, type Position } from "./Goban.js";

interface Props extends Position {
  /** The stone to show under the pointer, when a pick would play one. */
  placing?: Seat | undefined;
  onPick?: ((point: number) => void) | undefined;
}

function moveCursor(size: number, point: number, key: string): number | undefined {
  const column = point % size;
  const targets: Record<string, number> = {
    ArrowLeft: column > 0 ? point - 1 : point,
    ArrowRight: column < size - 1 ? point + 1 : point,
    ArrowUp: point >= size ? point - size : point,
    ArrowDown: point + size < size * size ? point + size : point,
    Home: point - column,
    End: point - column + size - 1,
  };
  return targets[key];
}

// A fingertip covers more than one point of a board this fine, so there a first tap only aims.
const fingertipPx = 32;

export function BoardGrid({ placing, onPick, ...position }: Props) {
  const { board, dead, neutral, lastPoint, pending, ko } = position;
  const size = Math.sqrt(board.length);
  const [cursor, setCursor] = useState(Math.floor(size / 2) * (size + 1));
  const [aimed, setAimed] = useState<number>();
  const grid = useRef<HTMLDivElement>(null);
  const imprecise = useRef(false);
  const clicked = useRef(false);
  useEffect(() => setAimed(undefined), [board]);

  function onKeyDown(event: KeyboardEvent) {
    const target = moveCursor(size, cursor, event.key);
    // After a click the board has the focus too, but then the arrow keys are for stepping through the moves.
    if (target === undefined || clicked.current || event.altKey || event.metaKey) return;
    event.preventDefault();
    setCursor(target);
    grid.current?.querySelectorAll("button")[target]?.focus();
  }

  function pick(point: number) {
    const aiming = placing && imprecise.current && aimed !== point;
    imprecise.current = false;
    setCursor(point);
    setAimed(aiming ? point : undefined);
    if (!aiming) onPick?.(point);
  }

  const cell = (point: number) => {
    const notes = [
      dead?.includes(point) && "marked dead",
      neutral?.includes(point) && "neutral",
      point === lastPoint && "last move",
      point === pending?.point && "your stone is pending",
      point === ko && "ko",
    ];
    return (
      <button
        role="gridcell"
        class={placing && !board[point] ? `ghost ${placing}${aimed === point ? " aimed" : ""}` : undefined}
        aria-label={[vertex(size, point), board[point] ?? "empty", ...notes].filter(Boolean).join(", ")}
        tabIndex={point === cursor ? 0 : -1}
        onPointerDown={({ pointerType, currentTarget }) => {
          imprecise.current = pointerType === "touch" && currentTarget.offsetWidth < fingertipPx;
        }}
        onClick={() => pick(point)}
      />
    );
  };

  return (
    <div class="board">
      <Goban {...position} />
      <div
        ref={grid}
        role="grid"
        aria-label={`Board, ${size} by ${size}. Arrow keys move; Enter picks a point.`}
        aria-readonly={!onPick}
        style={{ inset: `${(100 * rim(size)) / (size + 2 * rim(size))}%` }}
        onKeyDown={onKeyDown}
        onPointerUp={() => (clicked.current = true)}
        onFocusOut={() => (clicked.current = false)}
      >
        {Array.from({ length: size }, (_, row) => (
          <div role="row">{Array.from({ length: size }, (_, column) => cell(row * size + column))}</div>
        ))}
      </div>
    </div>
  );
}
