/** What every binary frame shares: a header, then sections, each padded to a multiple of 8 bytes. */

import { ALIGNMENT, BATCH_FLAGS, HEADER, Kind, MAGIC, SECTION, Tag, TICK_FLAGS, VERSION } from "./layouts.generated.js";

export { Kind, Tag };

export type Dimensions = 2 | 3;

export interface Section {
  tag: number;
  flags: number;
  payload: Uint8Array;
}

export interface Frame {
  kind: number;
  dimensions: Dimensions;
  /** Another part of this tick follows. */
  more: boolean;
  /** A batch's or a reply's `seq`, or a tick's number. */
  number: number;
  sections: Section[];
}

/** These are the same in 2D and 3D. */
const [header, section] = [HEADER[2], SECTION[2]];

export const padded = (length: number) => Math.ceil(length / ALIGNMENT) * ALIGNMENT;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Handles, labels and tick numbers are all below 2^53, so none needs a BigInt. */
export function readInteger(view: DataView, at: number): number {
  return view.getInt32(at + 4, true) * 2 ** 32 + view.getUint32(at, true);
}

export function writeInteger(view: DataView, at: number, value: number): void {
  view.setUint32(at, value >>> 0, true);
  view.setInt32(at + 4, Math.floor(value / 2 ** 32), true);
}

export function numbersAt(view: DataView, at: number, count: number): number[] {
  const numbers = new Array<number>(count);
  for (let index = 0; index < count; index++) numbers[index] = view.getFloat64(at + 8 * index, true);
  return numbers;
}

export function rotationAt(view: DataView, at: number, dimensions: Dimensions): number | number[] {
  return dimensions === 2 ? view.getFloat64(at, true) : numbersAt(view, at, 4);
}

export function writeBatch(
  seq: number,
  dimensions: number,
  sections: Section[],
  reply = true,
): Uint8Array<ArrayBuffer> {
  const size = sections.reduce<number>((sum, { payload }) => sum + section.size + padded(payload.length), header.size);
  const bytes = new Uint8Array(size);
  const view = viewOf(bytes);
  view.setUint16(header.magic, MAGIC, true);
  bytes[header.version] = VERSION;
  bytes[header.kind] = Kind.batch;
  bytes[header.dimensions] = dimensions;
  bytes[header.flags] = reply ? 0 : BATCH_FLAGS.no_reply;
  writeInteger(view, header.number, seq);
  let at: number = header.size;
  for (const { tag, flags, payload } of sections) {
    view.setUint16(at + section.tag, tag, true);
    view.setUint16(at + section.flags, flags, true);
    view.setUint32(at + section.length, payload.length, true);
    bytes.set(payload, at + section.size);
    at += section.size + padded(payload.length);
  }
  return bytes;
}

/** Throws if it isn't a whole frame. The payloads are views of `buffer`. */
export function readFrame(buffer: ArrayBuffer): Frame {
  const view = new DataView(buffer);
  const dimensions = view.getUint8(header.dimensions);
  const isOurs = view.getUint16(header.magic, true) === MAGIC && view.getUint8(header.version) === VERSION;
  if (!isOurs || (dimensions !== 2 && dimensions !== 3)) throw new RangeError(`it isn't a frame of version ${VERSION}`);
  const sections: Section[] = [];
  for (let at: number = header.size; at < buffer.byteLength; ) {
    const payload = new Uint8Array(buffer, at + section.size, view.getUint32(at + section.length, true));
    const [tag, flags] = [view.getUint16(at + section.tag, true), view.getUint16(at + section.flags, true)];
    sections.push({ tag, flags, payload });
    at += section.size + padded(payload.length);
  }
  const more = Boolean(view.getUint8(header.flags) & TICK_FLAGS.more);
  return { kind: view.getUint8(header.kind), dimensions, more, number: readInteger(view, header.number), sections };
}
