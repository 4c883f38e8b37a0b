/** The objects that draw one set of faces and edges. */

import { type BufferGeometry, type Group, LineSegments, Mesh, Points, Sphere } from "three";
import type { Materials } from "./materials";

type Part = Mesh | LineSegments | Points;

export function partsOf([faces, edges]: BufferGeometry[], materials: Materials, round = false): Part[] {
  return [
    ...(materials.dimensions === 3 ? [new Mesh(faces, materials.for("SOLID", round))] : []),
    Object.assign(new Mesh(faces, materials.for("GLASS")), { name: "glass" }),
    Object.assign(new LineSegments(edges, materials.for("EDGES")), { renderOrder: 1 }),
  ].filter((part) => part.geometry.index?.count);
}

export function dotsOf(geometry: BufferGeometry, materials: Materials): Part[] {
  return [Object.assign(new Points(geometry, materials.for("DOTS")), { renderOrder: 2 })];
}

export function replaceParts(group: Group, parts: Part[]) {
  for (const old of group.children) (old as Part).geometry.dispose();
  group.clear();
  for (const part of parts) {
    // Only the shader knows where the vertices end up.
    part.frustumCulled = false;
    part.geometry.boundingSphere = new Sphere();
    group.add(part);
  }
}
