/** Who is told of which contact. */

import type { Event, Side } from "../protocol.generated.js";
import type { Tick } from "../tick.js";
import type { Group, Named } from "../values.js";
import { guarded, type Handler } from "./listeners.js";

/** An event as one of its two sides sees it. */
export interface Touch extends Omit<Event, "a" | "b" | "normal"> {
  own: Side;
  other: Side;
  /** From `own` to `other`: moving `other` by `normal * depth` parts the two. */
  normal: number[];
  tick: number;
}

export type OnTouch = (touch: Touch) => unknown;
export type Callbacks = { [Type in Event["type"]]?: OnTouch };

/** `actor`, `collider` and `own_group` pick a handler's `own` side; `other` and `group` pick what it meets. */
export interface Target {
  actor?: Named;
  collider?: string;
  own_group?: Group;
  other?: Named;
  group?: Group;
}

/** A target with ids and channel names. What is left out is anything. */
export type Selection = { [Name in keyof Target]?: string };

interface Registration extends Selection {
  callbacks: Callbacks;
  active: boolean;
}

type Call = [registration: Registration, touch: Touch];

export class Handlers {
  readonly #byActor = new Map<string | undefined, Set<Registration>>();
  readonly #due: Call[] = [];

  /** The handler will be told of the exits of the `open` contacts, so it is told of their enters. */
  add(selection: Selection, callbacks: Callbacks, open: Event[], tick: number): Handler {
    const registration = { ...selection, callbacks, active: true };
    const peers = this.#byActor.get(selection.actor) ?? new Set();
    this.#byActor.set(selection.actor, peers.add(registration));
    for (const event of open) {
      this.#consider(registration, event, event.a, event.b, tick);
      this.#consider(registration, event, event.b, event.a, tick);
    }
    // Not at once, or the callback would run before its caller has the handler.
    if (this.#due.length > 0) queueMicrotask(() => this.#callDue());
    const remove = () => {
      registration.active = false;
      if (peers.delete(registration) && peers.size === 0) this.#byActor.delete(selection.actor);
    };
    return { remove };
  }

  /** All calls are worked out first, so a handler added by another hears of this tick's enters only once. */
  dispatch(tick: Tick): unknown[] {
    for (const event of this.#byActor.size > 0 ? tick.events : []) {
      this.#offer(event, event.a, event.b, tick.number);
      this.#offer(event, event.b, event.a, tick.number);
    }
    return this.#callDue();
  }

  #offer(event: Event, own: Side, other: Side, tick: number): void {
    for (const each of this.#byActor.get(own.actor) ?? []) this.#consider(each, event, own, other, tick);
    for (const each of this.#byActor.get(undefined) ?? []) this.#consider(each, event, own, other, tick);
  }

  #consider(registration: Registration, event: Event, own: Side, other: Side, tick: number): void {
    if (!registration.callbacks[event.type] || !fits(registration, own, other)) return;
    const { a, b: _, ...facts } = event;
    // Plain negation would give -0.
    const normal = own === a ? event.normal : event.normal.map((part) => 0 - part);
    this.#due.push([registration, { ...facts, own, other, normal, tick }]);
  }

  /** Gives what the callbacks returned. */
  #callDue(): unknown[] {
    const results: unknown[] = [];
    for (const [{ active, callbacks }, touch] of this.#due) {
      const callback = callbacks[touch.type];
      if (active && callback) results.push(guarded(callback, touch));
    }
    this.#due.length = 0;
    return results;
  }
}

function fits(selection: Selection, own: Side, other: Side): boolean {
  return (
    (selection.actor ?? own.actor) === own.actor &&
    (selection.collider ?? own.collider) === own.collider &&
    (selection.own_group ?? own.channel) === own.channel &&
    (selection.other ?? other.actor) === other.actor &&
    (selection.group ?? other.channel) === other.channel
  );
}
