/** A registration, which lasts until `remove()`. */
export interface Handler {
  remove(): void;
}

/** As with a DOM event, what a callback throws is an uncaught error, and the other callbacks are still called. */
export function guarded<Args extends unknown[]>(callback: (...args: Args) => unknown, ...args: Args): void {
  try {
    callback(...args);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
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

  call(...args: Args): void {
    for (const entry of [...this.#entries]) if (this.#entries.has(entry)) guarded(entry.callback, ...args);
  }
}
