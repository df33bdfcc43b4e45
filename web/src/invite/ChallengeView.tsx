// The page behind a challenge's link, for its maker and for whoever opens it.
import { awaitChallenge, readChallenge, TachiaiError, takeChallenge, withdrawChallenge } from "@tachiai/sdk";
import type { Challenge } from "@tachiai/sdk";
import { useEffect, useState } from "preact/hooks";
import type { Address, Hex } from "viem";
import { chime } from "../game/sounds.js";
import { useLoad, useTask } from "../hooks.js";
import { keeper, store } from "../keeper.js";
import { DeadEnd, Failure, Loading, Notice, Retrying } from "../Notice.js";
import { gameLink } from "../route.js";
import { Saved, useSaved } from "../saved.js";
import { explain, isPassing } from "../trouble.js";
import { chosenEntrant, entrantOf, PlayAs } from "../wallet/PlayAs.js";
import { describeKind, opponentOf } from "../words.js";
import { forgetChallenge } from "./OpenChallenges.js";
import { TermsSheet } from "./TermsSheet.js";

/** Short polls, since a connection held open by each waiting tab would use up the browser's six. */
export const pollMs = 1000;

/** The wallet with which the visitor took a challenge, so that a reload goes on waiting for its maker. */
const taken = new Saved<{ id: Hex; wallet: Address } | null>("taken", null);

/** Waits for the other side, and then goes to the game. */
function useMeeting(id: Hex, wallet: Address | undefined, meet: typeof awaitChallenge) {
  const [tries, setTries] = useState(0);
  const { value: game, error } = useLoad(
    async (signal) => wallet && meet(keeper, id, { store, entrant: await entrantOf(wallet), signal, pollMs }),
    [id, wallet, tries],
  );
  useEffect(() => {
    if (!game) return;
    chime();
    forgetChallenge(id);
    location.replace(gameLink(game));
  }, [game]);
  const trouble =
    error && !isPassing(error) ? (
      <>
        <Failure error={error} />
        <button class="button" onClick={() => setTries(tries + 1)}>
          Try again
        </button>
      </>
    ) : undefined;
  return trouble;
}

function Withdraw({ id, wallet, label }: { id: Hex; wallet: Address; label: string }) {
  const { busy, error, run } = useTask();
  async function withdraw() {
    await withdrawChallenge(keeper, id, { store, entrant: await entrantOf(wallet) });
    forgetChallenge(id);
    if (taken.get()?.id === id) taken.set(null);
    location.hash = "#/";
  }
  return (
    <>
      <button class="button" aria-disabled={busy} onClick={() => run(withdraw)}>
        {label}
      </button>
      <Failure error={error} />
    </>
  );
}

function ShareLink() {
  const [copied, setCopied] = useState<boolean>();
  // Browsers give the clipboard only to pages served over HTTPS.
  const copy = async () => navigator.clipboard.writeText(location.href);
  return (
    <div class="share">
      <input readOnly aria-label="Link" value={location.href} onFocus={(event) => event.currentTarget.select()} />
      <button
        class="button primary"
        aria-live="polite"
        onClick={() =>
          void copy().then(
            () => setCopied(true),
            () => setCopied(false),
          )
        }
      >
        {copied ? "Copied" : "Copy"}
      </button>
      {copied === false && <p class="warn">This browser would not copy it. Select the link, and copy it by hand.</p>}
    </div>
  );
}

interface Props {
  challenge: Challenge;
  /** Why the challenge could not be read again. */
  error: Error | undefined;
}

function Maker({ challenge: { id, terms, openSeat }, error }: Props) {
  const seat = opponentOf(openSeat);
  const trouble = useMeeting(id, terms[seat].wallet, awaitChallenge);
  return (
    <Notice title="Send this link to your opponent">
      <ShareLink />
      <TermsSheet terms={terms} seat={seat} rating={describeKind(terms)} />
      {trouble ?? (
        <p class="pulse" role="status">
          Keep this page open. The game starts when someone accepts.
        </p>
      )}
      <Retrying error={error} />
      <Withdraw id={id} wallet={terms[seat].wallet} label="Withdraw the link" />
    </Notice>
  );
}

function Taker({ challenge: { id, terms, openSeat, status, game }, error }: Props) {
  const take = useSaved(taken);
  const wallet = take?.id === id ? take.wallet : undefined;
  const trouble = useMeeting(id, wallet, takeChallenge);
  const accepting = useTask();
  const accept = () => accepting.run(async () => taken.set({ id, wallet: (await chosenEntrant()).wallet }));
  if (game && (!wallet || trouble)) {
    return (
      <Notice title="This game has begun">
        <a class="button primary" href={gameLink(game)}>
          Go to the game
        </a>
      </Notice>
    );
  }
  return (
    <Notice title="You are invited to a game">
      <TermsSheet terms={terms} seat={openSeat} rating={describeKind(terms)} />
      {wallet ? (
        <>
          {trouble ?? (
            <p class="pulse" role="status">
              Waiting for your opponent. The game starts as soon as they have their link open.
            </p>
          )}
          <Withdraw id={id} wallet={wallet} label="Leave" />
        </>
      ) : status === "taken" ? (
        <p role="status">Someone else has accepted. The seat opens again if they leave.</p>
      ) : (
        <>
          <PlayAs />
          <button class="button primary" aria-disabled={accepting.busy} onClick={accept}>
            Accept and play
          </button>
          <Failure error={accepting.error} />
        </>
      )}
      <Retrying error={error} />
    </Notice>
  );
}

export function ChallengeView({ id }: { id: Hex }) {
  const { value: challenge, error } = useLoad((signal) => readChallenge(keeper, id, { store, signal }), [id], 3000);
  if (error instanceof TachiaiError && error.code === "not_found") {
    return (
      <DeadEnd title="This invitation is not open">
        It has expired or was withdrawn, or the link is wrong. Ask for a new one.
      </DeadEnd>
    );
  }
  if (challenge?.mine) return <Maker challenge={challenge} error={error} />;
  if (challenge) return <Taker challenge={challenge} error={error} />;
  if (error && !isPassing(error)) return <DeadEnd title="This invitation cannot be opened">{explain(error)}</DeadEnd>;
  return <Loading what="Reading the invitation…" error={error} />;
}
