/** Moves and rays by the thousand, packed from flat arrays of numbers. */

import { invalidInput } from "../errors.js";
import { type Section, Tag, viewOf, writeInteger } from "./layout.js";
import { MOVES_FLAGS, RAYS, RAYS_FLAGS } from "./layouts.generated.js";

/** The numbers that binary frames address actors or colliders by. */
export interface Handles {
  values: ArrayLike<number>;
  /** A restart hands the same numbers out again, so they are refused in any other epoch. */
  epoch: string;
  ofColliders: boolean;
}

/** Each array is flat, with one row after another: `[x0, y0, x1, y1, ...]`. */
export interface ManyMoves {
  positions?: ArrayLike<number>;
  /** An angle in 2D, and four numbers in 3D, for each handle. */
  rotations?: ArrayLike<number>;
  scales?: ArrayLike<number>;
  /** The positions are steps from where each is. */
  relative?: boolean;
  teleport?: boolean;
}

type Column = [name: string, values: ArrayLike<number> | undefined, width: number];

export function packMoves(handles: Handles, moves: ManyMoves, dimensions: number): Section {
  const { positions, rotations, scales, relative, teleport } = moves;
  const count = handles.values.length;
  const numbers = joined(count, [
    ["positions", positions, dimensions],
    ["rotations", rotations, dimensions === 2 ? 1 : 4],
    ["scales", scales, 1],
  ]);
  const payload = new Uint8Array(8 * count + numbers.length);
  const view = viewOf(payload);
  for (let row = 0; row < count; row++) writeInteger(view, 8 * row, handles.values[row]);
  payload.set(numbers, 8 * count);
  const given: Record<string, unknown> = {
    positions,
    rotations,
    scales,
    relative,
    teleport,
    colliders: handles.ofColliders,
  };
  const flags = Object.entries(MOVES_FLAGS).reduce((sum, [name, bit]) => (given[name] ? sum | bit : sum), 0);
  return { tag: Tag.moves, flags, payload };
}

export function packRays(
  origins: ArrayLike<number>,
  directions: ArrayLike<number>,
  reach: number | ArrayLike<number>,
  filterJson: string,
  dimensions: number,
): Section {
  const count = Math.ceil(origins.length / dimensions);
  const rays = joined(count, [
    ["origins", origins, dimensions],
    ["directions", directions, dimensions],
  ]);
  const shared = typeof reach === "number";
  const distances = joined(shared ? 1 : count, [["max_distance", shared ? [reach] : reach, 1]]);
  const filter = new TextEncoder().encode(filterJson);
  const field = RAYS[2];
  const payload = new Uint8Array(field.size + rays.length + distances.length + filter.length);
  viewOf(payload).setUint32(field.count, count, true);
  viewOf(payload).setUint32(field.filter_length, filter.length, true);
  payload.set(rays, field.size);
  payload.set(distances, field.size + rays.length);
  payload.set(filter, field.size + rays.length + distances.length);
  return { tag: Tag.rays, flags: shared ? RAYS_FLAGS.one_distance : 0, payload };
}

/** The given columns end to end, as float64. Every platform that runs JavaScript games is little-endian. */
function joined(rows: number, columns: Column[]): Uint8Array {
  const numbers = new Float64Array(columns.reduce((sum, [, values]) => sum + (values?.length ?? 0), 0));
  let at = 0;
  for (const [name, values, width] of columns) {
    if (values === undefined) continue;
    if (values.length !== rows * width || typeof values[0] === "object") {
      throw invalidInput(name, `give one flat array of ${rows * width} numbers: ${width} for each of ${rows} rows`);
    }
    numbers.set(values, at);
    at += values.length;
  }
  return new Uint8Array(numbers.buffer);
}
