// The channel's calls, as calldata. Nothing here signs or sends.
import { concatHex, encodeFunctionData, zeroHash, type Hex } from "viem";
import type { Evidence } from "../equivocation.js";
import { isPlayerStep, linkBytes } from "../hashes.js";
import type { Checked } from "../live/checked.js";
import type { Domain, History, Seat, Transaction } from "../protocol.js";
import { standingMessage, type StandingKey } from "../standing.js";
import { unwrapped } from "../terms.js";
import { attestationOf } from "../verify.js";
import { channelAbi } from "./abi.js";
import { packEntries, packTerms } from "./packing.js";
import { channelOf } from "./read.js";

type Agreement = Pick<History, "domain" | "terms" | "signatures">;
type BySeat = Partial<Record<Seat, Hex>>;

function call(domain: Domain, name: string, ...args: unknown[]): Transaction {
  const data = encodeFunctionData({ abi: channelAbi, functionName: name, args });
  return { name, chainId: domain.chainId, to: channelOf(domain), data };
}

const bySeat = (signatures: BySeat = {}) => ({ black: signatures.black ?? "0x", white: signatures.white ?? "0x" });

/** The first two arguments of each call that may open the game. */
function opening(game: Agreement): [object, object] {
  const { black, white, matchmaker = "0x" } = game.signatures;
  return [packTerms(game), { black: unwrapped(black), white: unwrapped(white), matchmaker }];
}

/** Opens a game on chain. A keeper admits a contract wallet's game only then, unless its standing key is registered. */
export function openCall(game: Agreement): Transaction {
  return call(game.domain, "open", ...opening(game));
}

/** Registers a standing key for good, so that a contract wallet's games need no `open`. */
export function registerCall(domain: Domain, standing: StandingKey): Transaction {
  return call(domain, "register", standingMessage(domain, standing).message, unwrapped(standing.signature));
}

const lastAttestation = (history: History): Hex => history.entries.at(-1)?.attestation ?? "0x";

export function agreeCall({ history, head }: Checked): Transaction {
  const last = [attestationOf(head), lastAttestation(history)];
  return call(history.domain, "agree", ...opening(history), ...last, bySeat(history.approvals));
}

export function declareCall({ history, head }: Checked): Transaction {
  return call(history.domain, "declare", ...opening(history), attestationOf(head), lastAttestation(history));
}

/** `dispute` is a seat's signature, which the channel needs to start a dispute on an unfinished history. */
export function submitCall(history: History, dispute: Hex = "0x"): Transaction {
  const lastStep = (seat: Seat) =>
    history.entries.findLast(({ step }) => isPlayerStep(step) && step.seat === seat)?.signature;
  const packed = {
    entries: packEntries(history.terms.board.size, history.entries),
    lastSteps: bySeat({ black: lastStep("black"), white: lastStep("white") }),
    attestation: lastAttestation(history),
  };
  return call(history.domain, "submit", ...opening(history), packed, dispute);
}

/** The history is the anchor's, and one signed step more. */
export function forceCall(history: History): Transaction {
  const entries = packEntries(history.terms.board.size, history.entries);
  return call(history.domain, "force", packTerms(history), entries, history.entries.at(-1)?.signature ?? "0x");
}

export function reopenCall(game: Agreement, signatures: BySeat & { referee?: Hex }): Transaction {
  return call(game.domain, "reopen", packTerms(game), signatures.referee ?? "0x", bySeat(signatures));
}

export const resolveCall = (game: Agreement): Transaction => call(game.domain, "resolve", [packTerms(game)]);

export const claimCall = (game: Agreement): Transaction => call(game.domain, "claim", packTerms(game));

export function reportCall(evidence: Evidence): Transaction {
  const { earlier, later, from = zeroHash, links = [] } = evidence;
  return call(evidence.domain, "report", ...opening(evidence), {
    earlier: earlier.attestation,
    earlierSignature: earlier.signature,
    later: later.attestation,
    laterSignature: later.signature,
    fork: from,
    links: concatHex(links.map(linkBytes)),
  });
}
