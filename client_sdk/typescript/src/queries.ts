/** The queries as methods. `Result` is whatever asking gives: a promise of the result, or a batch's reply. */

import type { Character, Query, Shape } from "./protocol.generated.js";
import { type Group, idOf, idsOf, type Named, type Rotation, type Vector } from "./values.js";

export interface Filters {
  /** Every group but sensors, unless given. */
  groups?: readonly Group[];
  ignore?: Iterable<Named>;
  /** Sees the level as it was at that tick. A fraction blends between two. */
  at_tick?: number;
}

export interface QueryOptions extends Filters {
  /** 0 asks only for `hit`. */
  limit?: number;
}

/** An actor, perhaps with one of its colliders, or a shape at a position. */
export type Subject =
  | { actor: Named; collider?: string; shape?: never }
  | { shape: Shape; position: Vector; rotation?: Rotation; actor?: never };

interface Sighted {
  /** Channels that hide things. It hits only colliders of which some can be seen from the subject's position. */
  occluded_by?: readonly Group[];
}

type Loose = QueryOptions & { actor?: Named; max_distance?: number };

/** The same fields as the server takes them. */
export function plain({ actor, ignore, max_distance, ...rest }: Loose): object {
  return {
    ...rest,
    actor: actor === undefined ? undefined : idOf(actor),
    ignore: ignore && idsOf(ignore),
    max_distance: max_distance === Infinity ? undefined : max_distance,
  };
}

/** `Who` is how a call names its subject. */
export abstract class ShapeQueries<Result, Who> {
  /** Asks a query that is written as the server takes it. */
  abstract query(query: Query): Result;

  /** What does the subject touch, here or `offset` further on? Deepest first. With `parts`, each cell or triangle. */
  overlap(...[options]: Options<Who, Sighted & { offset?: Vector; parts?: boolean }>): Result {
    return this.ask("overlap", { ...options });
  }

  /** What does the subject hit on the way? Nearest first. */
  sweep(motion: Vector, ...[options]: Options<Who>): Result {
    return this.ask("sweep", { ...options, motion });
  }

  /** What is closest to the subject? Nearest first. */
  nearest(...[options]: Options<Who, Sighted & { max_distance?: number }>): Result {
    return this.ask("nearest", { ...options });
  }

  /** Where does the subject end up, sliding along what is in its way? Nothing moves. */
  slide(motion: Vector, ...[options]: Options<Who, { character?: Character }>): Result {
    return this.ask("slide", { ...options, motion });
  }

  protected ask(type: Query["type"], fields: object): Result {
    return this.query({ type, ...plain(fields) } as Query);
  }
}

type Options<Who, More = unknown> = [Who] extends [Subject]
  ? [options: Who & QueryOptions & More]
  : [options?: Who & QueryOptions & More];

export abstract class LevelQueries<Result> extends ShapeQueries<Result, Subject> {
  /** What does this line hit? Nearest first. `direction` can be of any length. */
  raycast(origin: Vector, direction: Vector, options?: QueryOptions & { max_distance?: number }): Result {
    return this.ask("raycast", { ...options, origin, direction });
  }

  /** Why do these two actors touch, or not? The result has `pairs`. */
  explain(a: Named, b: Named, options?: QueryOptions): Result {
    return this.ask("explain", { ...options, a: idOf(a), b: idOf(b) });
  }
}
