const FIRST_PAUSE = 0.05;
const LONGEST_PAUSE = 2;
/** A connection that ends sooner than this many seconds counts as one more failure, against a tight loop. */
const STEADY = 1;

/** The first try is at once. Then pauses double, with jitter so that a server's clients don't all come together. */
export class Backoff {
  readonly #patience: number;
  #pause = 0;
  #connectedAt?: number;
  #giveUpAt = 0;

  constructor(patience: number) {
    this.#patience = patience;
  }

  connected(now: number): void {
    this.#connectedAt = now;
  }

  /** The connection was lost, or a try failed. Gives the seconds until the next, if there is to be one. */
  failed(now: number): number | undefined {
    if (this.#connectedAt !== undefined) {
      this.#giveUpAt = now + this.#patience;
      if (now - this.#connectedAt >= STEADY) this.#pause = 0;
      this.#connectedAt = undefined;
    }
    const pause = Math.min(this.#pause * (0.5 + Math.random() / 2), this.#giveUpAt - now);
    this.#pause = Math.min(Math.max(2 * this.#pause, FIRST_PAUSE), LONGEST_PAUSE);
    return now < this.#giveUpAt ? pause : undefined;
  }
}
