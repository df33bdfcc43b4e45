// Games for tests that are not about how a game begins.
import { createKey, createTerms, joinGame, Keeper, memoryStore, presets, signTerms } from "@tachiai/sdk";
import type { Seat, Store, TermsOptions } from "@tachiai/sdk";
import type { LocalAccount } from "viem";
import type { Rig } from "../../sdk/test/rig.js";
import { dev, type Visit } from "./browser.js";

/** A keeper of the test's own on the shared chain. It has no account, so it sends nothing there. */
export const keeperOnChain = (rig: Rig, ...flags: string[]) =>
  rig.keeper(
    "serve",
    "--rpc",
    dev.rpc,
    "--channel",
    dev.channel,
    "--block-time",
    "1s",
    "--confirmations",
    "1",
    ...flags,
  );

/** Makes a key in the page's own store, as if the visitor had made it there. */
async function keyInBrowser({ page }: Visit): Promise<LocalAccount> {
  const written: [string, string][] = [];
  const memory = memoryStore();
  const store: Store = {
    ...memory,
    set(key, value) {
      written.push([key, value]);
      return memory.set(key, value);
    },
  };
  const key = await createKey(store);
  if (!page.url().startsWith("http")) await page.goto("/licenses.txt");
  await page.evaluate(
    (rows) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("tachiai", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("values");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("values", "readwrite");
          for (const [name, value] of rows) transaction.objectStore("values").put(value, name);
          transaction.oncomplete = () => resolve(undefined);
        };
      }),
    written,
  );
  return key;
}

/** Seats the visitor in a new 9×9 game, against an opponent whom the test plays. */
export async function seatVisitor(
  rig: Rig,
  visit: Visit,
  url: string,
  options: Partial<TermsOptions> & { seat?: Seat } = {},
) {
  const [keeper, store] = [new Keeper(url), memoryStore()];
  const { domain, referee, nowMs, minResponseWindowS } = await keeper.info();
  const [own, other] = [await keyInBrowser(visit), await createKey(store)];
  const [black, white] = options.seat === "white" ? [other, own] : [own, other];
  const terms = createTerms({
    black: { wallet: black.address, key: black.address },
    white: { wallet: white.address, key: white.address },
    referee,
    size: 9,
    clock: presets["byoyomi-10m"],
    startAtMs: nowMs,
    responseWindowS: minResponseWindowS,
    ...options,
  });
  const signatures = { black: await signTerms(black, domain, terms), white: await signTerms(white, domain, terms) };
  const { id } = await keeper.admit(terms, signatures);
  const opponent = await joinGame(keeper, id, { store });
  rig.defer(() => opponent.close());
  await visit.page.goto(`/#/games/${id}`);

  /** Plays moves such as "E5 pass", each by whoever is due. */
  async function play(moves: string): Promise<void> {
    for (const move of moves.split(" ")) {
      const { moves: before, due } = opponent.state;
      await (due === opponent.seat ? opponent.play(move) : visit.play(move));
      await opponent.until(() => opponent.state.moves > before);
      await visit.page
        .getByRole("list", { name: "Entries" })
        .getByText(String(before + 1), { exact: true })
        .waitFor({ state: "attached" });
    }
  }
  return { id, keeper, store, opponent, play };
}
