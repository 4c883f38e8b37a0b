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

/** What a player presses for one tick. */
export interface Pressed {
  /** In the level's axes. It is cut to length 1. */
  direction?: Vector;
  /** The rotation about `up` in radians, or a 2D actor's rotation. */
  yaw?: number;
  jump?: boolean;
  drop?: boolean;
  stance?: string | null;
  /** Reaches the backends as a signal, in the tick that runs the input. */
  data?: unknown;
  /** With `data`: the tick that the player was drawing. A player's stream gives its `viewTick` unless this is set. */
  view_tick?: number;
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

  /** For an actor that has a `controller`. Without `n`, the server numbers it. */
  input(actor: Named, pressed: Pressed & { n?: number } = {}): Reply<void> {
    const view_tick = pressed.view_tick ?? ((pressed.data ?? undefined) === undefined ? undefined : this.viewTick);
    return this.add({ op: "input", actor: idOf(actor), ...pressed, view_tick }, nothing);
  }

  /** Adds to the actor's velocity. */
  impulse(actor: Named, velocity: Vector): Reply<void> {
    return this.add({ op: "impulse", actor: idOf(actor), velocity }, nothing);
  }

  update(actor: Named, changes: ActorPatch): Reply<void> {
    return this.add({ op: "update", actor: idOf(actor), set: changes }, nothing);
  }

  updateCollider(actor: Named, collider: string, changes: ColliderPatch): Reply<void> {
    return this.add({ op: "update", actor: idOf(actor), collider, set: changes }, nothing);
  }

  /** Changes tiles, or a heightfield's heights. Each cell is a column, a row and a value. */
  setCells(actor: Named, cells: readonly (readonly number[])[], options?: { collider?: string }): Reply<void> {
    return this.add({ op: "set_cells", actor: idOf(actor), cells, ...options }, nothing);
  }

  despawn(actor: Named): Reply<void> {
    return this.add({ op: "despawn", actor: idOf(actor) }, nothing);
  }

  /** Passes `data`, such as "I fire", to the backends in the next tick. A player's stream adds its `viewTick`. */
  signal(actor: Named, data?: unknown, options?: { view_tick?: number }): Reply<void> {
    const view_tick = options?.view_tick ?? this.viewTick;
    return this.add({ op: "signal", actor: idOf(actor), data, view_tick }, nothing);
  }

  /** Passes `data` to those subjects, or to all players, in the `messages` of their next tick. */
  sendMessage(data: unknown, options?: { to?: readonly (string | number)[] }): Reply<void> {
    return this.add({ op: "send", data, ...options }, nothing);
  }

  /** The tick that a player is drawing. */
  protected get viewTick(): number | undefined {
    return undefined;
  }

  query(query: Query): Reply<QueryResult> {
    return this.add({ op: "query", query }, (result: QueryResult) => result);
  }

  protected add<Value>(command: { op: Command["op"]; [field: string]: unknown }, read: Read<Value>): Reply<Value> {
    return this.enqueue(toJson(command), read);
  }
}
