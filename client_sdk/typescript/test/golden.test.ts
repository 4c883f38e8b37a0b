/** The frames in protocol/spec/golden, which every client has to agree with. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Pressed } from "../src/commands.js";
import { packMoves, packRays } from "../src/frames/columns.js";
import { packInput } from "../src/frames/controllers.js";
import { type Dimensions, type Section, Tag, writeBatch } from "../src/frames/layout.js";
import { Decoder, type Message } from "../src/stream/decoder.js";
import { tickOf } from "../src/tick.js";

type Rows = (number | number[])[];

interface Given {
  moves?: { handles: number[]; positions?: Rows; rotations?: Rows; colliders?: boolean };
  rays?: { origins: Rows; directions: Rows; max_distances: number[] };
  input?: Pressed & { actor: string };
  command?: object;
}

const golden = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../../protocol/spec/golden/${name}.json`, import.meta.url), "utf8"));

/** What a game is given of it, with null for a ray that missed. */
function seen(message: Message): unknown {
  return JSON.parse(JSON.stringify(message.type === "tick" ? { ...tickOf(message), ack: message.ack } : message));
}

function packed({ moves, rays, input, command }: Given, dimensions: Dimensions): Section {
  if (moves) {
    const handles = { values: moves.handles, epoch: "", ofColliders: moves.colliders ?? false };
    const columns = { positions: moves.positions?.flat(), rotations: moves.rotations?.flat() };
    return packMoves(handles, { ...moves, ...columns }, dimensions);
  }
  if (rays) {
    const reach = rays.max_distances.length === 1 ? rays.max_distances[0] : rays.max_distances;
    return packRays(rays.origins.flat(), rays.directions.flat(), reach, "{}", dimensions);
  }
  if (!input) return { tag: Tag.commands, flags: 0, payload: Buffer.from(JSON.stringify([command])) };
  const { actor, ...pressed } = input;
  return packInput(actor, pressed, dimensions) as Section;
}

for (const { name, frames, messages } of golden("streams")) {
  test(`it decodes the golden frames of ${name}`, () => {
    const decoder = new Decoder();
    const decoded = frames.flatMap((hex: string) => decoder.read(new Uint8Array(Buffer.from(hex, "hex")).buffer) ?? []);
    assert.deepEqual(decoded.map(seen), messages.map(seen));
  });
}

for (const { name, dimensions, seq, reply, sections, frame } of golden("batches")) {
  test(`it writes the golden frame of ${name}`, () => {
    const all = sections.map((section: Given) => packed(section, dimensions));
    assert.equal(Buffer.from(writeBatch(seq, dimensions, all, reply)).toString("hex"), frame);
  });
}
