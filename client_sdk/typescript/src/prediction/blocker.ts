import { along, carried, minus, type Place, Smoothing, same } from "./motion.js";

/** A move that a backend sends may come a tick early or late, so an uneven speed is averaged over this many ticks. */
const AVERAGED_TICKS = 6;

/** One collider that stops or holds the predicted actor. One that moves is taken to go on as it last did. */
export class Blocker {
  /** Where the prediction last had it, and a tick before that. */
  now: Place;
  before: Place;
  readonly smoothing = new Smoothing();
  #track: { tick: number; place: Place }[];
  /** The latest tick that the server has told of, and the step that it repeats from there. */
  #step: { tick: number; from: Place; to: Place };

  constructor(
    /** Its place in the module's table. */
    readonly index: number,
    readonly actor: string,
    readonly collider: string,
    readonly table: string | undefined,
    place: Place,
    tick: number,
  ) {
    this.now = this.before = place;
    this.#track = [{ tick, place }];
    this.#step = { tick, from: place, to: place };
  }

  move(place: Place, tick: number): void {
    this.#track = [...this.#track.slice(-AVERAGED_TICKS), { tick, place }];
  }

  /** Says whether it is still moving. */
  observe(tick: number): boolean {
    const [to, from, earlier] = [0, 1, 2].map((ago) => this.#toldAt(tick - ago));
    const change = minus(minus(to.position, from.position), minus(from.position, earlier.position));
    const ticks = Math.min(tick - this.#track[0].tick, AVERAGED_TICKS);
    this.#step = { tick, from, to };
    if (ticks > 1 && same(from.rotation, to.rotation) && Math.hypot(...change) > 1e-9) {
      const back = minus(this.#toldAt(tick - ticks).position, to.position);
      this.#step.from = { ...to, position: along(to.position, back, 1 / ticks) };
    }
    return this.#track[this.#track.length - 1].tick > tick - AVERAGED_TICKS;
  }

  at(tick: number): Place {
    const { from, to } = this.#step;
    const ticks = tick - this.#step.tick;
    if (same(from.rotation, to.rotation)) {
      return { ...to, position: along(to.position, minus(to.position, from.position), ticks) };
    }
    let place = to;
    for (let left = Math.abs(ticks); left > 0; left--)
      place = ticks > 0 ? carried(place, from, to) : carried(place, to, from);
    return place;
  }

  #toldAt(tick: number): Place {
    return this.#track.reduce((found, it) => (it.tick <= tick ? it : found)).place;
  }
}
