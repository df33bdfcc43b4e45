// Loading that tries again by itself, and values that outlive a reload.
import { useEffect, useState } from "preact/hooks";
import { asError, isPassing } from "./trouble.js";

export interface Loaded<T> {
  value?: T | undefined;
  /** Why the last try failed. */
  error?: Error | undefined;
}

/**
 * Loads until that succeeds or fails for good. With `everyMs` it loads again after each such pause, and keeps the
 * last good value through failures. The signal aborts when the inputs change or the component goes.
 */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[], everyMs?: number): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { inputs: unknown[] }>();
  useEffect(() => {
    const life = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function attempt() {
      const outcome: Loaded<T> = await load(life.signal).then(
        (value) => ({ value, error: undefined }),
        (error: unknown) => ({ error: asError(error) }),
      );
      if (life.signal.aborted) return;
      setLoaded((last) => ({ ...(last?.inputs === inputs && last), ...outcome, inputs }));
      const pauseMs = outcome.error && isPassing(outcome.error) ? 1000 : everyMs;
      if (pauseMs !== undefined) timer = setTimeout(() => void attempt(), pauseMs);
    }
    void attempt();
    return () => {
      life.abort();
      clearTimeout(timer);
    };
  }, inputs);
  return loaded?.inputs.every((input, i) => input === inputs[i]) ? loaded : {};
}

/** Runs what a button starts, one at a time. */
export function useTask(): { busy: boolean; error: Error | undefined; run: (task: () => Promise<unknown>) => void } {
  const [outcome, setOutcome] = useState<"busy" | Error>();
  function run(task: () => Promise<unknown>) {
    if (outcome === "busy") return;
    setOutcome("busy");
    task().then(
      () => setOutcome(undefined),
      (error: unknown) => setOutcome(asError(error)),
    );
  }
  return { busy: outcome === "busy", error: outcome instanceof Error ? outcome : undefined, run };
}

/** Renders the component again every `ms`, or never if that is undefined. */
export function useTicks(ms: number | undefined): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = ms === undefined ? undefined : setInterval(() => setTicks((ticks) => ticks + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** Renders the component again on each of the window's events of these types. */
export function useWindowEvents(...types: string[]): void {
  const [, setCount] = useState(0);
  useEffect(() => {
    const life = new AbortController();
    for (const type of types) addEventListener(type, () => setCount((count) => count + 1), { signal: life.signal });
    return () => life.abort();
  }, []);
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Tachiai` : "Tachiai";
  }, [title]);
}
