/** What the level's profiles say about a handler. */

import { invalidInput } from "../errors.js";
import type { ColliderInfo, ProfileInfo } from "../protocol.generated.js";
import { type Group, idOf } from "../values.js";
import type { Selection, Target } from "./handlers.js";

const quoted = (text: string) => JSON.stringify(text);

/** The profiles as the client last saw them. A player can't read them, and knows none. */
export class KnownProfiles {
  readonly #byChannel = new Map<string, ProfileInfo>();

  get any(): boolean {
    return this.#byChannel.size > 0;
  }

  learn(profiles: ProfileInfo[], { afresh = false } = {}): void {
    if (afresh) this.#byChannel.clear();
    for (const profile of profiles) this.#byChannel.set(profile.channel, profile);
  }

  select(target: Target): Selection {
    const selection: Selection = {};
    for (const [name, value] of Object.entries(target)) {
      // An `actor` that is undefined by mistake would match every actor, so `idOf` refuses it.
      if (name === "actor" || name === "other") selection[name] = idOf(value);
      else if (value === undefined) continue;
      else if (name === "group" || name === "own_group") selection[name] = this.#channel(value);
      else if (name === "collider") selection[name] = idOf(value);
      else throw invalidInput(name, "a handler takes actor, collider, own_group, other and group");
    }
    return selection;
  }

  /** Why the handler can never be called, if so. `colliders` are its actor's, where they are known. */
  whyNever({ own_group, collider, group }: Selection, colliders?: ColliderInfo[]): string | undefined {
    const chosen = colliders?.filter(({ name }) => (collider ?? name) === name);
    if (chosen?.length === 0) return `it has no collider ${quoted(String(collider))}`;
    const own = own_group === undefined ? chosen?.map(({ channel }) => channel) : [own_group];
    const other = group === undefined ? undefined : [group];
    const named = own ?? other;
    if (!this.any || !named) return undefined;
    const against = own && other ? other : [...this.#byChannel.keys()];
    const reasons = new Set(named.flatMap((one) => against.map((each) => this.#whyApart(one, each))));
    if (reasons.has(undefined)) return undefined;
    if (against !== other && reasons.size > 1) return `no channel collides with ${named.map(quoted).join(" or ")}`;
    return [...reasons].join("; ");
  }

  #channel(group: Group): string {
    if (typeof group === "string") return group;
    for (const { order, channel } of this.#byChannel.values()) if (order === group) return channel;
    throw invalidInput("group", `this stream knows no group of order ${group}; give its name`, "unknown_channel");
  }

  #whyApart(a: string, b: string): string | undefined {
    for (const channel of [a, b]) {
      const profile = this.#byChannel.get(channel);
      if (!profile) return `there is no channel ${quoted(channel)}`;
      if (!profile.enabled) return `profile ${quoted(channel)} is disabled`;
    }
    return this.#whyUnlisted(a, b) ?? this.#whyUnlisted(b, a);
  }

  #whyUnlisted(one: string, other: string): string | undefined {
    const listed = this.#byChannel.get(one)?.collides_with.some((each) => each === other || each === "*");
    return listed ? undefined : `profile ${quoted(one)} doesn't list ${quoted(other)} in collides_with`;
  }
}
