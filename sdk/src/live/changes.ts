// What a live game needs in order to change one thing at a time, and to tell of it.

/** Runs tasks one at a time, in order. A task's failure is its caller's alone. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#last.then(task);
    this.#last = done.catch(() => undefined);
    return done;
  }

  /** Waits for the tasks that have been given so far. */
  async drain(): Promise<void> {
    await this.#last;
  }
}

export class Changes {
  readonly #target = new EventTarget();

  announce(): void {
    this.#target.dispatchEvent(new Event("change"));
  }

  subscribe(listener: () => void): () => void {
    this.#target.addEventListener("change", listener);
    return () => this.#target.removeEventListener("change", listener);
  }

  /** Waits until `condition` gives something truthy. Whoever aborts the signal must announce a change. */
  async wait<T>(condition: () => T | false | null | undefined, signal: AbortSignal): Promise<T> {
    for (;;) {
      const value = condition();
      if (value) return value;
      signal.throwIfAborted();
      await new Promise((resolve) => this.#target.addEventListener("change", resolve, { once: true }));
    }
  }
}
