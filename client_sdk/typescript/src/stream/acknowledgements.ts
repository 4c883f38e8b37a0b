import type { Tick } from "../tick.js";

interface Entry {
  number: number;
  /** Promises of its callbacks that haven't settled. */
  running: number;
  isTaken: boolean;
}

/** Works out which of a subscription's ticks the game has finished with. */
export class Acknowledgements {
  readonly #send: (tick: number) => void;
  #open: Entry[] = [];
  /** The game takes ticks itself, so one is finished only when it comes back for the next. */
  #isTaking = false;
  #lastTaken?: number;
  /** The ticks that wait to be taken before this one are of a subscription that has lapsed. */
  #lapse?: number;

  constructor(send: (tick: number) => void) {
    this.#send = send;
  }

  /** `results` are what its handlers and listeners returned. */
  delivered(tick: Tick, results: unknown[]): void {
    if (tick.lapsed) {
      this.#open = [];
      this.#lastTaken = undefined;
      this.#lapse = this.#isTaking ? tick.number : undefined;
    }
    const promises = results.filter((result) => result instanceof Promise);
    const entry = { number: tick.number, running: promises.length, isTaken: false };
    this.#open.push(entry);
    for (const promise of promises) {
      // This promise is rejected in its turn, so a failure is as unhandled as it would have been.
      promise.finally(() => {
        entry.running--;
        this.#sendFinished();
      });
    }
    this.#sendFinished();
  }

  taken(tick: Tick): Tick {
    if (tick.number === this.#lapse) this.#lapse = undefined;
    if (this.#lapse === undefined) this.#lastTaken = tick.number;
    return tick;
  }

  /** The game asks for another tick. */
  startTaking(): void {
    this.#isTaking = true;
    this.finishTaken();
  }

  finishTaken(): void {
    for (const entry of this.#open) {
      if (entry.number > (this.#lastTaken ?? -1)) break;
      entry.isTaken = true;
    }
    this.#sendFinished();
  }

  #sendFinished(): void {
    const unfinished = this.#open.findIndex(({ running, isTaken }) => running > 0 || (this.#isTaking && !isTaken));
    const last = this.#open.splice(0, unfinished < 0 ? this.#open.length : unfinished).pop();
    if (last) this.#send(last.number);
  }
}
