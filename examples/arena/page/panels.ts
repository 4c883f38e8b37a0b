/** The text around the game. Names are other people's, so they only ever go into `textContent`. */

import type { Player, Welcome } from "./lobby";
import { colourOf } from "./painter";

export const element = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;

export function say(message = "") {
  element("message").textContent = message;
}

export function showPlayers(players: Player[], { id, rules }: Welcome) {
  const rows = players
    .toSorted((a, b) => b.score - a.score)
    .map((player) => {
      const row = Object.assign(document.createElement("li"), { className: player.id === id ? "own" : "" });
      row.style.color = colourOf(player);
      row.append(text("bdi", player.name), text("b", String(player.score)));
      return row;
    });
  element("scores").replaceChildren(...rows);
  const own = players.find((player) => player.id === id);
  for (const gauge of ["health", "charge"] as const)
    Object.assign(element<HTMLProgressElement>(gauge), { max: rules[gauge], value: own?.[gauge] ?? 0 });
}

function text(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}
