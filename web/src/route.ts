// The page's addresses. They are all in the fragment, so the keeper serves one file and never sees them.
import { useEffect } from "preact/hooks";
import { isHash, type Hex } from "viem";
import { useWindowEvents } from "./hooks.js";

export type Route =
  | { view: "lobby" | "join" | "offer"; query: URLSearchParams }
  | { view: "games" | "challenges"; id: Hex }
  | { view: "bad" };

export function parseRoute(hash: string): Route {
  const [, path = "", search] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const query = new URLSearchParams(search);
  if (path === "") return { view: "lobby", query };
  if (path === "join" || path === "offer") return { view: path, query };
  // A chat program may take the punctuation after a link into it.
  const [, view, id = ""] = /^(games|challenges)\/(\w+)[.,;:!)\]>]*$/.exec(path.toLowerCase()) ?? [];
  return (view === "games" || view === "challenges") && isHash(id) ? { view, id } : { view: "bad" };
}

export const gameLink = (id: Hex): string => `#/games/${id}`;
export const challengeLink = (id: Hex): string => `#/challenges/${id}`;

/** The lobby's address with some of its query changed. An undefined value is removed. */
export function lobbyLink(query: URLSearchParams, changes: Record<string, string | undefined>): string {
  const next = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, value);
  }
  return next.size > 0 ? `#/?${next.toString()}` : "#/";
}

export function useRoute(): Route {
  useWindowEvents("hashchange");
  const route = parseRoute(location.hash);
  const place = "id" in route ? route.id : route.view;
  useEffect(() => scrollTo(0, 0), [place]);
  return route;
}
