import type { ComponentChildren } from "preact";
import { useTitle } from "./hooks.js";
import { explain, isPassing } from "./trouble.js";

/** A screen that says one thing. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="notice card">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Notice title={title}>
      <p role="alert">{children}</p>
      <a class="button" href="#/">
        All games
      </a>
    </Notice>
  );
}

export function Loading({ what, error }: { what: string; error: Error | undefined }) {
  return (
    <main class="notice waiting" aria-live="polite">
      <p>{what}</p>
      <Retrying error={error} />
    </main>
  );
}

/** For a failure of `useLoad`, which tries again if that can help. */
export const Retrying = ({ error }: { error: Error | undefined }) =>
  error ? <p class="warn">{explain(error) + (isPassing(error) ? " Trying again…" : "")}</p> : null;

export const Failure = ({ error }: { error: Error | undefined }) =>
  error ? (
    <p class="bad" role="alert">
      {explain(error)}
    </p>
  ) : null;
