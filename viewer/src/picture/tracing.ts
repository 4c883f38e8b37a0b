/** Figures for the shapes that are given as tables of points. */

import { Box3, ShapeUtils, Vector2, Vector3 } from "three";
import { ConvexHull } from "three/addons/math/ConvexHull.js";
import { Figure } from "./figures";

type Table = readonly (readonly number[])[];

// Past this, a surface's edges would hide the surface.
const MOST_OUTLINED_TRIANGLES = 100_000;

export function tracePolygon(points: Table): Figure {
  const figure = new Figure();
  const outline = points.map(([x, y]) => new Vector2(x, y));
  for (const triangle of ShapeUtils.triangulateShape(outline, [])) figure.fill(triangle);
  return figure.loop(figure.add(points));
}

export function tracePolyline(points: Table): Figure {
  const figure = new Figure();
  return figure.line(figure.add(points));
}

/** Fills runs of solid cells, and draws only the edges between a solid cell and an empty one. */
export function traceTiles(rows: Table, [width, height]: readonly number[]): Figure {
  const figure = new Figure();
  const solid = (column: number, row: number) => Boolean(rows[row]?.[column]);
  const corner = (column: number, row: number) => figure.add([[column * width, row * height]])[0];
  for (let row = 0; row <= rows.length; row++) {
    for (const [from, to] of runs(rows[0].length, (column) => solid(column, row)))
      figure.fill([corner(from, row), corner(to, row), corner(to, row + 1), corner(from, row + 1)]);
    for (const [from, to] of runs(rows[0].length, (column) => solid(column, row) !== solid(column, row - 1)))
      figure.line([corner(from, row), corner(to, row)]);
  }
  for (let column = 0; column <= rows[0].length; column++) {
    for (const [from, to] of runs(rows.length, (row) => solid(column, row) !== solid(column - 1, row)))
      figure.line([corner(column, from), corner(column, to)]);
  }
  return figure;
}

function* runs(length: number, holds: (index: number) => boolean): Generator<[number, number]> {
  for (let end = 0; end < length; end++) {
    const start = end;
    while (end < length && holds(end)) end++;
    if (end > start) yield [start, end];
  }
}

export function traceHull(points: Table): Figure {
  const given = points.map(([x, y, z]) => new Vector3(x, y, z));
  // The library needs a volume, and a hull may be flat. So each point becomes a tetrahedron too small to see.
  const speck = 1e-4 * new Box3().setFromPoints(given).getSize(new Vector3()).length();
  if (speck === 0) return tracePolyline(points);
  const nudged = [0, 1, 2].flatMap((axis) => given.map((point) => new Vector3().setComponent(axis, speck).add(point)));
  const figure = new Figure();
  for (const face of new ConvexHull().setFromPoints([...given, ...nudged]).faces) {
    const sides = [face.edge, face.edge.next, face.edge.prev];
    const corners = figure.add(sides.map((side) => side.head().point.toArray()));
    figure.fill(corners);
    sides.forEach((side, index) => {
      if (side.twin.face.normal.dot(face.normal) < 0.9999) figure.line([corners[(index + 2) % 3], corners[index]]);
    });
  }
  return figure;
}

export function traceMesh(vertices: Table, triangles: Table): Figure {
  const figure = new Figure();
  figure.add(vertices);
  for (const [a, b, c] of triangles) {
    figure.faces.push(a, b, c);
    if (triangles.length <= MOST_OUTLINED_TRIANGLES) figure.edges.push(a, b, b, c, c, a);
  }
  return figure;
}

/** Each cell is split as the server splits it, from its first corner to the opposite one. */
export function traceHeightfield(heights: Table, [width, depth]: readonly number[]): Figure {
  const figure = new Figure();
  const rows = heights.map((row, z) => figure.add(row.map((y, x) => [x * width, y, z * depth])));
  for (let z = 1; z < rows.length; z++) {
    const [near, far] = [rows[z - 1], rows[z]];
    for (let x = 1; x < near.length; x++) figure.fill([near[x - 1], near[x], far[x], far[x - 1]]);
  }
  if (2 * figure.size <= MOST_OUTLINED_TRIANGLES) {
    for (const row of rows) figure.line(row);
    for (let x = 0; x < rows[0].length; x++) figure.line(rows.map((row) => row[x]));
  }
  return figure;
}
