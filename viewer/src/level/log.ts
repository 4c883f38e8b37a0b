/** The latest enters and exits, and the filter over them. */

import type { ContactEvent, Side, Tick } from "hitpoint-client";

export interface Entry {
  tick: number;
  event: ContactEvent;
}

export interface Filter {
  enter: boolean;
  exit: boolean;
  /** Empty for any. */
  channel: string;
  /** An actor's id. If no actor in the log has it, then part of an id or of a collider's name. */
  text: string;
}

const MOST_KEPT = 2000;
const MOST_SHOWN = 100;

export class Log {
  filter: Filter = { enter: true, exit: true, channel: "", text: "" };
  /** Oldest first. They are kept apart from the rest, so that a busy level can't push a rare match out. */
  matches: Entry[] = [];
  private all: Entry[] = [];
  private textIsAnId = false;

  add({ number, events }: Tick) {
    const entries = events.map((event) => ({ tick: number, event }));
    if (!entries.length) return;
    this.all = this.all.concat(entries).slice(-MOST_KEPT);
    if (!this.textIsAnId && this.namesAnActor(entries)) this.refilter({});
    else this.matches = this.matches.concat(this.matching(entries)).slice(-MOST_SHOWN);
  }

  refilter(change: Partial<Filter>) {
    this.filter = { ...this.filter, ...change };
    this.textIsAnId = this.namesAnActor(this.all);
    this.matches = this.matching(this.all).slice(-MOST_SHOWN);
  }

  clear() {
    [this.all, this.matches] = [[], []];
  }

  private namesAnActor(entries: Entry[]): boolean {
    const text = folded(this.filter.text.trim());
    return text !== "" && entries.some(({ event: { a, b } }) => folded(a.actor) === text || folded(b.actor) === text);
  }

  private matching(entries: Entry[]): Entry[] {
    const { enter, exit, channel } = this.filter;
    const text = folded(this.filter.text.trim());
    const fits = ({ actor, collider }: Side) =>
      this.textIsAnId ? folded(actor) === text : holds(folded(actor), text) || holds(folded(collider), text);
    return entries.filter(
      ({ event: { type, a, b } }) =>
        (type === "enter" ? enter : exit) &&
        (!channel || a.channel === channel || b.channel === channel) &&
        (!text || fits(a) || fits(b)),
    );
  }
}

/** A number is matched whole, so that "slime 1" isn't part of "slime 12". */
function holds(name: string, text: string): boolean {
  const endsInNumber = /\d$/.test(text);
  return name.split(text).some((after, place) => place > 0 && !(endsInNumber && /^\d/.test(after)));
}

const folded = (text: string) => text.normalize().toLowerCase();
