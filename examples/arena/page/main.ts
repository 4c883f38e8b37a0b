import { Stream } from "hitpoint-client";
import { Controls } from "./controls";
import { Game } from "./game";
import { enter, type Player } from "./lobby";
import { Painter } from "./painter";
import { element, say, showPlayers } from "./panels";

// A player may send only so many messages a second, however fast its screen is.
const SHORTEST_FRAME_MS = 12;
const LONGEST_STEP_MS = 100;

async function play(name: string) {
  const over = new AbortController();
  let players: Player[] = [];
  const welcome = await enter(
    name,
    (latest) => {
      players = latest;
    },
    () => {
      over.abort();
      say("The game's backend can't be reached. Reload the page to join again.");
    },
  );
  const stream = await Stream.join(welcome.stream_url, welcome.token, {
    poses: true,
    stay_every: 0,
    signal: over.signal,
  });
  stream.onStatus((status, cause) => {
    if (!over.signal.aborted) say(status === "reconnecting" ? "The connection is lost. Reconnecting…" : cause?.message);
  });

  const canvas = element<HTMLCanvasElement>("arena");
  const game = new Game(stream, welcome);
  const [painter, controls] = [new Painter(canvas, game), new Controls(canvas)];
  let [paintedAt, paintedTick] = [performance.now(), stream.tick];
  document.body.classList.add("playing");
  while (stream.status !== "closed") {
    const here = game.place;
    const elapsed = performance.now() - paintedAt;
    if (here && stream.status === "open" && elapsed >= SHORTEST_FRAME_MS) {
      const [x, y] = painter.toMap(controls.pointer);
      const aim = Math.atan2(y - here[1], x - here[0]);
      const stride = (welcome.rules.speed * Math.min(elapsed, LONGEST_STEP_MS)) / 1000;
      const step = controls.heading(aim).map((part) => part * stride);
      const weapon = controls.takeTrigger();
      // Commands of one frame leave as one batch, in order, so the shot has this aim.
      game.walk(step, aim);
      if (weapon) game.fire(weapon, paintedTick);

      painter.paint(here, players);
      showPlayers(players, welcome);
      element("place").textContent = here.map(Math.round).join(", ");
      element("corrections").textContent = String(game.corrections);
      [paintedAt, paintedTick] = [paintedAt + elapsed, stream.tick];
    }
    await new Promise(requestAnimationFrame);
  }
}

element("join").onsubmit = (event) => {
  event.preventDefault();
  element("join").hidden = true;
  play(element<HTMLInputElement>("name").value.trim() || "Nameless").catch((error) => say(error.message));
};
