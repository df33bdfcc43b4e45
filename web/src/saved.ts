// Small values that this browser remembers, shared by its tabs. Keys and histories are in the SDK's store instead.
import { useWindowEvents } from "./hooks.js";

// Holds what a browser that allows no storage refuses, until the tab closes.
const unsaved = new Map<string, string>();

export class Saved<T> {
  readonly #key: string;

  constructor(
    name: string,
    private readonly initial: T,
  ) {
    this.#key = `tachiai.${name}`;
  }

  get(): T {
    try {
      const text = unsaved.get(this.#key) ?? localStorage.getItem(this.#key);
      return text === null ? this.initial : (JSON.parse(text) as T);
    } catch {
      return this.initial;
    }
  }

  set(value: T): void {
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      unsaved.delete(this.#key);
    } catch {
      unsaved.set(this.#key, JSON.stringify(value));
    }
    // The browser tells only the other tabs.
    dispatchEvent(new Event("storage"));
  }
}

export function useSaved<T>(saved: Saved<T>): T {
  useWindowEvents("storage");
  return saved.get();
}
