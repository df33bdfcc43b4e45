import type { Game } from "@tachiai/sdk";
import { useEffect } from "preact/hooks";
import { isHash, type Address } from "viem";
import { useLoad } from "../hooks.js";
import { keeper, ownGames } from "../keeper.js";
import { Retrying } from "../Notice.js";
import { lobbyLink } from "../route.js";
import { useSaved } from "../saved.js";
import { isPassing } from "../trouble.js";
import { GameCard, KeptGameCard } from "./GameCard.js";

const pageSize = 12;
const refreshMs = 3000;

interface Props {
  title: string;
  filter: { status: Game["status"] } | { player: Address };
  /** What to say when there are no games. Without it, an empty list is left out. */
  empty?: string;
  query: URLSearchParams;
}

export function GameList({ title, filter, empty, query }: Props) {
  // The address holds the cursor of each page so far, so Back and a reload keep the place.
  const name = "status" in filter ? filter.status : "older";
  const trail =
    query
      .get(name)
      ?.split("-")
      .filter((id) => isHash(id)) ?? [];
  const linkTo = (cursors: string[]) => lobbyLink(query, { [name]: cursors.join("-") || undefined });
  const after = trail.at(-1);
  const inputs = [after, JSON.stringify(filter)];
  const { value, error } = useLoad(() => keeper.games({ ...filter, after, limit: pageSize }), inputs, refreshMs);
  const emptied = after !== undefined && (error ? !isPassing(error) : value?.games.length === 0);
  useEffect(() => {
    if (emptied) location.replace(linkTo(trail.slice(0, -1)));
  }, [emptied, after]);

  const own = useSaved(ownGames);
  if (!empty && !after && !value?.games.length) return null;
  return (
    <section class="games" aria-label={title}>
      <h2>{title}</h2>
      {empty && <Retrying error={error} />}
      {!error && value?.games.length === 0 && <p class="muted">{empty}</p>}
      <ul class={error && "stale"}>
        {value?.games.map((game) => (
          <GameCard key={game.id} game={game} seat={own.find(({ id }) => id === game.id)?.seat} />
        ))}
      </ul>
      <nav class="buttons" aria-label={`${title}: pages`}>
        {after && (
          <a class="button small" href={linkTo(trail.slice(0, -1))}>
            Newer
          </a>
        )}
        {value?.next && (
          <a class="button small" href={linkTo([...trail, value.next])}>
            Older
          </a>
        )}
      </nav>
    </section>
  );
}

const ownAtFirst = 4;

export function OwnGames({ query }: { query: URLSearchParams }) {
  const own = useSaved(ownGames);
  const ids = own.map(({ id }) => id);
  const load = async () => (await keeper.games({ ids, limit: ids.length })).games;
  const { value, error } = useLoad(load, [ids.join()], refreshMs);

  const rows = own.map((kept) => ({ kept, game: error ? undefined : value?.find(({ id }) => id === kept.id) }));
  const unfinished = rows.filter(({ game }) => game && !game.result);
  const sorted = [...unfinished, ...rows.filter((row) => !unfinished.includes(row))];
  const shown = query.has("yours") ? sorted : sorted.slice(0, Math.max(ownAtFirst, unfinished.length));
  return (
    <section class="games" aria-label="Your games">
      <h2>Your games</h2>
      <ul>
        {shown.map(({ kept, game }) =>
          game ? <GameCard key={kept.id} game={game} seat={kept.seat} /> : <KeptGameCard key={kept.id} game={kept} />,
        )}
      </ul>
      {shown.length < sorted.length && (
        <a class="button small" href={lobbyLink(query, { yours: "all" })}>
          Show all {sorted.length}
        </a>
      )}
    </section>
  );
}
