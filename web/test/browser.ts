// Debian's Chromium, and the page as a visitor sees it.
import { readFile } from "node:fs/promises";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, test as base, expect, inject } from "vitest";
import { Rig, tool } from "../../sdk/test/rig.js";

export const dev = inject("dev");

export function visitOf(page: Page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const point = (vertex: string) => page.locator(`[role=gridcell][aria-label^="${vertex},"]`);
  const heading = (name: string | RegExp) => page.getByRole("heading", { name, exact: true, level: 1 }).waitFor();
  return {
    page,
    button,
    point,
    /** Waits until the page has this headline. */
    heading,
    /** Waits until the page shows this text. */
    sees: (text: string | RegExp) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    text: () => page.locator("main").innerText(),
    clock: (seat: string) => page.getByRole("timer", { name: `${seat}'s clock` }),
    /** What a screen reader says of a point. */
    label: (vertex: string) => point(vertex).getAttribute("aria-label"),
    /** Waits for the visitor's turn, and plays a point or "pass". */
    play: async (move: string) => {
      await heading(/^Your move/);
      await (move === "pass" ? button("Pass") : point(move)).click();
    },
    download: async (label: string): Promise<string> => {
      const [file] = await Promise.all([page.waitForEvent("download"), button(label).click()]);
      return readFile(await file.path(), "utf8");
    },
  };
}

export type Visit = ReturnType<typeof visitOf>;
export type Browse = (origin?: string, options?: BrowserContextOptions) => Promise<Visit>;

// Chromium otherwise starts processes for its own interface, and a spare renderer, for each profile.
const lightArgs = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-features=SpareRendererForSitePerProcess,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton",
];
const lightProfile: BrowserContextOptions = { viewport: { width: 900, height: 600 }, serviceWorkers: "block" };

let browser: Promise<Browser> | undefined;

/** Call it once in each test file. `browse` opens a new profile in the file's one browser. */
export function browserTests() {
  afterAll(async () => {
    await (await browser)?.close();
    browser = undefined;
  });
  return base.extend<{ rig: Rig; browse: Browse }>({
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    rig: async ({}, use) => {
      const rig = new Rig();
      await use(rig);
      await rig.close();
    },
    // The test fails if a page throws, breaks its content policy or calls another origin.
    browse: async ({ rig, skip, onTestFailed, task }, use) => {
      const executablePath = tool("chromium", skip);
      const faults: string[] = [];
      const pages: Page[] = [];
      let screens: string[] = [];
      onTestFailed(() => console.error(`${task.name}\n${screens.join("\n----\n")}`));
      await use(async (origin = dev.url, options = {}) => {
        browser ??= chromium.launch({ executablePath, args: lightArgs });
        const context = await (await browser).newContext({ baseURL: origin, ...lightProfile, ...options });
        rig.defer(() => context.close());
        context.setDefaultTimeout(Number(process.env.KEEPER_TEST_PATIENCE_MS ?? 90_000));
        context.on("page", (page) => pages.push(page));
        context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
        context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
        context.on("request", (request) => {
          if (new URL(request.url()).origin !== origin && !request.isNavigationRequest()) faults.push(request.url());
        });
        return visitOf(await context.newPage());
      });
      const open = pages.filter((page) => !page.isClosed());
      screens = await Promise.all(open.map(async (page) => (await page.innerText("body")).replace(/\n+/g, " | ")));
      expect(faults).toEqual([]);
    },
  });
}
