/** Of the server's limit. The rest is left for pongs, and for clocks that differ. */
const SHARE = 0.9;
const SAVED_SECONDS = 0.5;

/** Keeps a player's batches under the rate at which the server takes messages. */
export class Pacer {
  readonly #interval: number;
  #paidUntil = -Infinity;

  constructor(maxMessages?: number | null) {
    this.#interval = maxMessages ? 1 / (SHARE * maxMessages) : 0;
  }

  /** The seconds until another message may go. */
  wait(now: number): number {
    return Math.max(this.#paidUntil - now, 0);
  }

  spend(now: number): void {
    this.#paidUntil = Math.max(this.#paidUntil, now - SAVED_SECONDS) + this.#interval;
  }
}
