/** One player's side of the match: what Hitpoint lets it see, and what it asks of Hitpoint. */

import type { Correction, Pose, Side, Stream } from "hitpoint-client";
import type { Place, Welcome } from "./lobby";

export interface Spark {
  place: Place;
  since: number;
}

const plus = (a: Place, b: Place) => [a[0] + b[0], a[1] + b[1]];

export class Game {
  /** Where the actors in sight are, and what they are. */
  readonly poses = new Map<string, Pose>();
  readonly kinds = new Map<string, Side>();
  sparks: Spark[] = [];
  aim = 0;
  corrections = 0;
  /** Where the server last said that this player is. */
  private confirmed?: Place;
  private readonly unanswered = new Set<Place>();
  private firedAt = -Infinity;

  constructor(
    readonly stream: Stream,
    readonly welcome: Welcome,
  ) {
    stream.onEnter(({ other }) => this.kinds.set(other.actor, other), { actor: welcome.id, collider: "sight" });
    stream.onExit(({ other, reason }) => reason === "removed" && this.spark(this.poses.get(other.actor)?.position), {
      actor: welcome.id,
      collider: "sight",
    });
    stream.onTick((tick) => {
      for (const actor of tick.gone) {
        this.poses.delete(actor);
        this.kinds.delete(actor);
      }
      for (const pose of tick.poses) {
        this.poses.set(pose.actor, pose);
        if (pose.actor === welcome.id) this.confirmed = pose.position;
      }
    });
  }

  /** Predicted: steps that the server hasn't answered yet count as taken, so the controls don't feel its distance. */
  get place(): Place | undefined {
    return this.confirmed && [...this.unanswered].reduce(plus, this.confirmed);
  }

  /** The page knows nothing of collision. It asks to walk into a wall, and the answer says where it got to. */
  async walk(by: Place, aim: number) {
    if (!this.confirmed || (!by[0] && !by[1] && aim === this.aim)) return;
    this.aim = aim;
    this.unanswered.add(by);
    try {
      this.settle(by, await this.stream.move(this.welcome.id, { by, rotation: aim }));
    } catch {
      // The step was refused, or lost along with the connection. The next pose says where the player is.
    }
    this.unanswered.delete(by);
  }

  /** `saw` is the tick that is on the screen. The backend rewinds a ray to it. */
  fire(weapon: "bullet" | "ray", saw: number) {
    if (!this.confirmed || this.stream.tick < this.firedAt + this.welcome.rules.reload + 1) return;
    this.firedAt = this.stream.tick;
    this.stream.signal(this.welcome.id, { fire: weapon, saw });
  }

  private settle(step: Place, correction?: Correction) {
    if (correction?.reason === "blocked") this.corrections++;
    this.confirmed = correction?.position ?? (this.confirmed && plus(this.confirmed, step));
  }

  private spark(place?: Place) {
    if (place) this.sparks = [...this.sparks.slice(-20), { place, since: performance.now() }];
  }
}
