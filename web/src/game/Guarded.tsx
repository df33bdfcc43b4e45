import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Longer than any double click, and long enough to read a label. */
const sightMs = 900;

interface Props {
  /** When this changes, a press would do something else, so the button waits again. */
  meaning?: string;
  allowed?: boolean;
  kind?: "primary" | "danger" | undefined;
  onPress: () => void;
  children: ComponentChildren;
}

/**
 * A button for what cannot be taken back. It ignores presses until it has been in view for a moment, and each early
 * press starts that moment again. It stays focusable meanwhile, so that the keyboard keeps its place.
 */
export function Guarded({ meaning = "", allowed = true, kind, onPress, children }: Props) {
  const [earlyPresses, setEarlyPresses] = useState(0);
  const [armed, setArmed] = useState<{ situation: string; atMs: number }>();
  const situation = `${meaning} ${String(allowed)} ${earlyPresses}`;
  useEffect(() => {
    setArmed(undefined);
    const timer = setTimeout(() => setArmed({ situation, atMs: performance.now() }), sightMs);
    return () => clearTimeout(timer);
  }, [situation]);
  const ready = allowed && armed?.situation === situation;
  // A busy page may handle a press long after it was made, so the event's own time decides.
  const press = ({ timeStamp }: Event) =>
    ready && timeStamp >= armed.atMs ? onPress() : setEarlyPresses((n) => n + 1);
  return (
    <button class={`button ${kind ?? ""}`} aria-disabled={!ready} onClick={press}>
      {children}
    </button>
  );
}
