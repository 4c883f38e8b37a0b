/** The sections that carry inputs, states, and what a controller adds to a pose. */

import type { Pressed } from "../commands.js";
import type { Pose, State } from "../protocol.generated.js";
import {
  type Dimensions,
  numbersAt,
  padded,
  readInteger,
  rotationAt,
  type Section,
  Tag,
  viewOf,
  writeInteger,
} from "./layout.js";
import { DETAILS, DETAILS_FLAGS, INPUT, INPUT_FLAGS, STATE, STATE_FLAGS } from "./layouts.generated.js";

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
export function packInput(
  actor: string,
  pressed: Pressed & { n?: number },
  dimensions: Dimensions,
): Section | undefined {
  const { n, direction, yaw, jump, drop, stance } = pressed;
  const [id, name] = [bytesOf(actor), bytesOf(stance ?? undefined)];
  for (const field in pressed)
    if (!PACKED.has(field) && pressed[field as keyof Pressed] !== undefined) return undefined;
  const hasNumbers = Number.isSafeInteger(n ?? 0) && (n ?? 0) >= 0 && Number.isFinite(yaw ?? 0);
  if (!(id && name && hasNumbers && isFlag(jump) && isFlag(drop))) return undefined;
  if (direction && direction.length !== dimensions) return undefined;
  const at = INPUT[dimensions];
  const start = at.size;
  writeInteger(scratchView, at.n, n ?? NEXT_N);
  for (let axis = 0; axis < dimensions; axis++) {
    if (direction && !Number.isFinite(direction[axis])) return undefined;
    scratchView.setFloat64(at.direction + 8 * axis, direction?.[axis] ?? 0, true);
  }
  scratchView.setFloat64(at.yaw, yaw ?? 0, true);
  scratchView.setUint16(at.actor_length, id.length, true);
  scratch.set(id, start);
  scratch.set(name, start + id.length);
  const keys = (jump ? INPUT_FLAGS.jump : 0) | (drop ? INPUT_FLAGS.drop : 0);
  const flags = keys | (typeof yaw === "number" ? INPUT_FLAGS.yaw : 0) | (direction ? INPUT_FLAGS.direction : 0);
  return { tag: Tag.input, flags, payload: scratch.slice(0, start + id.length + name.length) };
}

export function readState(payload: Uint8Array, dimensions: Dimensions): State {
  const field = STATE[dimensions];
  const start = payload.length - field.size;
  const [actor, stance, ground, collider, part] = JSON.parse(decoder.decode(payload.subarray(0, start)));
  const view = viewOf(payload.subarray(start));
  const vector = (at: number) => numbersAt(view, at, dimensions);
  const flags = view.getUint16(field.flags, true);
  return {
    actor,
    n: readInteger(view, field.n),
    position: vector(field.position),
    rotation: rotationAt(view, field.rotation, dimensions),
    scale: view.getFloat64(field.scale, true),
    velocity: vector(field.velocity),
    ground: ground === undefined ? null : { actor: ground, collider, normal: vector(field.normal), ...part },
    stance,
    momentum: vector(field.momentum),
    coyote_ticks: view.getUint16(field.coyote_ticks, true),
    jumping: Boolean(flags & STATE_FLAGS.jumping),
    teleported: Boolean(flags & STATE_FLAGS.teleported),
    queued: view.getUint32(field.queued, true),
  };
}

/** Adds to `found` the fields that each actor's pose gains, by its id. */
export function readDetails(
  payload: Uint8Array,
  dimensions: Dimensions,
  names: ReadonlyMap<number, string>,
  found: Map<string | undefined, Partial<Pose>>,
): void {
  const [view, field] = [viewOf(payload), DETAILS[dimensions]];
  for (let at = 0; at < payload.length; ) {
    const [flags, length] = [view.getUint32(at + field.flags, true), view.getUint32(at + field.stance_length, true)];
    const fields: Partial<Pose> = {};
    found.set(names.get(readInteger(view, at + field.actor)), fields);
    at += field.size;
    if (flags & DETAILS_FLAGS.controlled) {
      fields.velocity = numbersAt(view, at, dimensions);
      at += 8 * dimensions;
    }
    if (length > 0) fields.stance = decoder.decode(payload.subarray(at, at + length));
    if (flags & DETAILS_FLAGS.teleported) fields.teleported = true;
    if (flags & DETAILS_FLAGS.caught_up) fields.caught_up = true;
    at += padded(length);
  }
}
