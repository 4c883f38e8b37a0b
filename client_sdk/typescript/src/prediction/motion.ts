/** The little arithmetic that smoothing and extrapolation need. The controller's own is all in its module. */

export type Numbers = readonly number[];

/** A position of three numbers, and a quaternion. */
export interface Place {
  position: Numbers;
  rotation: Numbers;
}

/** A smoothed error falls to 1/e of itself in this time. */
const SMOOTHING_MILLISECONDS = 100;

export const along = (start: Numbers, way: Numbers, share: number) => start.map((it, axis) => it + way[axis] * share);
export const minus = (a: Numbers, b: Numbers) => along(a, b, -1);
export const between = (a: Numbers, b: Numbers, share: number) => along(a, minus(b, a), share);
export const same = (a: Numbers, b: Numbers) => a.every((it, axis) => it === b[axis]);

const inverse = ([x, y, z, w]: Numbers) => [-x, -y, -z, w];

function compose([ax, ay, az, aw]: Numbers, [bx, by, bz, bw]: Numbers): number[] {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

/** Where something that is fixed to a frame ends, when that frame goes from one place to another. */
export function carried({ position, rotation }: Place, from: Place, to: Place): Place {
  if (same(from.rotation, to.rotation))
    return { position: along(position, minus(to.position, from.position), 1), rotation };
  const turn = compose(to.rotation, inverse(from.rotation));
  const arm = compose(compose(turn, [...minus(position, from.position), 0]), inverse(turn));
  return { position: along(to.position, arm, 1), rotation: compose(turn, rotation) };
}

/** The short way round, for an angle or a quaternion. */
export function turnedBetween(a: number | Numbers, b: number | Numbers, share: number): number | number[] {
  if (typeof a === "number" || typeof b === "number") {
    const turn = Number(b) - Number(a);
    return Number(a) + (turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))) * share;
  }
  const isFar = a.reduce((sum, it, axis) => sum + it * b[axis], 0) < 0;
  const blend = between(a, isFar ? b.map((it) => -it) : b, share);
  const size = Math.hypot(...blend);
  return blend.map((it) => it / size);
}

/** The difference between what was drawn and what is now known, which dies away. */
export class Smoothing {
  #error: Numbers = [0, 0, 0];
  #since = 0;

  add(error: Numbers, now: number): void {
    this.#error = this.applied([error[0], error[1], error[2] ?? 0], now);
    this.#since = now;
  }

  clear(): void {
    this.#error = [0, 0, 0];
  }

  applied(position: Numbers, now: number): number[] {
    const elapsed = Math.max(now - this.#since, 0) / SMOOTHING_MILLISECONDS;
    return along(position, this.#error, elapsed > 10 ? 0 : Math.exp(-elapsed));
  }
}
