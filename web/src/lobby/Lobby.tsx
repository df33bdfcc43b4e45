import type { Info } from "@tachiai/sdk";
import { useState } from "preact/hooks";
import { isAddress, isHash } from "viem";
import { useTitle } from "../hooks.js";
import { OpenChallenges } from "../invite/OpenChallenges.js";
import { ownGames } from "../keeper.js";
import { challengeLink, gameLink } from "../route.js";
import { useSaved } from "../saved.js";
import { short } from "../words.js";
import { GameList, OwnGames } from "./GameList.js";
import { NewGame } from "./NewGame.js";

/** Where a game's id, a wallet or a pasted link leads. */
function destination(typed: string): string | undefined {
  const digits = /(?:^|\W|0x)([0-9a-f]{40,})/.exec(typed.toLowerCase())?.[1] ?? "";
  const hex = `0x${digits}`;
  if (isHash(hex)) return typed.includes("challenges/") ? challengeLink(hex) : gameLink(hex);
  return isAddress(hex) ? `#/?player=${hex}` : undefined;
}

function Search() {
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  function search(event: Event) {
    event.preventDefault();
    const found = destination(typed);
    setRefused(!found);
    if (found) location.hash = found;
  }
  return (
    <form class="search" role="search" onSubmit={search}>
      <input
        type="search"
        aria-label="Game id or wallet"
        placeholder="Game id or wallet"
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="button">Find</button>
      {refused && (
        <p class="bad" role="alert">
          Paste a whole game id (0x and 64 digits) or wallet (0x and 40 digits).
        </p>
      )}
    </form>
  );
}

const Greeting = () => (
  <div>
    <h1>Play Go with a link.</h1>
    <p>
      Set up a game, send its link, and play whoever opens it. Players sign their moves, the referee signs the time, and
      your browser checks both.
    </p>
  </div>
);

export function Lobby({ info, query }: { info: Info | undefined; query: URLSearchParams }) {
  useTitle(undefined);
  const returning = useSaved(ownGames).length > 0;
  const player = query.get("player")?.toLowerCase() ?? "";
  if (isAddress(player)) {
    return (
      <main class="lobby">
        <Search />
        <GameList
          title={`Games of ${short(player)}`}
          filter={{ player }}
          empty="This keeper holds no game of that wallet."
          query={query}
        />
        <a href="#/">All games</a>
      </main>
    );
  }
  return (
    <main class="lobby">
      <OpenChallenges />
      <div class="welcome">
        {returning ? <OwnGames query={query} /> : <Greeting />}
        {info && <NewGame info={info} />}
      </div>
      <div class="browse">
        <Search />
        <p class="muted">These lists are the keeper's word. Open a game to have it checked.</p>
      </div>
      <GameList title="In play" filter={{ status: "live" }} empty="No game is in play." query={query} />
      <GameList title="Held on chain" filter={{ status: "on_chain" }} query={query} />
      <GameList title="Finished" filter={{ status: "finished" }} query={query} />
      <GameList title="Frozen or mirrored" filter={{ status: "frozen" }} query={query} />
    </main>
  );
}
