import { type HitpointError, warn } from "../errors.js";
import type { Tick } from "../tick.js";
import { type Handler, Listeners } from "./listeners.js";

/** A program that has only handlers, and never takes a tick, mustn't fill its memory with them. */
const MOST_TICKS = 1024;
const MOST_RECORDS = 250_000;

interface Taker {
  resolve(tick: Tick): void;
  reject(error: unknown): void;
}

const recordsOf = (tick: Tick) => tick.events.length + tick.poses.length;

/** Ticks, from when they arrive until the game has had them: by `listen`, by `take`, or both. */
export class Inbox {
  readonly #listeners = new Listeners<[Tick]>();
  readonly #waiting: Tick[] = [];
  readonly #takers = new Set<Taker>();
  #records = 0;
  #dropped = 0;
  #isTakenFrom = false;
  #catchUp?: () => void;
  #ended?: HitpointError;

  get isAwaited(): boolean {
    return this.#takers.size > 0;
  }

  put(tick: Tick): void {
    this.#catchUp?.();
    const [taker] = this.#takers;
    if (taker) {
      this.#takers.delete(taker);
      taker.resolve(tick);
    } else if (this.#isTakenFrom || !this.#listeners.any) {
      this.#keep(tick);
    }
    this.#listeners.call(tick);
  }

  /** The first listener also gets the ticks that came before it: with `poses`, the very first has the whole scene. */
  listen(callback: (tick: Tick) => unknown): Handler {
    if (!this.#listeners.any && !this.#isTakenFrom) {
      this.#catchUp = () => {
        this.#catchUp = undefined;
        while (this.#waiting.length > 0) this.#listeners.call(this.#oldest());
      };
      queueMicrotask(() => this.#catchUp?.());
    }
    return this.#listeners.add(callback);
  }

  take(signal?: AbortSignal): Promise<Tick> {
    this.#isTakenFrom = true;
    if (this.#catchUp) {
      this.#catchUp = undefined;
      for (const tick of [...this.#waiting]) this.#listeners.call(tick);
    }
    return new Promise((resolve, reject) => {
      if (this.#waiting.length > 0) return resolve(this.#oldest());
      if (this.#ended) return reject(this.#ended);
      signal?.throwIfAborted();
      const giveUp = () => this.#takers.delete(taker) && reject(signal?.reason);
      const taker = {
        reject,
        resolve(tick: Tick) {
          signal?.removeEventListener("abort", giveUp);
          resolve(tick);
        },
      };
      signal?.addEventListener("abort", giveUp, { once: true });
      this.#takers.add(taker);
    });
  }

  /** Forgets the ticks that are waiting. */
  clear(): void {
    this.#waiting.length = this.#records = this.#dropped = 0;
  }

  end(cause: HitpointError): void {
    this.#ended = cause;
    for (const taker of this.#takers) taker.reject(cause);
    this.#takers.clear();
  }

  #keep(tick: Tick): void {
    this.#waiting.push(tick);
    this.#records += recordsOf(tick);
    while (this.#waiting.length > MOST_TICKS || (this.#records > MOST_RECORDS && this.#waiting.length > 2)) {
      this.#records -= recordsOf(this.#waiting.shift() as Tick);
      this.#dropped++;
    }
  }

  #oldest(): Tick {
    if (this.#dropped > 0) warn(`${this.#dropped} ticks waited too long to be taken, and reached only the handlers`);
    const tick = this.#waiting.shift() as Tick;
    this.#records -= recordsOf(tick);
    this.#dropped = 0;
    return tick;
  }
}
