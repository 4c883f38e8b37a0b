import type {
  ActorInfo,
  ActorPatch,
  Collider,
  ColliderInfo,
  ColliderPatch,
  Contact,
  Query,
  QueryResult,
} from "../protocol.generated.js";
import { plain, type QueryOptions, ShapeQueries } from "../queries.js";
import { idOf, type Named, segment } from "../values.js";
import type { Routes } from "./routes.js";

/** Stands for an actor in a level, and is accepted wherever a method takes its id. It is its own queries' subject. */
export class LevelActor extends ShapeQueries<Promise<QueryResult>, { collider?: string }> {
  readonly id: string;
  readonly #routes: Routes;
  readonly #levelPath: string;
  readonly #path: string;

  /** @internal */
  constructor(routes: Routes, levelPath: string, id: string) {
    super();
    this.id = id;
    this.#routes = routes;
    this.#levelPath = levelPath;
    this.#path = `${levelPath}/actors/${segment(id)}`;
  }

  info(): Promise<ActorInfo> {
    return this.#routes.call("GET", this.#path);
  }

  /** Changes the given fields. A new `position` places it as a teleport does. */
  update(changes: ActorPatch): Promise<ActorInfo> {
    return this.#routes.call("PATCH", this.#path, changes);
  }

  remove(): Promise<void> {
    return this.#routes.call("DELETE", this.#path);
  }

  async collider(name = "body"): Promise<ColliderInfo> {
    return this.#routes.call("GET", this.#colliderPath(name));
  }

  /** Adds the collider, or replaces the one of its name. */
  async setCollider(collider: Collider): Promise<ColliderInfo> {
    return this.#routes.call("PUT", this.#colliderPath(collider.name ?? "body"), collider);
  }

  async updateCollider(name: string, changes: ColliderPatch): Promise<ColliderInfo> {
    return this.#routes.call("PATCH", this.#colliderPath(name), changes);
  }

  async removeCollider(name: string): Promise<void> {
    await this.#routes.call("DELETE", this.#colliderPath(name));
  }

  /** The pairs that it was in at the last tick. */
  contacts(): AsyncIterable<Contact> {
    return this.#routes.pages(`${this.#levelPath}/contacts`, { actor: this.id });
  }

  /** Why does it touch that actor, or not? The result has `pairs`. */
  explain(other: Named, options: QueryOptions = {}): Promise<QueryResult> {
    return this.query({ ...plain(options), type: "explain", a: this.id, b: idOf(other) });
  }

  query(query: Query): Promise<QueryResult> {
    return this.#routes.call("POST", `${this.#levelPath}/query`, query);
  }

  protected override ask(type: Query["type"], fields: object): Promise<QueryResult> {
    return super.ask(type, { ...fields, actor: this.id });
  }

  #colliderPath(name: string | number): string {
    return `${this.#path}/colliders/${segment(name)}`;
  }
}
