// A keeper that says whatever a test tells it to, for what the real one never does.
import { Keeper } from "../src/index.js";
import type { Entry, Game, History, Step } from "../src/index.js";
import { extend, startAtMs, stateOf } from "./scripted.js";

export class Puppet {
  readonly keeper = new Keeper("http://keeper.test", { fetch: (url, init) => this.#answer(url as URL, init) });
  /** The bodies that it has been sent, by route. */
  readonly received: { route: string; body: Record<string, unknown> }[] = [];
  /** Fields that replace those of its reports of the game. */
  says: Partial<Game> = {};
  /** Whether a step is lost before or after it is stamped. */
  loses: "requests" | "answers" | undefined;
  /** What answers in its place: a proxy with an error, or nothing. */
  outage: "proxy" | "network" | undefined;
  /** How many of its next answers are a captive portal's page. */
  garbles = 0;
  #streams = new Set<ReadableStreamDefaultController<string>>();

  constructor(public history: History) {}

  get id() {
    return stateOf(this.history).id;
  }

  bodies(route: string) {
    return this.received.filter((request) => request.route === route).map(({ body }) => body);
  }

  emit(type: string, data: object): void {
    for (const stream of this.#streams) stream.enqueue(event(type, data));
  }

  /** Takes another history, and streams its entries from `after`. */
  tell(history: History, after = this.history.entries.length): void {
    const cut = after < this.history.entries.length;
    this.history = history;
    if (cut) this.emit("game", this.report());
    for (const entry of history.entries.slice(after)) this.emit("entry", entry);
  }

  hangUp(): void {
    for (const stream of this.#streams) stream.close();
    this.#streams.clear();
  }

  report(): Partial<Game> {
    const { seq, transcript, result, clocks } = stateOf(this.history);
    const timing = { nowMs: clocks.atMs || startAtMs, deadlineMs: 2 * startAtMs, pauseMs: 0 };
    const status = result ? "finished" : "live";
    return { seq, transcript, status, ...timing, settlement: { status: "none", epoch: 0 }, ...this.says };
  }

  async #answer(url: URL, init?: RequestInit): Promise<Response> {
    if (this.outage === "network") throw new TypeError("Failed to fetch");
    if (this.outage === "proxy") return new Response("<h1>Bad Gateway</h1>", { status: 502 });
    if (this.garbles > 0 && this.garbles--) return new Response("<h1>Log in to the network</h1>");
    const route = url.pathname.split("/")[4] ?? "";
    if (route === "events") return this.#stream(Number(url.searchParams.get("after")), init?.signal);
    if (typeof init?.body !== "string") return Response.json(route === "history" ? this.history : this.report());
    const body = JSON.parse(init.body) as Record<string, unknown>;
    this.received.push({ route, body });
    if (route !== "steps") return Response.json({});
    if (this.loses === "requests") throw new TypeError("fetch failed");
    const stored = (): Entry | undefined => this.history.entries.find(({ signature }) => signature === body.signature);
    const longer = stored() ? undefined : await extend(this.history, body.step as Step);
    if (longer && !stored()) this.history = longer;
    if (this.loses === "answers") return new Response("<h1>Bad Gateway</h1>", { status: 502 });
    return Response.json(stored());
  }

  #stream(after: number, signal: AbortSignal | null | undefined): Response {
    const body = new ReadableStream<string>({
      start: (stream) => {
        this.#streams.add(stream);
        signal?.addEventListener("abort", () => this.#streams.delete(stream) && stream.close());
        stream.enqueue(event("game", this.report()));
        for (const entry of this.history.entries.slice(after)) stream.enqueue(event("entry", entry));
      },
    });
    return new Response(body.pipeThrough(new TextEncoderStream()));
  }
}

const event = (type: string, data: object): string => `event: ${type}\ndata: ${JSON.stringify(data)}\n\n`;
