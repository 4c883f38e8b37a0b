/** The packed records that the server sends, as the objects that a JSON stream has. */

import type { Event, Hit, Pose, Side } from "../protocol.generated.js";
import { type Dimensions, numbersAt, readInteger, rotationAt, viewOf } from "./layout.js";
import { EVENT, EVENT_TYPES, EXIT_REASONS, PART, POSE, RAY_HIT } from "./layouts.generated.js";

type Labels = ReadonlyMap<number, Side>;

const NO_VALUE = -(2 ** 63);

function readEach<Item>(payload: Uint8Array, size: number, read: (view: DataView, at: number) => Item): Item[] {
  const view = viewOf(payload);
  const items = [];
  for (let at = 0; at < payload.length; at += size) items.push(read(view, at));
  return items;
}

function told<Entry>(table: ReadonlyMap<number, Entry>, key: number): Entry {
  const entry = table.get(key);
  if (entry === undefined) throw new RangeError(`${key} was used before it was named`);
  return entry;
}

export function readIntegers(payload: Uint8Array): number[] {
  return readEach(payload, 8, readInteger);
}

export function readEvents(payload: Uint8Array, dimensions: Dimensions, labels: Labels): Event[] {
  const field = EVENT[dimensions];
  return readEach(payload, field.size, (view, at) => {
    const type = EVENT_TYPES[view.getUint8(at + field.type)];
    const reason = EXIT_REASONS[view.getUint8(at + field.reason)];
    const a = told(labels, readInteger(view, at + field.label_a));
    const b = told(labels, readInteger(view, at + field.label_b));
    const event: Event = {
      type,
      a: type === "stay" ? withoutData(a) : a,
      b: type === "stay" ? withoutData(b) : b,
      point: numbersAt(view, at + field.point, dimensions),
      normal: numbersAt(view, at + field.normal, dimensions),
      depth: view.getFloat64(at + field.depth, true),
    };
    const fraction = view.getFloat64(at + field.fraction, true);
    if (reason) event.reason = reason;
    if (!Number.isNaN(fraction)) event.fraction = fraction;
    return event;
  });
}

function withoutData({ actor, collider, channel, cell, triangle, value }: Side): Side {
  if (!cell && triangle === undefined) return { actor, collider, channel };
  const part = cell ? { cell } : { triangle };
  return value === undefined ? { actor, collider, channel, ...part } : { actor, collider, channel, ...part, value };
}

export function readPoses(payload: Uint8Array, dimensions: Dimensions, names: ReadonlyMap<number, string>): Pose[] {
  const field = POSE[dimensions];
  return readEach(payload, field.size, (view, at) => ({
    actor: told(names, readInteger(view, at + field.actor)),
    position: numbersAt(view, at + field.position, dimensions),
    rotation: rotationAt(view, at + field.rotation, dimensions),
    scale: view.getFloat64(at + field.scale, true),
  }));
}

export function readRayHits(payload: Uint8Array, dimensions: Dimensions, labels: Labels): (Hit | undefined)[] {
  const field = RAY_HIT[dimensions];
  return readEach(payload, field.size, (view, at) => {
    const distance = view.getFloat64(at + field.distance, true);
    if (distance === Infinity) return undefined;
    const point = numbersAt(view, at + field.point, dimensions);
    const normal = numbersAt(view, at + field.normal, dimensions);
    const inside = view.getUint8(at + field.started_inside) ? { started_inside: true } : undefined;
    return Object.assign({ point, normal, distance }, told(labels, readInteger(view, at + field.label)), inside);
  });
}

/** Adds to each hit its `cell` or `triangle`, and its `value`. */
export function readRayParts(payload: Uint8Array, dimensions: Dimensions, hits: (Hit | undefined)[]): void {
  const [view, field] = [viewOf(payload), PART[dimensions]];
  for (const [ray, hit] of hits.entries()) {
    const at = field.size * ray;
    const [column, row] = [view.getInt32(at + field.column, true), view.getInt32(at + field.row, true)];
    if (!hit || column < 0) continue;
    const value = readInteger(view, at + field.value);
    Object.assign(hit, row < 0 ? { triangle: column } : { cell: [column, row] }, value === NO_VALUE ? {} : { value });
  }
}
