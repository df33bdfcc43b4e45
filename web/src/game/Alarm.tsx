import { TachiaiError, type LiveGame } from "@tachiai/sdk";
import type { Hex } from "viem";
import { explain, isFailedCheck } from "../trouble.js";
import { Equivocation, isEquivocation } from "./Equivocation.js";
import { Guarded } from "./Guarded.js";
import { trustedGames } from "./session.js";

function NeedsChain({ id }: { id: Hex }) {
  return (
    <div class="card alarm" role="alert">
      <strong>A step came with no stamp</strong>
      <p>
        The keeper says that it was forced on chain, which only a wallet can check. If you play on and that is false,
        the referee can replace the rest of the game unpunished. Your clock may be running.
      </p>
      <Guarded onPress={() => trustedGames.set([...trustedGames.get(), id])}>Play on, on the keeper's word</Guarded>
    </div>
  );
}

/** Why a game is not followed. There is no `game` if it could not even be opened. */
export function Alarm({ id, error, game }: { id: Hex; error: Error; game?: LiveGame }) {
  if (error instanceof TachiaiError && error.code === "needs_chain") return <NeedsChain id={id} />;
  if (isEquivocation(error)) return <Equivocation id={id} game={game} />;
  const failedCheck = isFailedCheck(error);
  return (
    <div class="card alarm" role="alert">
      <strong>{failedCheck ? "This game failed a check" : "This game cannot be loaded"}</strong>
      <p>{explain(error)}</p>
      {failedCheck && (
        <p class="muted">
          {game ? "The board stays at the last entry that passed." : "None of it is shown."} Do not rely on this
          keeper's account of it.
        </p>
      )}
      {!game && <a href="#/">All games</a>}
    </div>
  );
}
