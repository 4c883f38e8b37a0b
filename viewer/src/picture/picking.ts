/** Finds what is under the pointer by drawing slot numbers there, so that it is exactly what the eye sees. */

import { type Scene, type WebGLRenderer, WebGLRenderTarget } from "three";
import type { Lens } from "./lens";
import { type Materials, Purpose } from "./materials";

// A line or a point can't be hit exactly.
const REACH = 6;
const SIDE = 2 * REACH + 1;

export function slotAt(x: number, y: number, renderer: WebGLRenderer, scene: Scene, lens: Lens, materials: Materials) {
  const target = new WebGLRenderTarget(SIDE, SIDE);
  const pixels = new Uint8Array(4 * SIDE * SIDE);
  lens.camera.setViewOffset(lens.width, lens.height, x - REACH, y - REACH, SIDE, SIDE);
  materials.uniforms.pixels.value = SIDE;
  renderer.setRenderTarget(target);
  let slot: number | undefined;
  for (const purpose of [Purpose.pickSolids, Purpose.pickAny]) {
    materials.setPurpose(purpose);
    renderer.render(scene, lens.camera);
    renderer.readRenderTargetPixels(target, 0, 0, SIDE, SIDE, pixels);
    slot ??= nearestSlot(pixels);
  }
  materials.setPurpose(Purpose.show);
  renderer.setRenderTarget(null);
  lens.camera.clearViewOffset();
  target.dispose();
  return slot;
}

function nearestSlot(pixels: Uint8Array): number | undefined {
  let nearest: { slot?: number; distance: number } = { distance: Infinity };
  for (let index = 0; index < SIDE * SIDE; index++) {
    const id = pixels[4 * index] | (pixels[4 * index + 1] << 8) | (pixels[4 * index + 2] << 16);
    const distance = Math.hypot((index % SIDE) - REACH, Math.floor(index / SIDE) - REACH);
    if (id && distance < nearest.distance) nearest = { slot: id - 1, distance };
  }
  return nearest.slot;
}
