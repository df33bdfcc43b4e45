import { pointAt, starPoints, type Seat, type Terms } from "@tachiai/sdk";
import { Goban } from "../board/Goban.js";
import { describeTiming, duration, opponentOf, seatName, short, when } from "../words.js";

/** All that a player agrees to by signing these terms. */
export function TermsSheet({ terms, seat, rating }: { terms: Terms; seat: Seat; rating: string }) {
  const { size, handicap, komiHalves, territory } = terms.board;
  const stars = starPoints(terms)?.map((name) => pointAt(size, name));
  const opponent = terms[opponentOf(seat)].wallet;
  const rows = {
    "You play": seatName[seat] + (BigInt(opponent) === 0n ? "" : `, against ${short(opponent)}`),
    Board: `${size}×${size}`,
    Rules: territory ? "Japanese (territory)" : "Chinese (area)",
    Handicap: handicap > 0 && `${handicap} stones, ${stars ? "on star points" : "anywhere"}`,
    Komi: String(komiHalves / 2),
    Clock: describeTiming(terms),
    Starts: terms.startAtMs > 0 && when(terms.startAtMs),
    Rating: rating,
    Disputes: `${duration(1000 * terms.responseWindowS)} to answer`,
  };
  return (
    <div class="sheet">
      <Goban board={Array.from({ length: size ** 2 }, (_, p) => (stars?.includes(p) ? "black" : null))} thumbnail />
      <dl>
        {Object.entries(rows).map(
          ([name, value]) =>
            value && (
              <>
                <dt class="muted">{name}</dt>
                <dd>{value}</dd>
              </>
            ),
        )}
      </dl>
    </div>
  );
}
