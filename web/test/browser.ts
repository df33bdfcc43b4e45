// Debian's Chromium, and the page as a visitor sees it.
import { chromium, type BrowserContextOptions, type Locator, type Page } from "playwright-core";
import { expect, type TestContext } from "vitest";
import { Rig, tool } from "../../sdk/test/rig.js";

export interface Visit {
  page: Page;
  point: (vertex: string) => Locator;
  button: (name: string) => Locator;
  /** Waits until the page shows this text. */
  sees: (text: string | RegExp) => Promise<void>;
}

export function visitOf(page: Page): Visit {
  return {
    page,
    point: (vertex) => page.getByRole("gridcell", { name: new RegExp(`^${vertex},`) }),
    button: (name) => page.getByRole("button", { name, exact: true }),
    sees: (text) => page.getByText(text).first().waitFor(),
  };
}

/** A new browser profile. The test fails if a page throws, breaks its content policy or calls another origin. */
export async function browse(test: TestContext, origin: string, options: BrowserContextOptions = {}): Promise<Visit> {
  const executablePath = tool("chromium", test.skip);
  const rig = new Rig();
  const faults: string[] = [];
  test.onTestFinished(async () => {
    await rig.close();
    expect(faults).toEqual([]);
  });
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  rig.defer(() => browser.close());
  const context = await browser.newContext({ baseURL: origin, ...options });
  context.setDefaultTimeout(90_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  context.on("request", (request) => new URL(request.url()).origin === origin || faults.push(request.url()));
  return visitOf(await context.newPage());
}
