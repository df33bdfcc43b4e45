// The picture of a board. One unit is the distance between two lines.
import { vertex, type Board, type Seat } from "@tachiai/sdk";

export interface Position {
  board: Board;
  lastPoint?: number | undefined;
  dead?: readonly number[] | undefined;
  /** Empty points that count for nobody. */
  neutral?: readonly number[] | undefined;
  /** Whose area each point is, shown while counting. */
  owners?: Board | undefined;
  /** A stone that is signed, and that no keeper or chain has confirmed. */
  pending?: { seat: Seat; point: number } | undefined;
  /** The point that may not be retaken at once. */
  ko?: number | undefined;
}

function starPoints(size: number): [number, number][] {
  const middle = (size - 1) / 2;
  const edge = size >= 13 ? 3 : 2;
  const lines = size < 8 ? [] : [edge, size - 1 - edge];
  if (size >= 15 && size % 2 === 1) lines.push(middle);
  const stars = lines.flatMap((x) => lines.map((y): [number, number] => [x, y]));
  return size < 15 && size % 2 === 1 ? [...stars, [middle, middle]] : stars;
}

/** The wood around the outermost cells, which holds the coordinates. */
export const rim = (size: number): number => 0.2 + size / 32;

/** The paints that every board on the page shares. */
export function Paints() {
  return (
    <svg class="paints" aria-hidden="true">
      <radialGradient id="slate" cx="0.35" cy="0.3" r="0.75">
        <stop offset="0" stop-color="#62656a" />
        <stop offset="0.45" stop-color="#232427" />
        <stop offset="1" stop-color="#0b0b0c" />
      </radialGradient>
      <radialGradient id="shell" cx="0.35" cy="0.3" r="0.8">
        <stop offset="0" stop-color="#fff" />
        <stop offset="0.55" stop-color="#f3f0e8" />
        <stop offset="1" stop-color="#c9c4b8" />
      </radialGradient>
      <radialGradient id="shade">
        <stop offset="0.7" stop-color="#2b1a05" stop-opacity="0.5" />
        <stop offset="1" stop-color="#2b1a05" stop-opacity="0" />
      </radialGradient>
    </svg>
  );
}

function Coordinates({ size }: { size: number }) {
  const near = -0.42 - rim(size) / 2;
  const fontSize = 0.12 + size / 70;
  // Browsers round the baseline metrics of a font this small, so the text is centred by hand.
  return (
    <g class="coordinates" font-size={fontSize} transform={`translate(0 ${0.36 * fontSize})`}>
      {Array.from({ length: size }, (_, i) => {
        const name = vertex(size, i * size + i);
        return [near, size - 1 - near].map((edge) => (
          <>
            <text x={i} y={edge}>
              {name[0]}
            </text>
            <text x={edge} y={i}>
              {name.slice(1)}
            </text>
          </>
        ));
      })}
    </g>
  );
}

export function Goban(props: Position & { thumbnail?: boolean }) {
  const { board, lastPoint, dead = [], neutral = [], owners, pending, ko, thumbnail } = props;
  const size = Math.sqrt(board.length);
  const margin = 0.5 + (thumbnail ? 0.15 : rim(size));
  const side = size - 1 + 2 * margin;
  const lines = Array.from({ length: size }, (_, i) => `M0 ${i}H${size - 1}M${i} 0V${size - 1}`).join("");
  const at = (point: number) => ({ cx: point % size, cy: Math.floor(point / size) });
  const square = (point: number, side: number) => {
    const { cx, cy } = at(point);
    return { x: cx - side / 2, y: cy - side / 2, width: side, height: side, rx: 0.05 };
  };
  const stones = board.flatMap((seat, point) => (seat ? [{ seat, point, ...at(point) }] : []));
  return (
    <svg class="goban" viewBox={`${-margin} ${-margin} ${side} ${side}`} aria-hidden="true">
      <path class="lines" d={lines} />
      <rect class="lines edge" width={size - 1} height={size - 1} />
      {starPoints(size).map(([x, y]) => (
        <circle class="star" cx={x} cy={y} r={0.05 + size / 330} />
      ))}
      {!thumbnail && <Coordinates size={size} />}
      {stones.map(
        ({ point, cx, cy }) =>
          !dead.includes(point) && <circle key={point} class="shadow" cx={cx + 0.04} cy={cy + 0.07} r="0.54" />,
      )}
      {stones.map(({ seat, point, cx, cy }) => (
        <circle key={point} class={`stone ${seat}${dead.includes(point) ? " dead" : ""}`} cx={cx} cy={cy} r="0.475" />
      ))}
      {owners?.map(
        (owner, point) =>
          owner &&
          owner !== board[point] &&
          !neutral.includes(point) && <rect class={`area ${owner}`} {...square(point, 0.3)} />,
      )}
      {neutral.map(at).map(({ cx, cy }) => (
        <path class="neutral" d={`M${cx - 0.18} ${cy - 0.18}l.36 .36m0 -.36l-.36 .36`} />
      ))}
      {ko !== undefined && <rect class="ko" {...square(ko, 0.44)} />}
      {pending && <circle class={`stone pending ${pending.seat}`} {...at(pending.point)} r="0.45" />}
      {lastPoint !== undefined && <circle class={`last ${board[lastPoint] ?? ""}`} {...at(lastPoint)} r="0.22" />}
    </svg>
  );
}
