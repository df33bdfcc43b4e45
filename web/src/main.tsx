import type { Info } from "@tachiai/sdk";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Paints } from "./board/Goban.js";
import { GameView } from "./game/GameView.js";
import { useLoad } from "./hooks.js";
import { ChallengeView } from "./invite/ChallengeView.js";
import { JoinView, OfferView } from "./invite/Matchmaker.js";
import { keeper } from "./keeper.js";
import { Lobby } from "./lobby/Lobby.js";
import { Masthead } from "./Masthead.js";
import { DeadEnd } from "./Notice.js";
import { useRoute, type Route } from "./route.js";

function View({ route, info }: { route: Route; info: Info | undefined }) {
  const [fault] = useErrorBoundary(reportError) as [unknown, unknown];
  if (fault) return <DeadEnd title="This cannot be shown">The page could not read what it was given.</DeadEnd>;
  switch (route.view) {
    case "lobby":
      return <Lobby info={info} query={route.query} />;
    case "games":
      return <GameView id={route.id} info={info} />;
    case "challenges":
      return <ChallengeView id={route.id} />;
    case "join":
      return <JoinView query={route.query} />;
    case "offer":
      return <OfferView query={route.query} />;
    case "bad":
      return <DeadEnd title="This link is broken">Part of it may have been cut off. Ask for it again.</DeadEnd>;
  }
}

function App() {
  const route = useRoute();
  const { value: info } = useLoad(() => keeper.info(), [], 30_000);
  return (
    <>
      <Paints />
      <Masthead region={info?.region} />
      <View key={route.view === "lobby" ? "" : location.hash} route={route} info={info} />
    </>
  );
}

render(<App />, document.body);

// Browsers allow a service worker only over HTTPS and on localhost. `Defence` warns a player who has none.
if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => undefined);
