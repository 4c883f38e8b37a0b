import { type HitpointError, warn } from "../errors.js";
import type { Tick } from "../tick.js";
import { type Handler, Listeners } from "./listeners.js";

/** A program that has only handlers, and never takes a tick, mustn't fill its memory with them. */
const MOST_TICKS = 1024;
/** A subscription may replay minutes of ticks at once. */
export const MOST_SUBSCRIBED_TICKS = 32_768;
const MOST_RECORDS = 250_000;
const MOST_CARRIED = 100_000;
const NOTICES = ["signals", "despawned", "crushed", "corrections", "messages", "players"] as const;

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
  readonly #carried: Pick<Tick, (typeof NOTICES)[number]> = {
    signals: [],
    despawned: [],
    crushed: [],
    corrections: [],
    messages: [],
    players: [],
  };
  #records = 0;
  #dropped = 0;
  #isTakenFrom = false;
  #catchUp?: () => void;
  #ended?: HitpointError;

  constructor(readonly isSubscribed = false) {}

  get isAwaited(): boolean {
    return this.#takers.size > 0;
  }

  /** Gives what the listeners returned. */
  put(tick: Tick): unknown[] {
    this.#catchUp?.();
    const [taker] = this.#takers;
    if (taker) {
      this.#takers.delete(taker);
      taker.resolve(tick);
    } else if (this.#isTakenFrom || !this.#listeners.any) {
      this.#keep(tick);
    }
    return this.#listeners.call(tick);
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
    for (const name of NOTICES) this.#carried[name].length = 0;
  }

  end(cause: HitpointError): void {
    this.#ended = cause;
    for (const taker of this.#takers) taker.reject(cause);
    this.#takers.clear();
  }

  #keep(tick: Tick): void {
    this.#waiting.push(tick);
    this.#records += recordsOf(tick);
    const room = this.isSubscribed && this.#isTakenFrom ? MOST_SUBSCRIBED_TICKS / MOST_TICKS : 1;
    while (
      this.#waiting.length > room * MOST_TICKS ||
      (this.#records > room * MOST_RECORDS && this.#waiting.length > 2)
    ) {
      const dropped = this.#waiting.shift() as Tick;
      this.#records -= recordsOf(dropped);
      this.#carryNotices(dropped);
      this.#dropped++;
    }
  }

  /** No handler gets these, so the next tick that is taken has them. */
  #carryNotices(dropped: Tick): void {
    for (const name of NOTICES) {
      const carried: unknown[] = this.#carried[name];
      for (const notice of dropped[name]) carried.push(notice);
      if (carried.length > 2 * MOST_CARRIED) carried.splice(0, carried.length - MOST_CARRIED);
    }
  }

  #oldest(): Tick {
    const tick = this.#waiting.shift() as Tick;
    this.#records -= recordsOf(tick);
    if (this.#dropped === 0) return tick;
    warn(`${this.#dropped} ticks waited too long to be taken, and their events reached only the handlers`);
    this.#dropped = 0;
    const joined = NOTICES.map((name) => [name, [...this.#carried[name].splice(0), ...tick[name]]]);
    return { ...tick, ...Object.fromEntries(joined) };
  }
}
