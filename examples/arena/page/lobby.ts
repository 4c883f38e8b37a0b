/** Joining through the game's own backend, which is lobby.py, and what that then says of the players. */

import type { Actor, Stream } from "hitpoint-client";

export type Place = readonly number[];

export interface Welcome {
  id: string;
  token: string;
  stream_url: string;
  walls: Actor[];
  rules: { radius: number; sight: number; reload: number; health: number; charge: number };
}

interface Score {
  id: string;
  name: string;
  colour: number;
  score: number;
}

/** An actor's `public`, which comes only while it is in sight. */
interface Condition {
  health: number;
  charge: number;
  fired_at: number;
  beam: [Place, Place] | null;
}

export type Player = Score & Condition;

const UNSEEN: Condition = { health: 0, charge: 0, fired_at: 0, beam: null };

export async function enter(name: string): Promise<Welcome> {
  const answer = await fetch(`play?${new URLSearchParams({ name })}`, { method: "POST" });
  if (!answer.ok) throw new Error(`The game's backend answered ${answer.status}. Reload the page to try again.`);
  return answer.json();
}

/** Gives a function that lists the players as of the latest tick. */
export function followPlayers(stream: Stream): () => Player[] {
  let scores: Score[] = [];
  const conditions = new Map<string, Condition>();
  stream.onTick(({ messages, poses, gone }) => {
    for (const { data } of messages) scores = data as Score[];
    for (const actor of gone) conditions.delete(actor);
    for (const pose of poses) if (pose.public) conditions.set(pose.actor, pose.public as Condition);
  });
  return () => scores.map((score) => ({ ...score, ...(conditions.get(score.id) ?? UNSEEN) }));
}
