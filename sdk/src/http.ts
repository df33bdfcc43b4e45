// Requests, event streams and retries.
import { createParser } from "eventsource-parser";
import { TachiaiError } from "./errors.js";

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
    const response = await fetcher(url, {
      method,
      headers: { ...request.headers, ...(body && { "Content-Type": "application/json" }) },
      body: body && JSON.stringify(body),
      cache: "no-store",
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
    throw new TachiaiError("unreachable", `no answer from the keeper at ${url.origin}`, { cause });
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
  const code = problem?.code ?? (status >= 500 ? "unreachable" : "bad_answer");
  return new TachiaiError(code, problem?.detail ?? `${response.url} answered with status ${status}`, { status });
}

export async function fetchText(fetcher: typeof fetch, url: URL, request: Request): Promise<string> {
  let text = "";
  for await (const piece of receive(fetcher, url, request)) text += piece;
  return text;
}

export function parseAnswer(text: string, url: URL): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new TachiaiError("bad_answer", `${url.href} did not answer with JSON; is it a keeper?`, { cause });
  }
}

/** One connection's server-sent events. */
export async function* fetchEvents(
  fetcher: typeof fetch,
  url: URL,
  signal: AbortSignal | undefined,
): AsyncGenerator<{ type: string; data: unknown }> {
  const events: { type: string; data: unknown }[] = [];
  const parser = createParser({
    onEvent: ({ event = "message", data }) => events.push({ type: event, data: parseAnswer(data, url) }),
  });
  for await (const piece of receive(fetcher, url, { signal, headers: { Accept: "text/event-stream" } })) {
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
export async function backOff(failures: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, Math.min(2000, 100 * 2 ** failures) * (0.5 + Math.random() / 2));
    signal?.addEventListener("abort", wake);
  });
  signal?.throwIfAborted();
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
