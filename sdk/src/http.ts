// Requests, event streams and retries.
import { createParser } from "eventsource-parser";
import { causesOf, hasCode, TachiaiError } from "./errors.js";

export interface Request {
  method?: "POST" | "PUT";
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal | undefined;
  /** How long the server may stay silent. */
  patienceMs?: number;
}

/** An answer's text, piece by piece. A refusal throws its code; a failed or silent connection throws `unreachable`. */
async function* receive(fetcher: typeof fetch, url: URL, request: Request): AsyncGenerator<string> {
  const { method = "GET", body, signal, patienceMs = 20_000 } = request;
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const giveUpLater = () => setTimeout(() => connection.abort(new Error("it went silent")), patienceMs);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", hangUp);
  let timer = giveUpLater();
  try {
    // A Content-Type or a cache mode would make a browser send a preflight first, on the player's clock.
    const response = await fetcher(url, {
      method,
      headers: request.headers,
      body: body && JSON.stringify(body),
      signal: connection.signal,
    });
    if (!response.ok) throw await refusal(response);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const piece = await reader?.read();
      clearTimeout(timer);
      if (piece?.value === undefined) return;
      yield piece.value;
      timer = giveUpLater();
    }
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof TachiaiError) throw cause;
    // A browser does not say why a request failed. Node does.
    const keeperDown = causesOf(cause).some(({ code }) => code === "ECONNREFUSED");
    throw new TachiaiError("unreachable", `no answer from the keeper at ${url.origin}`, { cause, keeperDown });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", hangUp);
    hangUp();
  }
}

async function refusal(response: Response): Promise<TachiaiError> {
  const { status } = response;
  // A proxy in front of the keeper answers with a page of its own.
  const problem = (await response.json().catch(() => null)) as { code?: string; detail?: string } | null;
  const keeperDown = status >= 500;
  const [code, detail] = keeperDown
    ? ["unreachable", `the keeper is not answering behind its proxy (status ${status})`]
    : ["bad_answer", `something that is not a keeper answered, with status ${status}`];
  return new TachiaiError(problem?.code ?? code, problem?.detail ?? detail, { status, keeperDown });
}

// Without this limit, a keeper could hold a client up for good by sending a byte now and then.
const bodyPatienceMs = 20_000;

export async function fetchText(fetcher: typeof fetch, url: URL, request: Request): Promise<string> {
  let text = "";
  let began: number | undefined;
  for await (const piece of receive(fetcher, url, request)) {
    began ??= performance.now();
    if (performance.now() - began > bodyPatienceMs)
      throw new TachiaiError("unreachable", `the answer from the keeper at ${url.origin} is coming too slowly`);
    text += piece;
  }
  return text;
}

export function parseAnswer(text: string, url: URL): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new TachiaiError("bad_answer", `the answer from ${url.origin} is not a keeper's`, { cause });
  }
}

interface ServerEvent {
  type: string;
  id: string | undefined;
  data: unknown;
}

// A keeper's stream speaks every 3 s.
const streamPatienceMs = 8000;

/** One connection's server-sent events. */
export async function* fetchEvents(
  fetcher: typeof fetch,
  url: URL,
  signal: AbortSignal | undefined,
): AsyncGenerator<ServerEvent> {
  const events: ServerEvent[] = [];
  const parser = createParser({
    onEvent: ({ event = "message", id, data }) => events.push({ type: event, id, data: parseAnswer(data, url) }),
  });
  const request = { signal, headers: { Accept: "text/event-stream" }, patienceMs: streamPatienceMs };
  for await (const piece of receive(fetcher, url, request)) {
    parser.feed(piece);
    yield* events.splice(0);
  }
}

/** Whether the same request may succeed later. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof TachiaiError)) return false;
  return error.code === "unreachable" || error.status === 429 || (error.status ?? 0) >= 500;
}

/**
 * Waits before another try. The wait stays well inside a keeper's reconnect
 * grace, so that a player is back before the clock runs again.
 */
export function backOff(failures: number, signal: AbortSignal | undefined): Promise<void> {
  return pause(Math.min(2000, 100 * 2 ** failures) * (0.5 + Math.random() / 2), signal);
}

/** Waits for some work, but no longer than `ms`. The work goes on. */
export async function within(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Waits, and throws as soon as the signal aborts. */
export async function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener("abort", wake);
  });
  signal?.throwIfAborted();
}

/** Whether trying again may help someone who knows that the address is a keeper's: a captive portal or a proxy can garble an answer. */
export const mayPass = (error: unknown): boolean => isTransient(error) || hasCode(error, "bad_answer");

/**
 * Repeats `load` through outages and garbled answers, until it succeeds, is refused or `signal` aborts.
 * `onFailure` hears why each try failed, and `tries` sets a limit.
 */
export async function retry<T>(
  load: () => Promise<T>,
  options: { signal?: AbortSignal | undefined; tries?: number; onFailure?: (error: TachiaiError) => void } = {},
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await load();
    } catch (error) {
      if (!mayPass(error) || failures + 1 === options.tries) throw error;
      options.onFailure?.(error as TachiaiError);
    }
    await backOff(failures, options.signal);
  }
}

/** Repeats a request that is safe to repeat, until it is answered or refused. */
export async function persist<T>(send: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await send();
    } catch (error) {
      if (!isTransient(error)) throw error;
    }
    await backOff(failures, signal);
  }
}
