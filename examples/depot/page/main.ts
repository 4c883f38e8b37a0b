/** All that the page asks of Hitpoint. The other files here draw, and read the controls. */

import { Stream } from "hitpoint-client";
import { Controls } from "./controls";
import { element, enter, showNews } from "./lobby";
import { Picture } from "./picture";

async function play(name: string, lag: string) {
  const picture = await Picture.load(element("view"));
  const ticket = await enter(name, lag);
  const stream = await Stream.join(ticket.stream_url, ticket.token, { poses: true, stay_every: 0 });
  stream.onTick((tick) => tick.messages.forEach(showNews));
  stream.onStatus((status, cause) => {
    element("message").textContent = status === "reconnecting" ? "Reconnecting…" : (cause?.message ?? "");
  });
  const me = await stream.predict(ticket.id);
  const controls = new Controls(element("view"));
  let corrections = 0;
  me.onCorrection(({ distance }) => {
    if (distance > 0.01) corrections++;
  });
  document.body.classList.add("playing");

  while (stream.status !== "closed") {
    me.advance(() => {
      const fire = controls.takeTrigger();
      return {
        direction: controls.direction,
        yaw: controls.yaw,
        jump: controls.take("Space"),
        stance: controls.isHeld("KeyC") ? "crouch" : undefined,
        // The stream adds the tick that is on the screen. The backend rewinds a shot to it.
        data: fire && { fire, pitch: controls.pitch },
      };
    });
    // The lift and the door are drawn where they are predicted to be, so that they line up with this player's feet.
    const others = stream.interpolated().map((pose) => ({ ...pose, ...me.poseOf(pose.actor) }));
    picture.draw(me.position, me.state.stance, controls, others);
    element("place").textContent = me.position.map((part) => (Math.round(10 * part) / 10 + 0).toFixed(1)).join(", ");
    element("corrections").textContent = String(corrections);
    await new Promise(requestAnimationFrame);
  }
}

element("join").onsubmit = (event) => {
  event.preventDefault();
  element("join").hidden = true;
  const [name, lag] = ["name", "lag"].map((id) => element<HTMLInputElement>(id).value.trim());
  play(name || "Nameless", lag).catch((error) => {
    element("message").textContent = error.message;
  });
};
