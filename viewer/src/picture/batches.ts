/** Gathers the colliders' figures into few draw calls: instances of each unit figure, and the rest merged in chunks. */

import { BufferAttribute, BufferGeometry, Float32BufferAttribute, Group, Uint32BufferAttribute } from "three";
import type { Figure } from "./figures";
import { Instances } from "./instances";
import type { Lens } from "./lens";
import type { Materials } from "./materials";
import { dotsOf, partsOf, replaceParts } from "./parts";
import type { Body } from "./table";

// A spawn or a removal rebuilds one chunk, so this bounds its cost.
const VERTICES_A_CHUNK = 20_000;

class Chunk extends Group {
  readonly bodies = new Set<Body>();
  vertices = 0;
}

export class Batches extends Group {
  private readonly instanced = new Map<Figure, Instances>();
  private readonly chunks: Chunk[] = [];
  private readonly homes = new Map<Body, Chunk>();
  private readonly changed = new Set<Chunk>();
  private readonly dots = new Chunk();

  constructor(private readonly materials: Materials) {
    super();
    this.add(this.dots);
  }

  admit(body: Body) {
    const { figure, shared } = body.likeness;
    if (shared) {
      this.instancesOf(figure).bodies.add(body);
      return;
    }
    const chunk = this.chunkFor(figure);
    chunk.bodies.add(body);
    chunk.vertices += figure.size;
    this.homes.set(body, chunk);
    this.changed.add(chunk);
  }

  dismiss(body: Body) {
    const { figure } = body.likeness;
    this.instanced.get(figure)?.bodies.delete(body);
    const chunk = this.homes.get(body);
    if (!chunk) return;
    chunk.bodies.delete(body);
    chunk.vertices -= figure.size;
    this.homes.delete(body);
    this.changed.add(chunk);
  }

  /** `slots` is how many the table has ever used. */
  refresh(lens: Lens, slots: number) {
    for (const instances of this.instanced.values()) instances.refresh(lens);
    for (const chunk of this.changed) replaceParts(chunk, partsOf(merged(chunk), this.materials));
    this.changed.clear();
    if (slots === this.dots.vertices) return;
    const geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(3 * slots, 3))
      .setAttribute("slot", new Float32BufferAttribute([...Array(slots).keys()], 1));
    replaceParts(this.dots, dotsOf(geometry, this.materials));
    this.dots.vertices = slots;
  }

  private instancesOf(figure: Figure): Instances {
    const instances = this.instanced.get(figure) ?? new Instances(figure, this.materials);
    if (!instances.parent) this.add(instances).instanced.set(figure, instances);
    return instances;
  }

  private chunkFor(figure: Figure): Chunk {
    const fits = ({ vertices }: Chunk) => !vertices || vertices + figure.size <= VERTICES_A_CHUNK;
    const chunk = this.chunks.find(fits) ?? new Chunk();
    if (!chunk.parent) this.add(chunk).chunks.push(chunk);
    return chunk;
  }
}

/** Its faces and its edges. */
function merged(chunk: Chunk): BufferGeometry[] {
  const [vertices, slots] = [new Float32Array(3 * chunk.vertices), new Float32Array(chunk.vertices)];
  const [faces, edges]: number[][] = [[], []];
  let start = 0;
  for (const { slot, likeness } of chunk.bodies) {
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
