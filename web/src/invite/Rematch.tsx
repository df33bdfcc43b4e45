import {
  declineRematch,
  rematch,
  rematchOffered,
  rematchOfferedHere,
  starPoints,
  TachiaiError,
  type Player,
  type Terms,
} from "@tachiai/sdk";
import { useEffect, useState } from "preact/hooks";
import { Guarded } from "../game/Guarded.js";
import { useLoad, useTask } from "../hooks.js";
import { keeper, store } from "../keeper.js";
import { playBot } from "../lobby/bot.js";
import { Failure } from "../Notice.js";
import { gameLink } from "../route.js";
import { entrantOf } from "../wallet/PlayAs.js";
import { hasMatchmaker, opponentOf } from "../words.js";
import { pollMs } from "./ChallengeView.js";

const NewGameLink = () => (
  <a class="button" href="#/">
    New game
  </a>
);

function PlayBotAgain({ terms, bot }: { terms: Terms; bot: Terms["white"] }) {
  const { busy, error, run } = useTask();
  const { board, clock } = terms;
  const options = { ...board, komi: board.komiHalves / 2, clock, starPoints: starPoints(terms) !== undefined };
  return (
    <div class="buttons actions">
      <Guarded
        allowed={!busy}
        onPress={() => run(async () => playBot(bot, await entrantOf(terms.black.wallet), options))}
      >
        Rematch
      </Guarded>
      <NewGameLink />
      <Failure error={error} />
    </div>
  );
}

function OfferRematch({ player: { state, seat } }: { player: Player }) {
  const { terms } = state;
  const [offers, setOffers] = useState(0);
  const [waiting, setWaiting] = useState(false);
  const declining = useTask();
  const options = async () => ({ store, entrant: await entrantOf(terms[seat].wallet), pollMs });
  const offerer = useLoad(() => rematchOffered(keeper, terms), [offers], 2000).value;
  const { value: game, error } = useLoad(
    async (signal) => (waiting ? rematch(keeper, terms, { ...(await options()), signal }) : undefined),
    [offers, waiting],
  );
  useEffect(() => {
    if (game) location.hash = gameLink(game);
  }, [game]);

  function offer(wanted: boolean) {
    setWaiting(wanted);
    setOffers(offers + 1);
  }
  const decline = () =>
    declining.run(async () => {
      await declineRematch(keeper, terms, await options());
      offer(false);
    });
  // An offer made before a reload still stands, and the opponent may accept it. Going on with it signs a game, so
  // the keeper's word that there was one is not enough.
  const resumes = useLoad(
    async () => offerer === seat && offers === 0 && rematchOfferedHere(keeper, terms, seat, store),
    [offerer, offers],
  ).value;
  useEffect(() => {
    if (resumes) offer(true);
  }, [resumes]);

  const asked = offerer === opponentOf(seat);
  const unanswered = error instanceof TachiaiError && ["not_found", "lapsed"].includes(error.code);
  const unrated = hasMatchmaker(terms) ? " It is unrated." : "";
  const pending = waiting && !error;
  return (
    <div class="buttons actions">
      {!pending && (
        <Guarded key="offer" kind={asked ? "primary" : undefined} meaning={String(asked)} onPress={() => offer(true)}>
          {asked ? "Accept the rematch" : "Rematch"}
        </Guarded>
      )}
      {pending || asked ? (
        <Guarded key="decline" meaning={String(pending)} onPress={decline}>
          {pending ? "Withdraw the offer" : "Decline"}
        </Guarded>
      ) : (
        <NewGameLink />
      )}
      <p role="status">
        {pending && `Waiting for your opponent to accept a rematch.${unrated}`}
        {!pending && asked && `Your opponent offers a rematch.${unrated}`}
        {!asked && unanswered && "Your opponent did not take up the rematch."}
      </p>
      <Failure error={declining.error ?? (unanswered ? undefined : error)} />
    </div>
  );
}

/** What a player can do once the game is over. `bot` is set if the opponent was the bot of `keeper dev`. */
export const Rematch = ({ player, bot }: { player: Player; bot: Terms["white"] | undefined }) =>
  bot ? <PlayBotAgain terms={player.state.terms} bot={bot} /> : <OfferRematch player={player} />;
