// Acting on chain through a wallet, for when the keeper cannot or will not.
import { exportKey, type Defence as ChainDefence, type Plan, type Player } from "@tachiai/sdk";
import { useTask } from "../hooks.js";
import { store } from "../keeper.js";
import { Failure } from "../Notice.js";
import { connect, useWallets, type ConnectedWallet } from "../wallet/wallets.js";
import { duration, when } from "../words.js";
import { Guarded } from "./Guarded.js";
import { Download, fileName, PendingStep } from "./Record.js";
import { hasChain, hasDoubtfulFlag, type Session } from "./session.js";

const calls: Record<Plan["action"], { label: string; why: string }> = {
  answer: { label: "Answer the dispute", why: "The history on chain is worse than yours, and stands unless answered." },
  contest: { label: "Contest the declaration", why: "No history that you hold ends in the declared loss on time." },
  force: { label: "Send your step to the chain", why: "The step that you signed has not reached the chain." },
  resolve: { label: "Close the dispute", why: "The time for answers has passed." },
  claim: { label: "Claim the game", why: "The due seat let its time on chain pass." },
  agree: { label: "Settle the result", why: "The result is approved, so one transaction settles it." },
  declare: { label: "Put the result on chain", why: "It settles once the time for answers has passed." },
  submit: { label: "Put the result on chain", why: "It settles once the time for answers has passed." },
  report: {
    label: "Report the referee",
    why: "It signed two histories. A report voids the game unless it has settled.",
  },
};

/** Whether the player stands to lose by doing nothing on chain. */
export function chainIsWaiting({ player }: Session): boolean {
  if (!player) return false;
  // With no wallet there is no next call, and a false Flag would stand unnoticed.
  if (!player.onChain) return hasDoubtfulFlag(player);
  const { nextCall } = player;
  return (
    nextCall?.loses === false && (["answer", "contest", "force"].includes(nextCall.action) || hasDoubtfulFlag(player))
  );
}

/** Whether a player can no longer count on the keeper to bring the game to its result. */
export function needsDefence(session: Session): boolean {
  const { game, player } = session;
  const { status, candidate } = game.onChain ?? game.settlement;
  if (!player || !hasChain(game.state.domain)) return false;
  // A winner settles first, and reports afterwards.
  if (player.nextCall?.action === "report") return true;
  if (game.evidence ?? game.outcome?.source === "keeper") return game.onChain?.status !== "settled";
  if (status === "settled") return false;
  const troubled = game.error !== undefined || !["live", "offline"].includes(game.connection);
  const ownResult = game.state.result && candidate?.transcript === game.state.transcript;
  const disputed = status === "forced" || (status === "dispute" && !ownResult);
  return troubled || disputed || game.status === "frozen" || chainIsWaiting(session);
}

interface ConnectProps {
  chainId: number;
  verb: string;
  onConnect: (wallet: ConnectedWallet) => void;
}

export function ConnectButtons({ chainId, verb, onConnect }: ConnectProps) {
  const { busy, error, run } = useTask();
  const wallets = useWallets();
  if (wallets.length === 0) return null;
  return (
    <div class="buttons">
      {wallets.map((wallet) => (
        <button
          class="button small"
          aria-disabled={busy}
          onClick={() => run(() => connect(wallet, chainId).then(onConnect))}
        >
          {verb} {wallet.info.name}
        </button>
      ))}
      <Failure error={error} />
    </div>
  );
}

function nextOffer({ nextCall, onChain, state }: Player, defence: ChainDefence) {
  if (nextCall) {
    const { label, why } = calls[nextCall.action];
    const deadline = nextCall.deadlineMs ? ` Do it before ${when(nextCall.deadlineMs)}.` : "";
    return {
      label,
      why: why + (nextCall.loses ? " You lose the game by it." : deadline),
      send: () => defence.sendNext(nextCall),
    };
  }
  if (state.result || (onChain?.status !== "unopened" && onChain?.status !== "active")) return undefined;
  const window = duration(1000 * state.terms.responseWindowS);
  const whiteMoved = state.moves > Math.max(1, state.terms.board.handicap);
  const unanswered = whiteMoved
    ? `the game goes on there: each step is a transaction, and whoever takes longer than ${window} loses`
    : "the game is void, because White has not moved";
  return {
    label: "Take the game on chain",
    why: `If the referee does not answer within ${window}, ${unanswered}.`,
    send: () => defence.dispute(),
  };
}

function NextCall({ player, defence }: { player: Player; defence: ChainDefence }) {
  const { busy, error, run } = useTask();
  const offer = nextOffer(player, defence);
  const sending = busy || Boolean(defence.sending);
  return (
    <>
      {offer && <p>{offer.why}</p>}
      {offer && (
        <Guarded kind="primary" meaning={offer.label + offer.why} allowed={!sending} onPress={() => run(offer.send)}>
          {offer.label}
        </Guarded>
      )}
      {sending && <p role="status">Waiting for your wallet and the chain…</p>}
      {!offer && !sending && <p>{player.onChain ? "There is nothing to send now." : "Reading the chain…"}</p>}
      <Failure error={error} />
    </>
  );
}

export function Defence({ session, onConnect }: { session: Session; onConnect: ConnectProps["onConnect"] }) {
  const { player, defence } = session;
  const wallets = useWallets();
  if (!player) return null;
  const { domain, terms } = player.state;
  const survivesReload = "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;
  return (
    <div class="defence">
      {!survivesReload && <p class="warn">Keep this tab open: this browser cannot load the page without the keeper.</p>}
      {defence ? (
        <NextCall player={player} defence={defence} />
      ) : (
        <>
          <p>
            You can take this game to chain {domain.chainId} without the keeper. Any wallet can pay the gas
            {wallets.length > 0 ? "." : ", but this browser has none. Install one and reload."}
          </p>
          <ConnectButtons chainId={domain.chainId} verb="Connect" onConnect={onConnect} />
        </>
      )}
      <details>
        <summary>Use a terminal instead</summary>
        <p class="muted">
          <code>keeper settle</code> needs the history and this key. Whoever has the key can move for you, in your other
          games too.
        </p>
        <PendingStep player={player} />
        <Download
          label="Download your seat key"
          name={`${fileName(player.state.id)}.key`}
          content={async () => `${await exportKey(store, terms[player.seat].key)}\n`}
        />
      </details>
    </div>
  );
}
