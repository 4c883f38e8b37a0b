/** The latest enters and exits, and the filter over them. */

import type { ContactEvent, Tick } from "hitpoint-client";

export interface Entry {
  tick: number;
  event: ContactEvent;
}

export interface Filter {
  enter: boolean;
  exit: boolean;
  /** Empty for any. */
  channel: string;
  /** Part of an actor's id or a collider's name. */
  text: string;
}

const MOST_KEPT = 2000;
const MOST_SHOWN = 100;

export class Log {
  filter: Filter = { enter: true, exit: true, channel: "", text: "" };
  /** Oldest first. They are kept apart from the rest, so that a busy level can't push a rare match out. */
  matches: Entry[] = [];
  private all: Entry[] = [];

  add({ number, events }: Tick) {
    const entries = events.map((event) => ({ tick: number, event }));
    if (!entries.length) return;
    this.all = this.all.concat(entries).slice(-MOST_KEPT);
    this.matches = this.matches.concat(this.matching(entries)).slice(-MOST_SHOWN);
  }

  refilter(change: Partial<Filter>) {
    this.filter = { ...this.filter, ...change };
    this.matches = this.matching(this.all).slice(-MOST_SHOWN);
  }

  clear() {
    [this.all, this.matches] = [[], []];
  }

  private matching(entries: Entry[]): Entry[] {
    const { enter, exit, channel } = this.filter;
    const text = folded(this.filter.text.trim());
    return entries.filter(
      ({ event: { type, a, b } }) =>
        (type === "enter" ? enter : exit) &&
        (!channel || a.channel === channel || b.channel === channel) &&
        (!text || [a.actor, a.collider, b.actor, b.collider].some((name) => folded(name).includes(text))),
    );
  }
}

const folded = (text: string) => text.normalize().toLowerCase();
