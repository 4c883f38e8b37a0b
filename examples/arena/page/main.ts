import { Stream } from "hitpoint-client";
import { Controls } from "./controls";
import { Game } from "./game";
import { enter, type Player } from "./lobby";
import { Painter } from "./painter";
import { element, say, showPlayers } from "./panels";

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
  const game = new Game(stream, await stream.predict(welcome.id), welcome);
  const [painter, controls] = [new Painter(canvas, game), new Controls(canvas)];
  document.body.classList.add("playing");

  while (stream.status !== "closed") {
    game.advance(controls, painter.toMap(controls.pointer));
    painter.paint(game.me.position, players);
    showPlayers(players, welcome);
    element("place").textContent = game.me.position.map(Math.round).join(", ");
    element("corrections").textContent = String(game.corrections);
    await new Promise(requestAnimationFrame);
  }
}

element("join").onsubmit = (event) => {
  event.preventDefault();
  element("join").hidden = true;
  play(element<HTMLInputElement>("name").value.trim() || "Nameless").catch((error) => say(error.message));
};
