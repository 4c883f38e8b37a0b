/** Others' poses, a steady delay behind the level, blended between the ticks that came. */

import type { Pose } from "../protocol.generated.js";
import type { Tick } from "../tick.js";
import { between, turnedBetween } from "./motion.js";

/** The level's clock is read from the tick that came soonest in this time, since a tick can be late but not early. */
const WINDOW_MILLISECONDS = 2000;
/** How much faster or slower than real time the playhead may go, to get back to its delay. */
const [SLOWEST, FASTEST] = [0.8, 1.25];
/** The most that an actor is sped up, when the server has run two of its inputs in a tick. */
const FASTEST_ACTOR = 1.4;
const KEPT_SECONDS = 2;

interface Track {
  samples: { tick: number; pose: Pose }[];
  goneAt: number;
  /** It falls behind the playhead while its actor catches up. */
  head: number;
}

export class Interpolation {
  /** The tick that was last drawn, with its fraction. */
  playhead?: number;
  readonly #latest = new Map<string, Pose>();
  /** They are kept only once they have been asked for. */
  #tracks?: Map<string, Track>;
  #arrivals: { at: number; tick: number }[] = [];
  #tick = 0;
  #drawnAt = 0;

  constructor(
    readonly tickRate: () => number,
    readonly poseEvery: number,
  ) {}

  observe(tick: Tick, now: number): void {
    if (tick.resynced) {
      this.#arrivals = [];
      this.#tracks = this.playhead = undefined;
    }
    for (const id of tick.gone) this.#latest.delete(id);
    for (const pose of tick.poses) {
      // A `public` comes only when it changes, and a frame may skip that tick.
      const known = pose.public === undefined ? this.#latest.get(pose.actor)?.public : undefined;
      this.#latest.set(pose.actor, known === undefined ? pose : { ...pose, public: known });
    }
    this.#tick = tick.number;
    this.#arrivals.push({ at: now, tick: tick.number });
    while (this.#arrivals[0].at < now - WINDOW_MILLISECONDS) this.#arrivals.shift();
    if (now - this.#drawnAt > 1000 * KEPT_SECONDS) this.#tracks = this.playhead = undefined; // Nobody is drawing.
    if (this.#tracks) this.#record(tick, this.#tracks);
  }

  poses(delay: number, now: number): Pose[] {
    const rate = this.tickRate();
    const newest = this.#tick - (this.#tick % this.poseEvery);
    const level = this.#arrivals.reduce(
      (most, it) => Math.max(most, it.tick + ((now - it.at) * rate) / 1000),
      -Infinity,
    );
    const target = Math.min(Number.isFinite(level) ? level - delay * rate : newest, newest);
    const elapsed = (Math.max(now - this.#drawnAt, 0) * rate) / 1000;
    const from =
      this.#tracks && this.playhead !== undefined && target - this.playhead < rate ? this.playhead : undefined;
    const playhead =
      from === undefined
        ? target
        : Math.min(Math.max(target, from + SLOWEST * elapsed), from + FASTEST * elapsed, newest);
    [this.playhead, this.#drawnAt] = [playhead, now];
    this.#tracks ??= new Map(
      Array.from(this.#latest, ([id, pose]) => [
        id,
        { samples: [{ tick: -Infinity, pose }], goneAt: Infinity, head: 0 },
      ]),
    );
    const poses = [];
    for (const [id, track] of this.#tracks) {
      if (from === undefined || playhead - track.head > rate / 2) track.head = playhead;
      follow(track, playhead, FASTEST_ACTOR * elapsed);
      if (track.head >= track.goneAt) this.#tracks.delete(id);
      else if (track.head >= track.samples[0].tick) poses.push(poseOf(track));
    }
    return poses;
  }

  #record({ number, gone, poses }: Tick, tracks: Map<string, Track>): void {
    for (const id of gone) {
      const track = tracks.get(id);
      if (track) track.goneAt = number;
    }
    for (const { actor } of poses) {
      const given = this.#latest.get(actor) as Pose;
      const track = tracks.get(given.actor);
      if (!track) {
        tracks.set(given.actor, {
          samples: [{ tick: number, pose: given }],
          goneAt: Infinity,
          head: this.playhead ?? 0,
        });
        continue;
      }
      const last = track.samples[track.samples.length - 1];
      // Poses come only when they change, so it stood still until the one before was due.
      const rested = number - this.poseEvery;
      if (last.tick < rested) track.samples.push({ tick: rested, pose: { ...last.pose, caught_up: undefined } });
      track.samples.push({ tick: number, pose: track.goneAt < Infinity ? { ...given, teleported: true } : given });
      track.goneAt = Infinity;
    }
  }
}

/** Moves a track's head toward the playhead, by at most `budget` of its actor's own ticks. */
function follow(track: Track, playhead: number, budget: number): void {
  const { samples } = track;
  for (let left = budget; ; ) {
    while (samples.length > 1 && samples[1].tick <= track.head) samples.shift();
    if (left <= 0 || track.head >= playhead) return;
    const cost = samples[1]?.pose.caught_up ? 2 : 1;
    const end = Math.min(samples[1]?.tick ?? Infinity, playhead);
    const reach = track.head + left / cost;
    left = reach <= end ? 0 : left - (end - track.head) * cost;
    track.head = Math.min(reach, end);
  }
}

function poseOf({ samples: [from, to], head }: Track): Pose {
  if (!to || to.pose.teleported || from.tick === -Infinity) return from.pose;
  const share = (head - from.tick) / (to.tick - from.tick);
  return {
    ...from.pose,
    position: between(from.pose.position, to.pose.position, share),
    rotation: turnedBetween(from.pose.rotation, to.pose.rotation, share),
    scale: from.pose.scale + (to.pose.scale - from.pose.scale) * share,
  };
}
