/** Triangles and lines. The unit figures, which all shapes of a kind share, span -1 to 1. */

export class Figure {
  readonly vertices: number[] = [];
  readonly faces: number[] = [];
  readonly edges: number[] = [];
  /** Stands in for it where it is small on the screen. */
  coarse?: Figure;

  /** `round` is for a ball: it is shaded smoothly. */
  constructor(readonly round = false) {}

  get size() {
    return this.vertices.length / 3;
  }

  /** Gives their indexes. */
  add(points: readonly (readonly number[])[]): number[] {
    return points.map(([x, y, z = 0]) => this.vertices.push(x, y, z) / 3 - 1);
  }

  /** A convex outline. */
  fill(corners: number[]): this {
    for (let index = 2; index < corners.length; index++)
      this.faces.push(corners[0], corners[index - 1], corners[index]);
    return this;
  }

  line(corners: number[]): this {
    for (let index = 1; index < corners.length; index++) this.edges.push(corners[index - 1], corners[index]);
    return this;
  }

  loop(corners: number[]): this {
    return this.line([...corners, corners[0]]);
  }

  /** Joins two rings with as many corners. */
  band(below: number[], above: number[]): this {
    below.forEach((_, index) => {
      const next = (index + 1) % below.length;
      this.fill([below[index], below[next], above[next], above[index]]);
    });
    return this;
  }
}

const steps = (count: number) => Array.from({ length: count }, (_, index) => index);

/**
 * From the bottom of a ball to its top, as (distance from the axis, y). The equator is there twice, just below zero and
 * just above, so that the shader can pull the halves apart into a capsule.
 */
function meridian(stepsToPole: number): [number, number][] {
  const upper = steps(stepsToPole + 1).map((step): [number, number] => {
    const angle = (step / stepsToPole) * (Math.PI / 2);
    return [Math.cos(angle), Math.max(Math.sin(angle), 1e-6)];
  });
  return [...upper.map(([radius, y]): [number, number] => [radius, -y]).reverse(), ...upper];
}

function ring(figure: Figure, radius: number, y: number, sides: number): number[] {
  const angles = steps(sides).map((step) => (step / sides) * 2 * Math.PI);
  return figure.add(angles.map((angle) => [radius * Math.cos(angle), y, radius * Math.sin(angle)]));
}

function disc(stepsToPole: number): Figure {
  const figure = new Figure();
  const right = meridian(stepsToPole);
  const outline = figure.add([...right, ...right.map(([x, y]) => [-x, y]).reverse()]);
  return figure.fill(outline).loop(outline);
}

function ball(stepsToPole: number): Figure {
  const figure = new Figure(true);
  const rings = meridian(stepsToPole).map(([radius, y]) => ring(figure, radius, y, 4 * stepsToPole));
  for (let index = 1; index < rings.length; index++) figure.band(rings[index - 1], rings[index]);
  if (stepsToPole < 3) return figure; // Lines would cover so small a ball.
  for (const quarter of steps(4)) figure.line(rings.map((corners) => corners[quarter * stepsToPole]));
  return figure.loop(rings[stepsToPole]).loop(rings[stepsToPole + 1]);
}

const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

function square(): Figure {
  const figure = new Figure();
  const corners = figure.add(SQUARE);
  return figure.fill(corners).loop(corners);
}

function prism(outlineAt: (figure: Figure, y: number) => number[]): Figure {
  const figure = new Figure();
  const [below, above] = [outlineAt(figure, -1), outlineAt(figure, 1)];
  for (const quarter of steps(4)) figure.line([below, above].map((corners) => corners[(quarter * below.length) / 4]));
  return figure.band(below, above).fill(below).fill(above).loop(below).loop(above);
}

function cylinder(sides: number): Figure {
  return prism((figure, y) => ring(figure, 1, y, sides));
}

function diagonal(): Figure {
  const figure = new Figure();
  return figure.line(figure.add([-1, 1].map((end) => [end, end, end])));
}

export const UNIT = {
  nothing: new Figure(),
  diagonal: diagonal(),
  disc: Object.assign(disc(24), { coarse: disc(2) }),
  ball: Object.assign(ball(8), { coarse: ball(2) }),
  square: square(),
  cube: prism((figure, y) => figure.add(SQUARE.map(([x, z]) => [x, y, z]))),
  cylinder: Object.assign(cylinder(48), { coarse: cylinder(8) }),
};
