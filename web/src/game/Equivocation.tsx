// The proof that a referee signed two histories of a game.
import { savedGame, TachiaiError, type LiveGame } from "@tachiai/sdk";
import type { Hex } from "viem";
import { useLoad } from "../hooks.js";
import { store } from "../keeper.js";
import { Download, fileName } from "./Record.js";

export const isEquivocation = (error: Error | undefined): boolean =>
  error instanceof TachiaiError && error.code === "equivocation";

/** With no wallet such a game does not open, so there is no `game`, and the proof comes from the store. */
export function Equivocation({ id, game }: { id: Hex; game: LiveGame | undefined }) {
  const saved = useLoad(async () => (game ? undefined : savedGame(store, id)), [id, game]);
  const evidence = (game ?? saved.value)?.evidence;
  return (
    <div class="card alarm" role="alert">
      <strong>The referee signed two histories</strong>
      <p>
        {game?.refereeStruck
          ? "It is struck off for good, on chain."
          : "This browser holds the proof. Do not rely on this keeper."}
      </p>
      {evidence && (
        <Download
          label="Download the evidence"
          name={`${fileName(id)}-evidence.json`}
          content={() => JSON.stringify(evidence)}
        />
      )}
      {!game && <a href="#/">All games</a>}
    </div>
  );
}
