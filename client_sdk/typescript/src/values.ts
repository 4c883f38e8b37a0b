/** The small values that callers give, and how they are written for the wire. */

import { invalidInput } from "./errors.js";

/** An id, or anything that has one, such as what `level.add` answers. */
export type Named = string | number | { readonly id: string | number };
/** A channel's name, or its order. */
export type Group = string | number;
/** As many numbers as the level has dimensions, in an array or a typed array. */
export type Vector = ArrayLike<number>;
/** Radians in 2D, and a quaternion `[x, y, z, w]` in 3D. */
export type Rotation = number | ArrayLike<number>;

export function idOf(named: Named): string {
  const id = typeof named === "object" ? named?.id : named;
  if (typeof id === "string" || Number.isInteger(id)) return String(id);
  throw invalidInput("id", `an id is text or an integer, and this is ${String(id)}`);
}

export function idsOf(named: Iterable<Named>): string[] {
  if (typeof named === "string") throw invalidInput("ids", "give a list of ids, even for one");
  return Array.from(named, idOf);
}

/** An id as part of a path. A URL would fold `..` away, and `DELETE /levels/a/actors/..` would be the level's. */
export function segment(named: Named): string {
  const id = idOf(named);
  if (/^\.{0,2}$|[/\p{Surrogate}]/u.test(id)) {
    throw invalidInput("id", `${JSON.stringify(id)} can't be an id: one has no "/", and isn't empty, . or ..`);
  }
  return encodeURIComponent(id);
}

/** Plain `JSON.stringify` would turn NaN into null, which the server reads as "not given". */
export function toJson(value: unknown): string {
  let field = "value";
  return JSON.stringify(value, function (this: unknown, key: string, part: unknown) {
    if (!Array.isArray(this)) field = key;
    if (typeof part === "number" && !Number.isFinite(part)) {
      throw invalidInput(field, `give a finite number, not ${part}`);
    }
    return ArrayBuffer.isView(part) ? Array.from(part as Float64Array) : part;
  });
}
