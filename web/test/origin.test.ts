// The SDK in an app that is served from another origin than its keeper.
import type * as sdk from "@tachiai/sdk";
import { exportKey, Keeper } from "@tachiai/sdk";
import { build } from "esbuild";
import type { privateKeyToAccount } from "viem/accounts";
import { seatBoth } from "../../sdk/test/rig.js";
import { browserTests, dev } from "./browser.js";
import { proxyTo, serve } from "./proxy.js";

declare const app: Pick<typeof sdk, "joinGame" | "Keeper" | "memoryStore"> & { account: typeof privateKeyToAccount };

const test = browserTests();

test("Chromium sends no preflight before a step", async ({ browse, rig, expect }) => {
  const contents = `export { joinGame, Keeper, memoryStore } from "../sdk/src/index.ts";
    export { privateKeyToAccount as account } from "viem/accounts";`;
  const stdin = { contents, resolveDir: "." };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    globalName: "app",
    alias: { viem: "viem" },
    write: false,
  });
  const site = await serve(rig, (_, answer) =>
    answer
      .setHeader("Content-Type", "text/html; charset=utf-8")
      .end(`<link rel="icon" href="data:,"><script>${outputFiles[0]?.text ?? ""}</script>`),
  );
  const { id, terms, store, white } = await seatBoth(rig, new Keeper(dev.url));
  const proxy = await proxyTo(rig, dev.url);
  const asked: string[] = [];
  proxy.intercept = (path, { req }) => {
    if (req.method !== "GET") asked.push(`${req.method ?? ""} ${path.split("/").at(-1) ?? ""}`);
    return false;
  };

  const { page } = await browse(proxy.url);
  await page.goto(site);
  await page.evaluate(
    async ({ url, id, key }) => {
      const black = await app.joinGame(new app.Keeper(url), id, { store: app.memoryStore(), key: app.account(key) });
      await black.play("E5");
      // This request does need a preflight, which shows that the proxy would see one.
      await fetch(`${url}/v1/info`, { headers: { "Content-Type": "application/json" } });
    },
    { url: proxy.url, id, key: (await exportKey(store, terms.black.key)) ?? expect.unreachable() },
  );
  await white.turn();
  expect(asked).toEqual(["POST steps", "OPTIONS info"]);
});
