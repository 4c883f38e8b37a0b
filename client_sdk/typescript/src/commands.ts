import type {
  Actor,
  ActorPatch,
  ColliderPatch,
  Command,
  Correction,
  Query,
  QueryResult,
} from "./protocol.generated.js";
import { LevelQueries } from "./queries.js";
import type { Read, Reply } from "./reply.js";
import { idOf, type Named, type Rotation, toJson, type Vector } from "./values.js";

export interface MoveOptions {
  position?: Vector;
  /** A step from where it is, in place of `position`. */
  by?: Vector;
  rotation?: Rotation;
  scale?: number;
  /** Moves that collider within its actor instead: `position` and `by` are then about its offset. */
  collider?: string;
  /** No sweep, no blocking, no speed limit and no blending. */
  teleport?: boolean;
  /** Passes down through the one-way colliders that the actor stands on. */
  drop?: boolean;
}

export const nothing = () => {};

/** Each method adds a command to the next batch. Commands apply in order, and each succeeds or fails alone. */
export abstract class Commands extends LevelQueries<Reply<QueryResult>> {
  /** `json` is written at the call, so the caller is free to reuse its vectors before the batch leaves. */
  protected abstract enqueue<Value>(json: string, read: Read<Value>): Reply<Value>;

  /** What a stream spawns is removed when the stream ends, unless `keep` is set. */
  spawn(actor: Actor, options?: { keep?: boolean }): Reply<void> {
    return this.add({ op: "spawn", actor, ...options }, nothing);
  }

  /** The result is a correction, if the server changed the move. */
  move(actor: Named, position: Vector, options?: Omit<MoveOptions, "position" | "by">): Reply<Correction | undefined>;
  move(actor: Named, options: MoveOptions): Reply<Correction | undefined>;
  move(actor: Named, to: Vector | MoveOptions, options?: MoveOptions): Reply<Correction | undefined> {
    const fields = "length" in to ? { position: to, ...options } : to;
    const read = (result: { correction?: Correction }) => result.correction;
    return this.add({ op: "move", actor: idOf(actor), ...fields }, read);
  }

  update(actor: Named, changes: ActorPatch): Reply<void> {
    return this.add({ op: "update", actor: idOf(actor), set: changes }, nothing);
  }

  updateCollider(actor: Named, collider: string, changes: ColliderPatch): Reply<void> {
    return this.add({ op: "update", actor: idOf(actor), collider, set: changes }, nothing);
  }

  despawn(actor: Named): Reply<void> {
    return this.add({ op: "despawn", actor: idOf(actor) }, nothing);
  }

  /** Passes `data`, such as "I fire", to the backends in the next tick. */
  signal(actor: Named, data?: unknown): Reply<void> {
    return this.add({ op: "signal", actor: idOf(actor), data }, nothing);
  }

  query(query: Query): Reply<QueryResult> {
    return this.add({ op: "query", query }, (result: QueryResult) => result);
  }

  protected add<Value>(command: { op: Command["op"]; [field: string]: unknown }, read: Read<Value>): Reply<Value> {
    return this.enqueue(toJson(command), read);
  }
}
