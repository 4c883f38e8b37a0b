/** A registration, which lasts until `remove()`. */
export interface Handler {
  remove(): void;
}

/** As with a DOM event, what a callback throws is an uncaught error, and the other callbacks are still called. */
export function guarded<Args extends unknown[]>(callback: (...args: Args) => unknown, ...args: Args): unknown {
  try {
    return callback(...args);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
    return undefined;
  }
}

export class Listeners<Args extends unknown[]> {
  readonly #entries = new Set<{ callback: (...args: Args) => unknown }>();

  get any(): boolean {
    return this.#entries.size > 0;
  }

  add(callback: (...args: Args) => unknown): Handler {
    const entry = { callback };
    this.#entries.add(entry);
    return { remove: () => void this.#entries.delete(entry) };
  }

  /** Gives what each returned. */
  call(...args: Args): unknown[] {
    return [...this.#entries].map((entry) => this.#entries.has(entry) && guarded(entry.callback, ...args));
  }
}
