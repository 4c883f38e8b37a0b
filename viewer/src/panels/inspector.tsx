import { type ActorInfo, type ColliderInfo, type Explanation, HitpointError, type Shape } from "hitpoint-client";
import { Fragment } from "preact";
import type { Feed } from "../level/feed";
import { usePolled } from "../polling";
import { count, decimal, messageOf, numbers, sentence } from "../wording";
import { named, Swatch } from "./swatch";

interface Props {
  feed: Feed;
  picked: readonly string[];
  pick(actor: string): void;
  drop(actor: string): void;
  find(actor: string): void;
}

const ASK_MS = 300;
// An imported layer can have thousands.
const MOST_LISTED = 20;

export function Inspector({ feed, picked, pick, drop, find }: Props) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    pick(String(new FormData(form).get("id")));
    form.reset();
  };
  return (
    <section class="inspector" aria-label="Inspector">
      <header>
        <h2>Inspect</h2>
        <form onSubmit={submit}>
          <input name="id" required autocomplete="off" placeholder="Actor id" aria-label="Actor id" />
        </form>
      </header>
      <div class="rows">
        {picked.length === 2 && <Why key={picked.join("/")} feed={feed} a={picked[0]} b={picked[1]} />}
        {picked.map((id) => (
          <Card key={id} feed={feed} id={id} drop={drop} find={find} />
        ))}
        {picked.length === 0 && <p class="hint">Click an actor to inspect it, or type its id.</p>}
        {picked.length < 2 && <p class="hint">Pick two to see why they touch, or why they don't.</p>}
      </div>
    </section>
  );
}

function Why({ feed, a, b }: { feed: Feed; a: string; b: string }) {
  const { value, error } = usePolled(() => feed.level.explain(a, b), ASK_MS, []);
  const pairs = error ? [] : (value?.pairs ?? []).toSorted(byInterest);
  return (
    <article class="card" aria-label="Explanation">
      <header>
        <h3>Do they touch?</h3>
        {value && !error && <span class={value.hit ? "badge hit" : "badge"}>{value.hit ? "touching" : "no"}</span>}
      </header>
      {error !== undefined && <p class="hint">{messageOf(error)}</p>}
      {pairs.slice(0, MOST_LISTED).map((pair) => (
        <div class="part" key={`${pair.a.collider}/${pair.b.collider}`}>
          <div>
            <Swatch profile={named(feed.profiles, pair.a.channel)} />
            <bdi>{pair.a.collider}</bdi> <small>and</small> <Swatch profile={named(feed.profiles, pair.b.channel)} />
            <bdi>{pair.b.collider}</bdi>
            {typeof pair.gap === "number" && <small class="aside">gap {decimal(pair.gap)}</small>}
          </div>
          <p>{sentence(pair.reason)}</p>
        </div>
      ))}
      {pairs.length > MOST_LISTED && <p class="hint">The closest {MOST_LISTED} pairs are shown.</p>}
    </article>
  );
}

function byInterest(first: Explanation, second: Explanation): number {
  return Number(second.touching) - Number(first.touching) || (first.gap ?? 1e300) - (second.gap ?? 1e300);
}

function Card({ feed, id, drop, find }: { id: string } & Pick<Props, "feed" | "drop" | "find">) {
  const { value: actor, error } = usePolled(async () => feed.level.actor(id).info(), ASK_MS, []);
  const removed = actor && error instanceof HitpointError && error.code === "actor_not_found";
  return (
    <article class="card" aria-label={`Actor ${id}`}>
      <header>
        <h3>
          <bdi>{id}</bdi>
        </h3>
        <button type="button" class="quiet" onClick={() => find(id)}>
          Find
        </button>
        <button type="button" class="quiet" aria-label="Close" onClick={() => drop(id)}>
          ×
        </button>
      </header>
      {error !== undefined && (
        <p class="hint">{removed ? "It has been removed. This is how it was." : messageOf(error)}</p>
      )}
      {actor && <Fields fields={fieldsOf(actor)} />}
      {actor?.colliders.slice(0, MOST_LISTED).map((collider) => (
        <div class="part" key={collider.name}>
          <div>
            <Swatch profile={named(feed.profiles, collider.channel)} />
            <bdi>{collider.name}</bdi>
            <small class="aside">{collider.channel}</small>
          </div>
          <Fields fields={mountingOf(collider)} />
        </div>
      ))}
      {actor && actor.colliders.length > MOST_LISTED && (
        <p class="hint">And {count(actor.colliders.length - MOST_LISTED, "more collider")}.</p>
      )}
    </article>
  );
}

function Fields({ fields }: { fields: [string, string][] }) {
  return (
    <dl>
      {fields.map(([name, text]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** What is left out, since it is as a new actor has it. */
const USUAL: Record<string, string[]> = {
  rotation: ["0", "0, 0, 0, 1"],
  offset: ["0, 0", "0, 0, 0"],
  scale: ["1"],
  enabled: ["true"],
  static: ["false"],
  despawn_on_enter: ["false"],
  axis_aligned: ["false"],
  ignore: ["[]"],
};

function unusual(fields: object): [string, string][] {
  return Object.entries(fields)
    .filter(([, value]) => value !== null)
    .map(([name, value]): [string, string] => [name, name === "data" ? JSON.stringify(value) : inWords(value)])
    .filter(([name, text]) => !USUAL[name]?.includes(text));
}

function inWords(value: unknown): string {
  if (typeof value === "number") return decimal(value);
  if (Array.isArray(value) && typeof value[0] === "number") return numbers(value);
  if (Array.isArray(value) && Array.isArray(value[0]))
    return `${value.length.toLocaleString("en")} × ${value[0].length}`;
  return typeof value === "string" ? value : JSON.stringify(value);
}

function fieldsOf({ id, handle, colliders, ...fields }: ActorInfo) {
  return unusual(fields);
}

function mountingOf({ name, handle, channel, shape, ...fields }: ColliderInfo) {
  return [...measuresOf(shape), ...unusual(fields)];
}

function measuresOf({ type, ...measures }: Shape) {
  return unusual({ shape: type, ...measures });
}
