/** The colliders, each with a slot in a texture that the shaders read. A move writes numbers and touches no geometry. */

import type { SurveyedCollider } from "hitpoint-client";
import { Box3, DataTexture, FloatType, Matrix4, Quaternion, RGBAFormat, Vector3 } from "three";
import type { Pose } from "../level/survey";
import type { Likeness } from "./likeness";

export const TEXELS_A_SLOT = 4;
export const SLOTS_A_ROW = 512;
const NUMBERS_A_SLOT = 4 * TEXELS_A_SLOT;

// A surface with more is probably the ground, and is drawn darker so that what stands on it stands out.
const FEW_VERTICES = 64;

export const Flag = { present: 1, enabled: 2, touching: 4, picked: 8, surface: 16, untold: 32 };

export interface Body extends Pose {
  slot: number;
  actor: string;
  order: number;
  isStatic: boolean;
  flags: number;
  likeness: Likeness;
  /** As it was told, for tiles and heightfields, whose cells may be edited later. */
  grid?: SurveyedCollider;
}

const scratch = new Vector3();

export class Table {
  /** By label. A body's `position` is that of its figure's centre. */
  readonly bodies = new Map<number, Body>();
  readonly bySlot: (Body | undefined)[] = [];
  /** The GPU has only 32 bits, so it is given positions from here. */
  readonly origin = new Vector3();
  readonly uniform = { value: textureOf(new Float32Array(SLOTS_A_ROW * NUMBERS_A_SLOT)) };
  private readonly free: number[] = [];

  add(collider: SurveyedCollider, likeness: Likeness): Body {
    const { actor, order, enabled, shape } = collider;
    const surface = (shape.type === "mesh" || shape.type === "heightfield") && likeness.figure.size > FEW_VERTICES;
    const flags = Flag.present | (enabled ? Flag.enabled : 0) | (surface ? Flag.surface : 0);
    const slot = this.free.pop() ?? this.bySlot.length;
    const pose = { position: new Vector3(), rotation: new Quaternion(), scale: 1 };
    const grid = shape.type === "tiles" || shape.type === "heightfield" ? collider : undefined;
    const body = { slot, actor, order, isStatic: collider.static, flags, likeness, grid, ...pose };
    if (slot * NUMBERS_A_SLOT >= this.numbers.length) this.grow();
    this.bodies.set(collider.label, body);
    this.bySlot[slot] = body;
    return body;
  }

  remove(label: number): Body | undefined {
    const body = this.bodies.get(label);
    if (!body) return;
    this.flag(body, Flag.present, false);
    this.bodies.delete(label);
    this.bySlot[body.slot] = undefined;
    this.free.push(body.slot);
    return body;
  }

  place(label: number, { position, rotation, scale }: Pose) {
    const body = this.bodies.get(label);
    if (!body) return;
    body.position.copy(body.likeness.centre).multiplyScalar(scale).applyQuaternion(rotation).add(position);
    body.rotation.copy(rotation);
    body.scale = scale;
    this.write(body);
  }

  flag(body: Body, flag: number, on: boolean) {
    const flags = on ? body.flags | flag : body.flags & ~flag;
    if (flags === body.flags) return;
    body.flags = flags;
    this.write(body);
  }

  moveOrigin(origin: Vector3) {
    this.origin.copy(origin);
    for (const body of this.bodies.values()) this.write(body);
  }

  private get numbers() {
    return this.uniform.value.image.data as Float32Array;
  }

  private write({ slot, position, rotation, scale, likeness, order, flags }: Body) {
    const { numbers } = this;
    const start = slot * NUMBERS_A_SLOT;
    scratch.subVectors(position, this.origin).toArray(numbers, start);
    numbers[start + 3] = likeness.reach * scale;
    rotation.toArray(numbers, start + 4);
    scratch
      .copy(likeness.size)
      .multiplyScalar(scale)
      .toArray(numbers, start + 8);
    numbers[start + 11] = likeness.stretch * scale;
    numbers[start + 12] = order;
    numbers[start + 13] = flags;
    this.uniform.value.needsUpdate = true;
  }

  private grow() {
    const numbers = new Float32Array(2 * this.numbers.length);
    numbers.set(this.numbers);
    this.uniform.value.dispose();
    this.uniform.value = textureOf(numbers);
  }
}

export function boundsOf(bodies: Iterable<Body>): Box3 {
  const [all, own, matrix] = [new Box3(), new Box3(), new Matrix4()];
  for (const { position, rotation, scale, likeness } of bodies) {
    own.min.copy(likeness.half).negate();
    own.max.copy(likeness.half);
    all.union(own.applyMatrix4(matrix.compose(position, rotation, scratch.setScalar(scale))));
  }
  return all;
}

function textureOf(numbers: Float32Array): DataTexture {
  const rows = numbers.length / (SLOTS_A_ROW * NUMBERS_A_SLOT);
  const texture = new DataTexture(numbers, SLOTS_A_ROW * TEXELS_A_SLOT, rows, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}
