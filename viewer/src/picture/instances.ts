/** All the colliders that share a unit figure. Each frame draws those in view, and small ones with fewer triangles. */

import {
  DynamicDrawUsage,
  Float32BufferAttribute,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
} from "three";
import type { Figure } from "./figures";
import type { Lens } from "./lens";
import { DOT_PIXELS, type Materials } from "./materials";
import { partsOf, replaceParts } from "./parts";
import type { Body } from "./table";

/** Up to this reach on screen, a coarse outline is within half a pixel of a fine one. */
const COARSE_PIXELS = 9;

export class Instances extends Group {
  readonly bodies = new Set<Body>();
  private readonly fine: Draw;
  private readonly coarse: Draw;

  constructor(
    figure: Figure,
    private readonly materials: Materials,
  ) {
    super();
    this.fine = new Draw(figure, materials);
    this.coarse = new Draw(figure.coarse ?? figure, materials);
    this.add(this.fine, this.coarse);
  }

  refresh(lens: Lens) {
    const [fine, coarse]: number[][] = [[], []];
    let hasGlass = false;
    for (const body of this.bodies) {
      const { slot, position, likeness, scale } = body;
      hasGlass ||= this.materials.isGlass(body);
      const pixels = lens.pixelsOf(position, scale * likeness.reach);
      if (pixels > COARSE_PIXELS) fine.push(slot);
      else if (pixels > 0.98 * DOT_PIXELS) coarse.push(slot);
    }
    this.fine.show(fine, hasGlass);
    this.coarse.show(coarse, hasGlass);
  }
}

class Draw extends Group {
  private slots = new InstancedBufferAttribute(new Float32Array(), 1);
  private geometries: InstancedBufferGeometry[] = [];

  constructor(
    private readonly figure: Figure,
    private readonly materials: Materials,
  ) {
    super();
  }

  show(slots: number[], hasGlass: boolean) {
    if (slots.length > this.slots.count) this.makeRoom(2 * slots.length);
    this.slots.set(slots).needsUpdate = true;
    for (const geometry of this.geometries) geometry.instanceCount = slots.length;
    for (const part of this.children) part.visible = slots.length > 0 && (hasGlass || part.name !== "glass");
  }

  private makeRoom(count: number) {
    const { figure } = this;
    const position = new Float32BufferAttribute(figure.vertices, 3);
    this.slots = new InstancedBufferAttribute(new Float32Array(count), 1).setUsage(DynamicDrawUsage);
    this.geometries = [figure.faces, figure.edges].map((indexes) =>
      new InstancedBufferGeometry()
        .setAttribute("position", position)
        .setAttribute("slot", this.slots)
        .setIndex(indexes),
    );
    replaceParts(this, partsOf(this.geometries, this.materials, figure.round));
  }
}
