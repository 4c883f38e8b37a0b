/** Gathers the colliders' figures into few draw calls: instances of each unit figure, and the rest merged in chunks. */

import {
  BufferAttribute,
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  LineSegments,
  Mesh,
  Points,
  Sphere,
  Uint32BufferAttribute,
} from "three";
import type { Figure } from "./figures";
import type { Materials } from "./materials";
import type { Body } from "./table";

// A spawn or a removal rebuilds one chunk, so this bounds its cost.
const VERTICES_A_CHUNK = 20_000;

class Batch extends Group {
  readonly bodies = new Set<Body>();
  vertices = 0;

  /** Without a `unit` figure, it is a chunk. */
  constructor(readonly unit?: Figure) {
    super();
  }
}

export class Batches extends Group {
  private readonly instanced = new Map<Figure, Batch>();
  private readonly chunks: Batch[] = [];
  private readonly homes = new Map<Body, Batch>();
  private readonly changed = new Set<Batch>();
  private readonly dots = new Batch();

  constructor(private readonly materials: Materials) {
    super();
    this.add(this.dots);
  }

  admit(body: Body) {
    const { figure, shared } = body.likeness;
    const batch = shared ? this.instancesOf(figure) : this.chunkFor(figure);
    batch.bodies.add(body);
    batch.vertices += figure.size;
    this.homes.set(body, batch);
    this.changed.add(batch);
  }

  dismiss(body: Body) {
    const batch = this.homes.get(body);
    if (!batch) return;
    batch.bodies.delete(body);
    batch.vertices -= body.likeness.figure.size;
    this.homes.delete(body);
    this.changed.add(batch);
  }

  /** `slots` is how many the table has ever used. */
  rebuild(slots: number) {
    for (const batch of this.changed) show(batch, batch.bodies.size ? this.partsOf(batch) : []);
    this.changed.clear();
    if (slots === this.dots.vertices) return;
    const geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(3 * slots, 3))
      .setAttribute("slot", new Float32BufferAttribute([...Array(slots).keys()], 1));
    show(this.dots, [Object.assign(new Points(geometry, this.materials.for("DOTS")), { renderOrder: 2 })]);
    this.dots.vertices = slots;
  }

  private instancesOf(figure: Figure): Batch {
    const batch = this.instanced.get(figure) ?? new Batch(figure);
    if (!batch.parent) this.add(batch).instanced.set(figure, batch);
    return batch;
  }

  private chunkFor(figure: Figure): Batch {
    const fits = ({ vertices }: Batch) => !vertices || vertices + figure.size <= VERTICES_A_CHUNK;
    const batch = this.chunks.find(fits) ?? new Batch();
    if (!batch.parent) this.add(batch).chunks.push(batch);
    return batch;
  }

  private partsOf(batch: Batch): Part[] {
    const [faces, edges] = batch.unit ? instances(batch.unit, batch.bodies) : merged(batch.bodies);
    const { materials } = this;
    return [
      ...(materials.dimensions === 3 ? [new Mesh(faces, materials.for("SOLID", batch.unit?.round))] : []),
      new Mesh(faces, materials.for("GLASS")),
      Object.assign(new LineSegments(edges, materials.for("EDGES")), { renderOrder: 1 }),
    ].filter((part) => part.geometry.index?.count);
  }
}

type Part = Mesh | LineSegments | Points;

function show(batch: Batch, parts: Part[]) {
  for (const old of batch.children) (old as Part).geometry.dispose();
  batch.clear();
  for (const part of parts) {
    // Only the shader knows where the vertices end up.
    part.frustumCulled = false;
    part.geometry.boundingSphere = new Sphere();
    batch.add(part);
  }
}

function instances(figure: Figure, bodies: Set<Body>): BufferGeometry[] {
  const position = new Float32BufferAttribute(figure.vertices, 3);
  const slots = Float32Array.from(bodies, (body) => body.slot);
  const slot = new InstancedBufferAttribute(slots, 1);
  return [figure.faces, figure.edges].map((indexes) => {
    const geometry = Object.assign(new InstancedBufferGeometry(), { instanceCount: bodies.size });
    return geometry.setAttribute("position", position).setAttribute("slot", slot).setIndex(indexes);
  });
}

function merged(bodies: Set<Body>): BufferGeometry[] {
  const size = [...bodies].reduce((sum, body) => sum + body.likeness.figure.size, 0);
  const [vertices, slots] = [new Float32Array(3 * size), new Float32Array(size)];
  const [faces, edges]: number[][] = [[], []];
  let start = 0;
  for (const { slot, likeness } of bodies) {
    const { figure } = likeness;
    vertices.set(figure.vertices, 3 * start);
    slots.fill(slot, start, start + figure.size);
    for (const index of figure.faces) faces.push(start + index);
    for (const index of figure.edges) edges.push(start + index);
    start += figure.size;
  }
  const [position, slot] = [new BufferAttribute(vertices, 3), new BufferAttribute(slots, 1)];
  return [faces, edges].map((indexes) =>
    new BufferGeometry()
      .setAttribute("position", position)
      .setAttribute("slot", slot)
      .setIndex(new Uint32BufferAttribute(indexes, 1)),
  );
}
