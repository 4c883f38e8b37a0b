/** How each type of shape is drawn. */

import type { Shape } from "hitpoint-client";
import { Box3, Vector3 } from "three";
import type { Dimensions } from "../level/survey";
import { type Figure, UNIT } from "./figures";
import { traceHeightfield, traceHull, traceMesh, tracePolygon, tracePolyline, traceTiles } from "./tracing";

export interface Likeness {
  figure: Figure;
  /** The figure is one of `UNIT`. */
  shared: boolean;
  /** Multiplies the figure's vertices. */
  size: Vector3;
  /** Then moves each half of the figure outward along y, which makes a capsule of a ball. */
  stretch: number;
  /** Where the figure's origin lies in the collider's frame. */
  centre: Vector3;
  /** Half the extents of its bounds. */
  half: Vector3;
  /** From its centre to its furthest point, or a little more. */
  reach: number;
}

export function likenessOf(shape: Shape, dimensions: Dimensions): Likeness {
  const flat = dimensions === 2;
  const rounded = (radius: number, stretch = 0) =>
    unit(flat ? UNIT.disc : UNIT.ball, new Vector3(radius, radius, flat ? 0 : radius), stretch);
  switch (shape.type) {
    case "point":
      return unit(UNIT.nothing, new Vector3());
    case "segment": {
      const half = vector(shape.end).sub(vector(shape.start)).divideScalar(2);
      return { ...unit(UNIT.diagonal, half), centre: vector(shape.start).add(half) };
    }
    case "circle":
    case "sphere":
      return rounded(shape.radius);
    case "capsule":
      return rounded(shape.radius, shape.height / 2 - shape.radius);
    case "box":
      return unit(flat ? UNIT.square : UNIT.cube, vector(shape.size).divideScalar(2));
    case "cylinder":
      return unit(UNIT.cylinder, new Vector3(shape.radius, shape.height / 2, shape.radius));
    case "polygon":
      return own(tracePolygon(shape.points));
    case "polyline":
      return own(tracePolyline(shape.points));
    case "tiles":
      return own(traceTiles(shape.rows, shape.cell_size));
    case "hull":
      return own(traceHull(shape.points));
    case "mesh":
      return own(traceMesh(shape.vertices, shape.triangles));
    case "heightfield":
      return own(traceHeightfield(shape.heights, shape.cell_size));
  }
}

export function vector([x, y, z = 0]: readonly number[]): Vector3 {
  return new Vector3(x, y, z);
}

function unit(figure: Figure, size: Vector3, stretch = 0): Likeness {
  const half = new Vector3(Math.abs(size.x), Math.abs(size.y) + stretch, Math.abs(size.z));
  const reach = figure === UNIT.disc || figure === UNIT.ball ? half.y : half.length();
  return { figure, shared: true, size, stretch, centre: new Vector3(), half, reach };
}

/** Centres the figure while its numbers still have 64 bits. */
function own(figure: Figure): Likeness {
  const bounds = new Box3().setFromArray(figure.vertices);
  const centre = bounds.getCenter(new Vector3());
  for (let index = 0; index < figure.vertices.length; index++) figure.vertices[index] -= centre.getComponent(index % 3);
  const half = bounds.getSize(new Vector3()).divideScalar(2);
  return { figure, shared: false, size: new Vector3(1, 1, 1), stretch: 0, centre, half, reach: half.length() };
}
