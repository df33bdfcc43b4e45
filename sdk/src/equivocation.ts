// Evidence that a referee signed two histories of one game.
import type { Hex } from "viem";
import { link, nextTranscript, type Link } from "./hashes.js";
import { digest, isSignedBy, message, sameHex } from "./messages.js";
import type { Domain, History, Signatures, Terms } from "./protocol.js";
import { apply, begin } from "./state.js";
import { gameId } from "./terms.js";
import { attestationOf, type Attestation } from "./verify.js";

export interface SignedAttestation {
  attestation: Attestation;
  signature: Hex;
}

/** All that the channel's `report` call needs. Saved as JSON, it is a file for `keeper settle`. */
export interface Evidence {
  version: number;
  domain: Domain;
  terms: Terms;
  signatures: Signatures;
  earlier: SignedAttestation;
  later: SignedAttestation;
  /**
   * If the two `seq`s differ, `links` lead to the later transcript from this one, which is not the earlier's.
   * Neither is needed if the earlier attestation ended the game.
   */
  from?: Hex;
  links?: Link[];
}

/** Whether the evidence proves an equivocation. */
export async function verifyEvidence(evidence: Evidence): Promise<boolean> {
  const { domain, terms, earlier, later, from, links = [] } = evidence;
  const id = gameId(domain, terms);
  const typed = (attestation: Attestation) => message(domain, "Attestation", attestation);
  for (const { attestation, signature } of [earlier, later]) {
    if (!sameHex(attestation.game, id) || !(await isSignedBy(terms.referee, typed(attestation), signature)))
      return false;
  }
  const [a, b] = [earlier.attestation, later.attestation];
  if (a.forced !== b.forced) return false;
  if (a.seq < b.seq && a.reason !== 0) return true; // No history goes on past its end.
  if (b.seq - a.seq !== links.length) return false;
  if (links.length === 0) return digest(typed(a)) !== digest(typed(b));
  return (
    from !== undefined && !sameHex(from, a.transcript) && sameHex(links.reduce(nextTranscript, from), b.transcript)
  );
}

/** An entry as evidence needs it. */
interface Mark {
  attestation: Attestation;
  signature: Hex | undefined;
  link: Link;
}

function marksOf({ domain, terms, entries }: History): Mark[] {
  let state = begin(domain, terms);
  return entries.map(({ step, stamp, attestation }) => {
    state = apply(state, step, stamp);
    return { attestation: attestationOf(state), signature: attestation, link: link(state.line, step, stamp) };
  });
}

/** The closest pair of attestations, from two branches that begin at one `seq`, that no one history holds. */
function closestPair(one: Mark[], two: Mark[]): Pick<Evidence, "earlier" | "later" | "from" | "links"> | undefined {
  for (let gap = 0; gap < Math.max(one.length, two.length); gap++) {
    for (const [early, late] of [[one, two] as const, [two, one] as const]) {
      for (const [i, x] of early.entries()) {
        const y = late[i + gap];
        if (!x.signature || !y?.signature || x.attestation.forced !== y.attestation.forced) continue;
        const links = late.slice(i + 1, i + gap + 1).map((mark) => mark.link);
        return {
          earlier: { attestation: x.attestation, signature: x.signature },
          later: { attestation: y.attestation, signature: y.signature },
          ...(gap > 0 && { from: late[i]?.attestation.transcript, links }),
        };
      }
    }
  }
  return undefined;
}

/**
 * Compares two histories of a game, and returns evidence if the referee
 * attested both though neither continues the other. Either may be sparse.
 */
export async function findEquivocation(a: History, b: History): Promise<Evidence | undefined> {
  const [one, two] = [marksOf(a), marksOf(b)];
  const fork = one.findIndex((mark, i) => mark.attestation.transcript !== two[i]?.attestation.transcript);
  const pair = fork < 0 ? undefined : closestPair(one.slice(fork), two.slice(fork));
  if (!pair) return undefined;
  const evidence = { version: 1, domain: a.domain, terms: a.terms, signatures: a.signatures, ...pair };
  return (await verifyEvidence(evidence)) ? evidence : undefined;
}

/** Compares a history with one attestation from elsewhere, such as a Flag declared on chain. */
export async function findContradiction(history: History, other: SignedAttestation): Promise<Evidence | undefined> {
  const { domain, terms, signatures } = history;
  const { seq, forced } = other.attestation;
  const own = marksOf(history).flatMap(({ attestation, signature }) =>
    signature && attestation.forced === forced ? [{ attestation, signature }] : [],
  );
  // Only its twin, or the last attestation, can contradict it without links.
  for (const mine of own.filter((mark) => mark.attestation.seq === seq || mark === own.at(-1))) {
    const [earlier, later] = mine.attestation.seq <= seq ? [mine, other] : [other, mine];
    const evidence = { version: 1, domain, terms, signatures, earlier, later };
    if (await verifyEvidence(evidence)) return evidence;
  }
  return undefined;
}
