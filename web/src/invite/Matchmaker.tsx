// A matchmaker's two links. The page may call no other origin, so each answer goes back as a redirect.
//
//   #/join?matchmaker=ADDRESS&return=URL          returns with wallet and key
//   #/offer?terms=JSON&signature=HEX&return=URL   returns with game and signature
import { begin, createKey, guestEntrant, isRated, signTerms, signTermsWithKey, standingKey } from "@tachiai/sdk";
import type { Domain, Seat, StandingKey, Terms } from "@tachiai/sdk";
import { isAddress, isAddressEqual, recoverAddress, type Address, type Hex } from "viem";
import { Guarded } from "../game/Guarded.js";
import { hasChain } from "../game/session.js";
import { useLoad, useTask } from "../hooks.js";
import { keeper, rememberGame, store } from "../keeper.js";
import { DeadEnd, Failure, Loading, Notice } from "../Notice.js";
import { Saved } from "../saved.js";
import { explain, isPassing, Refusal } from "../trouble.js";
import { chosenWallet, PlayAs } from "../wallet/PlayAs.js";
import { connect, findWallet, reconnect } from "../wallet/wallets.js";
import { short } from "../words.js";
import { TermsSheet } from "./TermsSheet.js";

/** A player that the visitor has handed to a matchmaker. Offers for any other are refused. */
interface Entry {
  matchmaker: Address;
  wallet: Address;
  key: Address;
  standing?: StandingKey;
}
const entries = new Saved<Entry[]>("matchmakers", []);

function returnAddress(query: URLSearchParams): URL | undefined {
  const text = query.get("return") ?? "";
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

function goBack(url: URL, answer: Record<string, string>): void {
  for (const [name, value] of Object.entries(answer)) url.searchParams.set(name, value);
  location.assign(url);
}

const brokenLink = "Part of the matchmaker's link is missing or wrong. Go back to the matchmaker, and try again.";

async function enter(matchmaker: Address): Promise<Entry> {
  const chosen = chosenWallet();
  if (!chosen) {
    const { wallet, key } = await guestEntrant(store);
    return { matchmaker, wallet, key };
  }
  const { domain, nowMs, channelRevision } = await keeper.info();
  const wallet = await connect(chosen, domain.chainId);
  // The first channel has no standing keys, so there the wallet signs each game.
  if (channelRevision === 1)
    return { matchmaker, wallet: wallet.account.address, key: (await createKey(store)).address };
  const standing = await standingKey(store, wallet, { domain, host: matchmaker, nowMs });
  return { matchmaker, wallet: standing.wallet, key: standing.key, standing };
}

export function JoinView({ query }: { query: URLSearchParams }) {
  const { busy, error, run } = useTask();
  const matchmaker = query.get("matchmaker")?.toLowerCase() ?? "";
  const back = returnAddress(query);
  if (!isAddress(matchmaker) || !back) return <DeadEnd title="This link is broken">{brokenLink}</DeadEnd>;
  const join = async () => {
    const entry = await enter(matchmaker);
    entries.set([entry, ...entries.get()].slice(0, 20));
    goBack(back, { wallet: entry.wallet, key: entry.key });
  };
  return (
    <Notice title="Play through a matchmaker">
      <p>
        <strong>{back.host}</strong> wants to pair you, as the matchmaker {short(matchmaker)}. It will learn your
        address. You will see each game's terms here before you agree to them.
      </p>
      <PlayAs />
      <button class="button primary" aria-disabled={busy} onClick={() => run(join)}>
        Continue to {back.host}
      </button>
      <Failure error={error} />
    </Notice>
  );
}

interface Offer {
  id: Hex;
  domain: Domain;
  terms: Terms;
  seat: Seat;
  entry: Entry;
}

async function readOffer(query: URLSearchParams): Promise<Offer> {
  const { domain, referee, nowMs } = await keeper.info();
  let terms: Terms, id: Hex, signer: Address;
  try {
    ({ terms, id } = begin(domain, JSON.parse(query.get("terms") ?? "") as Terms));
    signer = await recoverAddress({ hash: id, signature: query.get("signature") as Hex });
  } catch {
    throw new Refusal(brokenLink);
  }
  if (!isAddressEqual(signer, terms.matchmaker)) throw new Refusal("The matchmaker has not signed these terms.");
  if (!isAddressEqual(referee, terms.referee)) throw new Refusal("These terms name another keeper's referee.");
  if (nowMs > terms.startAtMs + 15 * 60_000)
    throw new Refusal("This offer has lapsed. Ask the matchmaker for another.");
  for (const entry of entries.get()) {
    const names = (seat: Seat) =>
      isAddressEqual(terms[seat].key, entry.key) && isAddressEqual(terms[seat].wallet, entry.wallet);
    const seat = (["black", "white"] as const).find(names);
    if (seat && isAddressEqual(entry.matchmaker, signer)) return { id, domain, terms, seat, entry };
  }
  throw new Refusal("This game is not for a player whom this browser sent to that matchmaker.");
}

async function sign({ domain, terms, entry: { standing, wallet } }: Offer): Promise<Hex> {
  if (standing && terms.startAtMs >= standing.fromMs && terms.startAtMs < standing.untilMs)
    return signTermsWithKey(store, standing, domain, terms);
  const guest = await guestEntrant(store);
  if (isAddressEqual(guest.wallet, wallet)) return guest.sign(domain, terms);
  const found = findWallet();
  if (!found) throw new Refusal(`This seat belongs to ${short(wallet)}, and this browser no longer has that wallet.`);
  return signTerms(await connect(found, domain.chainId), domain, terms);
}

async function rating({ domain, terms }: Offer): Promise<string | undefined> {
  if (!hasChain(domain)) return "Up to the matchmaker; this keeper has no registry";
  const wallet = await reconnect(domain.chainId);
  if (!wallet) return undefined;
  return (await isRated(wallet, domain, terms)) ? "Rated, says the registry" : "Unrated, says the registry";
}

export function OfferView({ query }: { query: URLSearchParams }) {
  const { value: offer, error } = useLoad(() => readOffer(query), []);
  const rated = useLoad(async () => offer && rating(offer), [offer]).value;
  const signing = useTask();
  const back = returnAddress(query);
  if (!back) return <DeadEnd title="This link is broken">{brokenLink}</DeadEnd>;
  if (error && !isPassing(error)) return <DeadEnd title="This offer cannot be taken">{explain(error)}</DeadEnd>;
  if (!offer) return <Loading what="Reading the offer…" error={error} />;
  const accept = async () => {
    const signature = await sign(offer);
    rememberGame(offer.id, offer.seat, offer.terms);
    goBack(back, { game: offer.id, signature });
  };
  return (
    <Notice title="The matchmaker has found you a game">
      <TermsSheet terms={offer.terms} seat={offer.seat} rating={rated ?? "Not checked; the registry decides"} />
      <p class="muted">
        Accepting takes you to {back.host}. Stay: your clock can start once your opponent accepts too.
      </p>
      <Guarded kind="primary" allowed={!signing.busy} onPress={() => signing.run(accept)}>
        Accept and play
      </Guarded>
      <Failure error={signing.error} />
    </Notice>
  );
}
