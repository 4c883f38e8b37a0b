/** The packed records that the server sends, as the objects that a JSON stream has. */

import type { Event, Hit, Pose, Side } from "../protocol.generated.js";
import { readInteger, viewOf } from "./layout.js";

const EVENT_TYPES = ["enter", "stay", "exit"] as const;
const EXIT_REASONS = [undefined, "removed", "disabled", "filtered", "separated", "occluded"] as const;
const NO_VALUE = -(2 ** 63);

/** Reads the fields of records in their order. All but the first few bytes of an event are 8 wide. */
class Cursor {
  readonly #view: DataView;
  #at = 0;

  constructor(payload: Uint8Array) {
    this.#view = viewOf(payload);
  }

  get more(): boolean {
    return this.#at < this.#view.byteLength;
  }

  skip(bytes: number): this {
    this.#at += bytes;
    return this;
  }

  byte(): number {
    return this.#view.getUint8(this.#at++);
  }

  integer(): number {
    this.#at += 8;
    return readInteger(this.#view, this.#at - 8);
  }

  number(): number {
    this.#at += 8;
    return this.#view.getFloat64(this.#at - 8, true);
  }

  vector(length: number): number[] {
    const [x, y] = [this.number(), this.number()];
    return length === 2 ? [x, y] : length === 3 ? [x, y, this.number()] : [x, y, this.number(), this.number()];
  }
}

function told<Entry>(table: ReadonlyMap<number, Entry>, key: number): Entry {
  const entry = table.get(key);
  if (entry === undefined) throw new RangeError(`${key} was used before it was named`);
  return entry;
}

export function readIntegers(payload: Uint8Array): number[] {
  const integers = [];
  for (const cursor = new Cursor(payload); cursor.more; ) integers.push(cursor.integer());
  return integers;
}

export function readEvents(payload: Uint8Array, dimensions: number, labels: ReadonlyMap<number, Side>): Event[] {
  const events: Event[] = [];
  for (const cursor = new Cursor(payload); cursor.more; ) {
    const type = EVENT_TYPES[cursor.byte()];
    const reason = EXIT_REASONS[cursor.byte()];
    cursor.skip(6 + 4 * 8); // The channels' orders and four handles say nothing that the labels don't.
    const a = told(labels, cursor.integer());
    const b = told(labels, cursor.integer());
    const event: Event = {
      type,
      a: type === "stay" ? withoutData(a) : a,
      b: type === "stay" ? withoutData(b) : b,
      point: cursor.vector(dimensions),
      normal: cursor.vector(dimensions),
      depth: cursor.number(),
    };
    const fraction = cursor.number();
    if (reason) event.reason = reason;
    if (!Number.isNaN(fraction)) event.fraction = fraction;
    events.push(event);
  }
  return events;
}

function withoutData({ actor, collider, channel, cell, triangle, value }: Side): Side {
  if (!cell && triangle === undefined) return { actor, collider, channel };
  const part = cell ? { cell } : { triangle };
  return value === undefined ? { actor, collider, channel, ...part } : { actor, collider, channel, ...part, value };
}

export function readPoses(payload: Uint8Array, dimensions: number, names: ReadonlyMap<number, string>): Pose[] {
  const poses: Pose[] = [];
  for (const cursor = new Cursor(payload); cursor.more; ) {
    poses.push({
      actor: told(names, cursor.integer()),
      position: cursor.vector(dimensions),
      rotation: dimensions === 2 ? cursor.number() : cursor.vector(4),
      scale: cursor.number(),
    });
  }
  return poses;
}

export function readRayHits(
  payload: Uint8Array,
  dimensions: number,
  labels: ReadonlyMap<number, Side>,
): (Hit | undefined)[] {
  const hits: (Hit | undefined)[] = [];
  for (const cursor = new Cursor(payload); cursor.more; cursor.skip(7)) {
    const distance = cursor.number();
    const label = cursor.skip(2 * 8).integer();
    const where = { point: cursor.vector(dimensions), normal: cursor.vector(dimensions), distance };
    const inside = cursor.byte() ? { started_inside: true } : undefined;
    hits.push(distance === Infinity ? undefined : Object.assign(where, told(labels, label), inside));
  }
  return hits;
}

/** Adds to each hit its `cell` or `triangle`, and its `value`. */
export function readRayParts(payload: Uint8Array, hits: (Hit | undefined)[]): void {
  const view = viewOf(payload);
  for (const [ray, hit] of hits.entries()) {
    const [column, row] = [view.getInt32(16 * ray, true), view.getInt32(16 * ray + 4, true)];
    if (!hit || column < 0) continue;
    const value = readInteger(view, 16 * ray + 8);
    Object.assign(hit, row < 0 ? { triangle: column } : { cell: [column, row] }, value === NO_VALUE ? {} : { value });
  }
}
