/** The sections that carry inputs, states, and what a controller adds to a pose. */

import type { Pressed } from "../commands.js";
import type { Pose, State } from "../protocol.generated.js";
import { readInteger, type Section, Tag, viewOf, writeInteger } from "./layout.js";

const [JUMP, DROP, YAW, DIRECTION] = [1, 2, 4, 8];
const [JUMPING, TELEPORTED, CAUGHT_UP, CONTROLLED] = [1, 2, 4, 8];
const NEXT_N = -1;

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** Room for any input. A view of each small array would cost more than the copy out of here does. */
const scratch = new Uint8Array(4096);
const scratchView = viewOf(scratch);

const PACKED = new Set(["n", "direction", "yaw", "jump", "drop", "stance"]);
const MOST_REMEMBERED = 1024;
const encoded = new Map<unknown, Uint8Array>([[undefined, new Uint8Array()]]);

const isFlag = (flag: unknown) => flag === undefined || typeof flag === "boolean";

/** The same few ids and stances are sent in every tick. It gives nothing for what isn't short, whole text. */
function bytesOf(text: unknown): Uint8Array | undefined {
  const known = encoded.get(text);
  if (known || typeof text !== "string" || !/^[^\p{Surrogate}]{1,256}$/u.test(text)) return known;
  const bytes = encoder.encode(text);
  if (encoded.size < MOST_REMEMBERED) encoded.set(text, bytes);
  return bytes;
}

/** Gives nothing for an input that only JSON carries, or that is in any doubt: the server has the words for that. */
export function packInput(actor: string, pressed: Pressed & { n?: number }, dimensions: number): Section | undefined {
  const { n, direction, yaw, jump, drop, stance } = pressed;
  const [id, name] = [bytesOf(actor), bytesOf(stance ?? undefined)];
  for (const field in pressed)
    if (!PACKED.has(field) && pressed[field as keyof Pressed] !== undefined) return undefined;
  const hasNumbers = Number.isSafeInteger(n ?? 0) && (n ?? 0) >= 0 && Number.isFinite(yaw ?? 0);
  if (!(id && name && hasNumbers && isFlag(jump) && isFlag(drop))) return undefined;
  if (direction && direction.length !== dimensions) return undefined;
  const start = 8 * (dimensions + 2) + 2;
  writeInteger(scratchView, 0, n ?? NEXT_N);
  for (let axis = 0; axis < dimensions; axis++) {
    if (direction && !Number.isFinite(direction[axis])) return undefined;
    scratchView.setFloat64(8 + 8 * axis, direction?.[axis] ?? 0, true);
  }
  scratchView.setFloat64(start - 10, yaw ?? 0, true);
  scratchView.setUint16(start - 2, id.length, true);
  scratch.set(id, start);
  scratch.set(name, start + id.length);
  const keys = (jump ? JUMP : 0) | (drop ? DROP : 0);
  const flags = keys | (typeof yaw === "number" ? YAW : 0) | (direction ? DIRECTION : 0);
  return { tag: Tag.input, flags, payload: scratch.slice(0, start + id.length + name.length) };
}

export function numbersAt(view: DataView, at: number, count: number): number[] {
  const numbers = [];
  for (let index = 0; index < count; index++) numbers.push(view.getFloat64(at + 8 * index, true));
  return numbers;
}

export function readState(payload: Uint8Array, dimensions: number): State {
  const turns = dimensions === 2 ? 1 : 4;
  const start = payload.length - 8 * (4 * dimensions + turns + 3);
  const [actor, stance, ground, collider, part] = JSON.parse(decoder.decode(payload.subarray(0, start)));
  const view = viewOf(payload);
  const vector = (index: number) => numbersAt(view, start + 8 + 8 * index * dimensions, dimensions);
  const rotation = numbersAt(view, start + 8 + 32 * dimensions, turns);
  const flags = view.getUint16(payload.length - 2, true);
  return {
    actor,
    n: readInteger(view, start),
    position: vector(0),
    rotation: dimensions === 2 ? rotation[0] : rotation,
    scale: view.getFloat64(payload.length - 16, true),
    velocity: vector(1),
    ground: ground === undefined ? null : { actor: ground, collider, normal: vector(3), ...part },
    stance,
    momentum: vector(2),
    coyote_ticks: view.getUint16(payload.length - 4, true),
    jumping: Boolean(flags & JUMPING),
    teleported: Boolean(flags & TELEPORTED),
    queued: view.getUint32(payload.length - 8, true),
  };
}

/** Adds to `found` the fields that each actor's pose gains, by its id. */
export function readDetails(
  payload: Uint8Array,
  dimensions: number,
  names: ReadonlyMap<number, string>,
  found: Map<string | undefined, Partial<Pose>>,
): void {
  const view = viewOf(payload);
  for (let at = 0; at < payload.length; ) {
    const [flags, length] = [view.getUint32(at + 8, true), view.getUint32(at + 12, true)];
    const fields: Partial<Pose> = {};
    found.set(names.get(readInteger(view, at)), fields);
    at += 16;
    if (flags & CONTROLLED) {
      fields.velocity = numbersAt(view, at, dimensions);
      at += 8 * dimensions;
    }
    if (length > 0) fields.stance = decoder.decode(payload.subarray(at, at + length));
    if (flags & TELEPORTED) fields.teleported = true;
    if (flags & CAUGHT_UP) fields.caught_up = true;
    at += Math.ceil(length / 8) * 8;
  }
}
