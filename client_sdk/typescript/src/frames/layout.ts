/** What every binary frame shares: a 16-byte header, then sections, each padded to a multiple of 8 bytes. */

const MAGIC = 0x5048; // "HP"
const VERSION = 1;
const HEADER_BYTES = 16;
const SECTION_BYTES = 8;
const MORE = 1;

export const Kind = { batch: 1, tick: 2, reply: 3 } as const;
export const Tag = {
  commands: 1,
  moves: 2,
  rays: 3,
  input: 4,
  fields: 16,
  forget: 17,
  labels: 18,
  events: 19,
  names: 20,
  poses: 21,
  rayHits: 22,
  ack: 23,
  state: 24,
  details: 25,
  rayParts: 26,
} as const;

export interface Section {
  tag: number;
  flags: number;
  payload: Uint8Array;
}

export interface Frame {
  kind: number;
  dimensions: number;
  /** Another part of this tick follows. */
  more: boolean;
  /** A batch's or a reply's `seq`, or a tick's number. */
  number: number;
  sections: Section[];
}

const padded = (length: number) => Math.ceil(length / 8) * 8;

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

export function writeBatch(
  seq: number,
  dimensions: number,
  sections: Section[],
  reply = true,
): Uint8Array<ArrayBuffer> {
  const size = sections.reduce((sum, { payload }) => sum + SECTION_BYTES + padded(payload.length), HEADER_BYTES);
  const bytes = new Uint8Array(size);
  const view = viewOf(bytes);
  view.setUint16(0, MAGIC, true);
  bytes.set([VERSION, Kind.batch, dimensions, reply ? 0 : 1], 2);
  writeInteger(view, 8, seq);
  let at = HEADER_BYTES;
  for (const { tag, flags, payload } of sections) {
    view.setUint16(at, tag, true);
    view.setUint16(at + 2, flags, true);
    view.setUint32(at + 4, payload.length, true);
    bytes.set(payload, at + SECTION_BYTES);
    at += SECTION_BYTES + padded(payload.length);
  }
  return bytes;
}

/** Throws if it isn't a whole frame. The payloads are views of `buffer`. */
export function readFrame(buffer: ArrayBuffer): Frame {
  const view = new DataView(buffer);
  if (view.getUint16(0, true) !== MAGIC || view.getUint8(2) !== VERSION) {
    throw new RangeError(`it isn't a frame of version ${VERSION}`);
  }
  const sections: Section[] = [];
  for (let at = HEADER_BYTES; at < buffer.byteLength; ) {
    const payload = new Uint8Array(buffer, at + SECTION_BYTES, view.getUint32(at + 4, true));
    sections.push({ tag: view.getUint16(at, true), flags: view.getUint16(at + 2, true), payload });
    at += SECTION_BYTES + padded(payload.length);
  }
  const [kind, dimensions, flags] = new Uint8Array(buffer, 3, 3);
  return { kind, dimensions, more: Boolean(flags & MORE), number: readInteger(view, 8), sections };
}
