/** The socket to the game's own backend, which is lobby.py. */

import type { Actor } from "hitpoint-client";

export type Place = readonly number[];

export interface Welcome {
  id: string;
  token: string;
  stream_url: string;
  walls: Actor[];
  rules: { radius: number; sight: number; reload: number; health: number; charge: number };
}

export interface Player {
  id: string;
  name: string;
  colour: number;
  score: number;
  health: number;
  charge: number;
  fired_at: number;
  beam: [Place, Place] | null;
}

export function enter(name: string, onPlayers: (players: Player[]) => void, onEnd: () => void): Promise<Welcome> {
  const address = new URL(`play?${new URLSearchParams({ name })}`, location.href.replace(/^http/, "ws"));
  const socket = new WebSocket(address);
  socket.onclose = onEnd;
  return new Promise((resolve) => {
    socket.onmessage = (first) => {
      socket.onmessage = (next) => onPlayers(JSON.parse(next.data));
      resolve(JSON.parse(first.data));
    };
  });
}
