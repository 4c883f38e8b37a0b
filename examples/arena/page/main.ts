import { Stream } from "hitpoint-client";
import { Controls } from "./controls";
import { Game } from "./game";
import { enter, followPlayers } from "./lobby";
import { Painter } from "./painter";
import { element, say, showPlayers } from "./panels";

async function play(name: string) {
  const welcome = await enter(name);
  const stream = await Stream.join(welcome.stream_url, welcome.token, { poses: true, stay_every: 0 });
  const listPlayers = followPlayers(stream);
  stream.onStatus((status, cause) => {
    say(status === "reconnecting" ? "The connection is lost. Reconnecting…" : cause?.message);
  });

  const canvas = element<HTMLCanvasElement>("arena");
  const game = new Game(stream, await stream.predict(welcome.id), welcome);
  const [painter, controls] = [new Painter(canvas, game), new Controls(canvas)];
  document.body.classList.add("playing");

  while (stream.status !== "closed") {
    game.advance(controls, painter.toMap(controls.pointer));
    const players = listPlayers();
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
