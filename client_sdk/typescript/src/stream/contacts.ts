import type { Contact, Event } from "../protocol.generated.js";
import type { Tick } from "../tick.js";

/** No id holds a "/". The order of the sides doesn't count, since a level's move to another host may turn them. */
function keyOf({ a, b }: Contact): string {
  const [one, other] = [`${a.actor}/${a.collider}/${a.channel}`, `${b.actor}/${b.collider}/${b.channel}`];
  return one < other ? `${one}/${other}` : `${other}/${one}`;
}

/** The contacts that have entered and not yet exited. */
export class OpenContacts {
  #open = new Map<string, Event>();

  /** The event that opened each. */
  enters(): Event[] {
    return [...this.#open.values()];
  }

  apply(tick: Pick<Tick, "enters" | "exits">): void {
    for (const event of tick.exits) this.#open.delete(keyOf(event));
    for (const event of tick.enters) this.#open.set(keyOf(event), event);
  }

  /** The exits and the enters that lead from here to a welcome's contacts. */
  changesTo(contacts: Contact[]): Event[] {
    const standing = new Set(contacts.map(keyOf));
    const lost = this.enters().filter((event) => !standing.has(keyOf(event)));
    const gained = contacts.filter((contact) => !this.#open.has(keyOf(contact)));
    return [...lost.map((each) => eventOf("exit", each)), ...gained.map((each) => eventOf("enter", each))];
  }
}

function eventOf(type: Event["type"], { a, b, point, normal, depth }: Contact): Event {
  return { type, a, b, point, normal, depth };
}
