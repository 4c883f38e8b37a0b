/** One player's side of the match: what Hitpoint lets it see, and what it asks of Hitpoint. */

import type { Pose, Predicted, Side, Stream } from "hitpoint-client";
import type { Controls } from "./controls";
import type { Place, Welcome } from "./lobby";

export class Game {
  /** Where the actors in sight are, and what they are. */
  others: Pose[] = [];
  readonly kinds = new Map<string, Side>();
  sparks: { place: Place; since: number }[] = [];
  aim = 0;
  corrections = 0;

  constructor(
    readonly stream: Stream,
    readonly me: Predicted,
    readonly welcome: Welcome,
  ) {
    stream.onEnter(({ other }) => this.kinds.set(other.actor, other), { actor: me.id, collider: "sight" });
    me.onCorrection(() => this.corrections++);
  }

  /** Once a frame. `target` is the place on the map that the player points at. */
  advance(controls: Controls, target: Place) {
    const [x, y] = this.me.position;
    this.aim = Math.atan2(target[1] - y, target[0] - x);
    this.me.advance(() => {
      const fire = controls.takeTrigger();
      // The stream adds the tick that is on the screen. The backend rewinds a ray to it.
      const data = fire && { fire };
      return { direction: controls.heading(this.aim), yaw: this.aim, data };
    });
    const before = this.others;
    this.others = this.stream.interpolated();
    for (const { actor, position } of before) {
      if (this.others.some((other) => other.actor === actor) || this.kinds.get(actor)?.channel !== "Bullet") continue;
      this.kinds.delete(actor);
      this.sparks = [...this.sparks.slice(-20), { place: position, since: performance.now() }];
    }
  }
}
