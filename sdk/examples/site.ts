// A matchmaker's site. It has no board and no wallet code: it sends its players to the keeper's page three times, to
// name a wallet and key, to accept the terms, and to play. The page sends each answer back in a redirect.
import { randomUUID } from "node:crypto";
import { createServer, type Server } from "node:http";
import { TachiaiError, type Keeper, type Seat, type Terms } from "@tachiai/sdk";
import { isAddress, isHex, type Hex, type LocalAccount } from "viem";
import { makeOffer, type Offer } from "./pairing.js";

interface Pairing {
  offer: Promise<Offer>;
  signatures: Partial<Record<Seat, Hex>>;
}

interface Visitor {
  keeper: Keeper;
  player: Terms["black"];
  joinedAt: number;
  seenAt: number;
  match?: { seat: Seat; pairing: Pairing };
}

type Answer = { go: string } | { html: string; status?: number; refresh?: boolean };

const maxVisitors = 10_000;
const goneAfterMs = 10_000;
const lapsesAfterMs = 15 * 60_000;

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const refusal = (status: number, why: string): Answer => ({
  status,
  html: `${escape(why)} <a href="/">Start again</a>`,
});

export function createSite(regions: Map<string, Keeper>, matchmaker: LocalAccount): Server {
  const visitors = new Map<string, Visitor>();
  const onPage = (keeper: Keeper, route: string, query: Record<string, string>): string =>
    `${keeper.url}#/${route}?${new URLSearchParams(query).toString()}`;

  function home(url: URL): Answer {
    const links = [...regions].map(([region, keeper]) => {
      const back = new URL(`/joined?region=${encodeURIComponent(region)}`, url);
      const link = onPage(keeper, "join", { matchmaker: matchmaker.address, return: back.href });
      return `<p><a href="${escape(link)}">Play a rated game in ${escape(region)}</a></p>`;
    });
    return { html: links.join("") };
  }

  function joined({ searchParams: query }: URL): Answer {
    const keeper = regions.get(query.get("region") ?? "");
    const [wallet, key] = [query.get("wallet") ?? "", query.get("key") ?? ""];
    if (!keeper || !isAddress(wallet) || !isAddress(key)) return refusal(400, "This link is incomplete.");
    const now = Date.now();
    for (const [ticket, { joinedAt }] of visitors) if (now - joinedAt > lapsesAfterMs) visitors.delete(ticket);
    if (visitors.size >= maxVisitors) return refusal(503, "The matchmaker is full.");

    const white: Visitor = { keeper, player: { wallet, key }, joinedAt: now, seenAt: now };
    const black = [...visitors.values()].find(
      ({ match, seenAt, player, ...other }) =>
        !match && other.keeper === keeper && now - seenAt < goneAfterMs && BigInt(player.wallet) !== BigInt(wallet),
    );
    if (black) {
      const pairing = { offer: makeOffer(keeper, matchmaker, black.player, white.player), signatures: {} };
      pairing.offer.catch(() => undefined); // Each player hears of a failure in `wait`.
      black.match = { seat: "black", pairing };
      white.match = { seat: "white", pairing };
    }
    const ticket = randomUUID();
    visitors.set(ticket, white);
    return { go: `/wait?ticket=${ticket}` };
  }

  /** A visitor comes back here until the game is admitted. */
  async function wait(url: URL): Promise<Answer> {
    const ticket = url.searchParams.get("ticket") ?? "";
    const visitor = visitors.get(ticket);
    if (!visitor) return refusal(404, "This ticket has lapsed.");
    visitor.seenAt = Date.now();
    if (!visitor.match) return { html: "Waiting for an opponent…", refresh: true };

    const { seat, pairing } = visitor.match;
    const { keeper, terms, signature } = await pairing.offer;
    const given = url.searchParams.get("signature");
    if (isHex(given)) pairing.signatures[seat] = given;
    if (!pairing.signatures[seat]) {
      const back = new URL(`/wait?ticket=${ticket}`, url);
      return { go: onPage(keeper, "offer", { terms: JSON.stringify(terms), signature, return: back.href }) };
    }
    const { black, white } = pairing.signatures;
    if (!black || !white) return { html: "Waiting for your opponent to accept…", refresh: true };
    // The keeper checks both signatures, and admitting a game twice is safe.
    const { id } = await keeper.admit(terms, { black, white, matchmaker: signature });
    return { go: `${keeper.url}#/games/${id}` };
  }

  async function answer(path: string, host: string): Promise<Answer> {
    try {
      const url = new URL(path, `http://${host}`);
      if (url.pathname === "/joined") return joined(url);
      if (url.pathname === "/wait") return await wait(url);
      return url.pathname === "/" ? home(url) : refusal(404, "There is no such page.");
    } catch (error) {
      if (error instanceof TachiaiError) return refusal(502, `The game could not be made: ${error.message}.`);
      return refusal(400, "This request cannot be read.");
    }
  }

  return createServer((request, response) => {
    void answer(request.url ?? "/", request.headers.host ?? "").then((page) => {
      if ("go" in page) return response.writeHead(303, { Location: page.go }).end();
      const headers = { "Content-Type": "text/html; charset=utf-8", ...(page.refresh && { Refresh: "1" }) };
      return response
        .writeHead(page.status ?? 200, headers)
        .end(`<!doctype html><title>Matchmaker</title>${page.html}`);
    });
  });
}
