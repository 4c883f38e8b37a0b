import type {
  Actor,
  ActorInfo,
  Contact,
  GroupInfo,
  LevelInfo,
  LevelPatch,
  LevelSpec,
  PlayerInfo,
  Profile,
  ProfileChanged,
  ProfileInfo,
  ProfilePatch,
  ProfilesChanged,
  Query,
  QueryResult,
  SubscriptionInfo,
  SubscriptionState,
  TickMessage,
  TokenAnswer,
  TokenRequest,
} from "../protocol.generated.js";
import { LevelQueries } from "../queries.js";
import { type StreamOptions, type Watched, watchOf } from "../stream/options.js";
import { KnownProfiles } from "../stream/profiles.js";
import { Source } from "../stream/source.js";
import { Stream } from "../stream/stream.js";
import { type Tick, tickOf } from "../tick.js";
import { type Group, idOf, type Named, segment } from "../values.js";
import { LevelActor } from "./actor.js";
import { Batch } from "./batch.js";
import type { Routes } from "./routes.js";

/** Stands for a level on the server. It keeps no copy of it. */
export class Level extends LevelQueries<Promise<QueryResult>> {
  readonly id: string;
  readonly #routes: Routes;
  readonly #path: string;
  readonly #profiles = new KnownProfiles();

  /** @internal */
  constructor(routes: Routes, id: string) {
    super();
    this.id = id;
    this.#routes = routes;
    this.#path = `/levels/${segment(id)}`;
  }

  info(): Promise<LevelInfo> {
    return this.#routes.call("GET", this.#path);
  }

  /** Changes the given settings, such as `tick_rate` or `paused`. */
  update(settings: LevelPatch): Promise<LevelInfo> {
    return this.#routes.call("PATCH", this.#path, settings);
  }

  delete(): Promise<void> {
    return this.#routes.call("DELETE", this.#path);
  }

  /** A level file, which `createLevel` takes as it is. */
  export(): Promise<LevelSpec> {
    return this.#routes.call("GET", `${this.#path}/export`);
  }

  profiles(): AsyncIterable<ProfileInfo> {
    return this.#routes.pages(`${this.#path}/profiles`);
  }

  async profile(group: Group): Promise<ProfileInfo> {
    return this.#routes.call("GET", this.#profilePath(group));
  }

  /** Creates the profile, or replaces it. Read the answer's `warnings`. */
  async setProfile(group: Group, profile: Profile): Promise<ProfileChanged> {
    const changed = await this.#routes.call<ProfileChanged>("PUT", this.#profilePath(group), profile);
    this.#profiles.learn([changed]);
    return changed;
  }

  /** Sets the given fields of the named profiles together, creating those that are new. */
  async updateProfiles(changes: Record<string, ProfilePatch>): Promise<ProfilesChanged> {
    const changed = await this.#routes.call<ProfilesChanged>("PATCH", `${this.#path}/profiles`, changes);
    this.#profiles.learn(changed.items);
    return changed;
  }

  async removeProfile(group: Group): Promise<void> {
    await this.#routes.call("DELETE", this.#profilePath(group));
  }

  groups(): AsyncIterable<GroupInfo> {
    return this.#routes.pages(`${this.#path}/groups`);
  }

  async add(actor: Actor): Promise<LevelActor> {
    return this.actor(await this.#routes.call<ActorInfo>("POST", `${this.#path}/actors`, actor));
  }

  /** Adds all of them or none. */
  async addMany(actors: Iterable<Actor>): Promise<LevelActor[]> {
    const added = await this.#routes.call<ActorInfo[]>("POST", `${this.#path}/actors`, [...actors]);
    return added.map((info) => this.actor(info));
  }

  /** An actor that is already there. This makes no request. */
  actor(id: Named): LevelActor {
    return new LevelActor(this.#routes, this.#path, idOf(id));
  }

  actors({ group }: { group?: Group } = {}): AsyncIterable<ActorInfo> {
    return this.#routes.pages(`${this.#path}/actors`, group === undefined ? {} : { group: String(group) });
  }

  /** The pairs that touched at the last tick. */
  contacts({ actor }: { actor?: Named } = {}): AsyncIterable<Contact> {
    return this.#routes.pages(`${this.#path}/contacts`, actor === undefined ? {} : { actor: idOf(actor) });
  }

  query(query: Query): Promise<QueryResult> {
    return this.#routes.call("POST", `${this.#path}/query`, query);
  }

  /** Commands that leave as one request, for a backend with no socket. */
  batch(): Batch {
    return new Batch(this.#routes, `${this.#path}/batch`);
  }

  /** Runs one tick of a manual clock. */
  async step(): Promise<Tick> {
    return tickOf(await this.#routes.sendOnce<TickMessage>(`${this.#path}/step`));
  }

  /** Lets someone else `Stream.join`. A player controls the actors whose `owner` is `subject`. */
  token(
    role: TokenRequest["role"],
    subject?: string | number,
    options?: { expires_in?: number; predict?: boolean },
  ): Promise<TokenAnswer> {
    return this.#routes.call("POST", `${this.#path}/tokens`, { role, subject, ...options });
  }

  /** Those who are connected. */
  players(): AsyncIterable<PlayerInfo> {
    return this.#routes.pages(`${this.#path}/players`);
  }

  /** Closes its streams, and ends every token minted for it so far. */
  async removePlayer(subject: string | number): Promise<void> {
    await this.#routes.call("DELETE", `${this.#path}/players/${segment(subject)}`);
  }

  /** Resolves once the server has welcomed it. */
  stream(options: StreamOptions = {}): Promise<Stream> {
    return Stream.open(new Source(this.#routes, this.#path, this.#profiles), options);
  }

  /** Makes a subscription or changes it, without holding it. `stream({ subscription })` makes one too. */
  async subscribe(name: string, options: { watch?: Watched; expires_after?: number } = {}): Promise<SubscriptionState> {
    const body = { ...options, watch: options.watch && watchOf(options.watch) };
    return this.#routes.call("PUT", `${this.#path}/subscriptions/${segment(name)}`, body);
  }

  subscriptions(): AsyncIterable<SubscriptionInfo> {
    return this.#routes.pages(`${this.#path}/subscriptions`);
  }

  /** Deletes a subscription, and what it spawned. */
  async unsubscribe(name: string): Promise<void> {
    await this.#routes.call("DELETE", `${this.#path}/subscriptions/${segment(name)}`);
  }

  #profilePath(group: Group): string {
    return `${this.#path}/profiles/${segment(group)}`;
  }
}
