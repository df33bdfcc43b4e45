// What this browser has checked, and the game's files, which are built from the checked entries.
import type { LiveGame, Player, PlayerStep } from "@tachiai/sdk";
import type { Hex } from "viem";
import { describeBoard, describeKind, describeTiming, hasMatchmaker, hasReferee, plural, seatName } from "../words.js";
import { saidCutOff } from "./anchor.js";
import { hasChain, isStuck } from "./session.js";

export const fileName = (id: Hex): string => `tachiai-${id.slice(2, 10)}`;

interface DownloadProps {
  label: string;
  name: string;
  content: () => string | Promise<string>;
}

export function Download({ label, name, content }: DownloadProps) {
  async function save() {
    const href = URL.createObjectURL(new Blob([await content()], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return (
    <button class="button small" onClick={() => void save()}>
      {label}
    </button>
  );
}

function stepWords(step: PlayerStep): string {
  if (step.kind === "play") return step.point.toUpperCase();
  return step.kind === "propose" ? ["propose", ...(step.dead ?? [])].join(" ") : step.kind;
}

/** A terminal cannot know of a step that only this browser holds, and would sign a second one in its place. */
export function PendingStep({ player }: { player: Player }) {
  if (!player.pending || !hasChain(player.state.domain)) return null;
  const [file, step] = [fileName(player.state.id), stepWords(player.pending)];
  const command = `keeper settle ${file}.json play ${step} --seat-key-file ${file}.key --wait`;
  return (
    <div class="pending-step">
      <p class="warn">
        You have signed <strong>{step}</strong>, which the downloads lack. If you sign another step, your opponent can
        choose between the two. In a terminal, once the game is played on chain, send this first:
      </p>
      <code>
        {command.split(" ").map((word, i) => (
          <>
            {i > 0 && " "}
            <span>{word}</span>
          </>
        ))}
      </code>
    </div>
  );
}

const entries = (count: number): string => (count === 1 ? "1 entry" : `${count} entries`);

/** What the page shows without having checked it. */
function gaps(game: LiveGame): string[] {
  const { checks, outcome, state } = game;
  const cut = saidCutOff(game);
  const { uncheckedWallets, unanchored, unsigned } = checks;
  const peerClock = !hasReferee(state.terms) && state.terms.clock.stages.length > 0;
  return [
    ...uncheckedWallets.map(
      (seat) =>
        `${seatName[seat]}'s wallet signature is the keeper's word: it is either false or a contract wallet's, which only the chain can check.`,
    ),
    unanchored.length > 0 &&
      `${plural(unanchored.length, "step")} came with no stamp. That the chain forced them is the keeper's word.`,
    unsigned.length > 0 &&
      `A signature is missing from ${entries(unsigned.length)}, though a later one covers it. Check the download with keeper verify --from-chain.`,
    cut > 0 && `That the chain cut off ${entries(cut)} is the keeper's word. The downloads have every entry.`,
    outcome?.source === "keeper" && "The result is the keeper's word.",
    peerClock && "Times are not shown or checked here: they are in the players' own reports.",
  ].filter((gap) => typeof gap === "string");
}

function kind({ state: { terms, domain }, rated, settlement }: LiveGame): string {
  // With no chain there is no registry, and a matchmaker may rate the game by its own lights.
  if (!hasChain(domain)) return describeKind(terms);
  if (rated !== undefined || !hasMatchmaker(terms) || settlement.status !== "settled")
    return describeKind(terms, rated);
  return `${describeKind(terms, settlement.rated === true)}, says the keeper`;
}

export const describeGame = (game: LiveGame): string =>
  [kind(game), ...describeBoard(game.state.terms.board), describeTiming(game.state.terms)].join(" · ");

export function Record({ game, player }: { game: LiveGame; player: Player | undefined }) {
  const { seq } = game.state;
  const unchecked = gaps(game);
  const checked = seq === 0 ? "Terms" : entries(seq);
  return (
    <section class="record" aria-label="Record">
      {unchecked.length > 0 || game.error ? (
        <p>{game.error ? `${checked} passed the checks.` : "Checked in this browser, except:"}</p>
      ) : (
        <p class="good">
          <span aria-hidden="true">✓ </span>
          {checked} verified in this browser
        </p>
      )}
      {unchecked.map((gap) => (
        <p class="warn">{gap}</p>
      ))}
      {player && isStuck(player) && <PendingStep player={player} />}
      <div class="buttons">
        <Download label="Download SGF" name={`${fileName(game.state.id)}.sgf`} content={() => game.sgf()} />
        <Download
          label="Download history"
          name={`${fileName(game.state.id)}.json`}
          content={() => JSON.stringify(game.history)}
        />
      </div>
    </section>
  );
}
