import { type Actor, Client, HitpointError } from "hitpoint-client";

export const hitpoint = new Client(process.env.HITPOINT_URL, process.env.HITPOINT_API_KEY);

/** The level that every match copies. Its clock is manual, so it costs no ticks. */
export const MAP = "coin-rush";

function wall(id: string, position: number[], size: number[]): Actor {
  return { id, position, static: true, colliders: [{ channel: "Wall", shape: { type: "box", size } }] };
}

function coin(id: string, position: number[]): Actor {
  return { id, position, static: true, colliders: [{ channel: "Coin", shape: { type: "circle", radius: 0.25 } }] };
}

/** Replaces the map that an earlier run left. Matches that have copied it aren't touched. */
export async function uploadMap(): Promise<void> {
  try {
    await hitpoint.level(MAP).delete();
  } catch (error) {
    if (!(error instanceof HitpointError && error.status === 404)) throw error;
  }
  await hitpoint.createLevel({
    id: MAP,
    dimensions: 2,
    clock: "manual",
    tick_rate: 30,
    profiles: {
      Wall: {},
      Coin: { collides_with: ["Player"], sensor: true },
      Player: { collides_with: ["Coin"], blocked_by: ["Wall"] },
    },
    actors: [
      wall("east", [10.5, 0], [1, 22]),
      wall("west", [-10.5, 0], [1, 22]),
      wall("north", [0, 10.5], [22, 1]),
      wall("south", [0, -10.5], [22, 1]),
      coin("coin-1", [5, 0]),
      coin("coin-2", [-5, 0]),
      coin("coin-3", [0, 5]),
      coin("coin-4", [0, -5]),
    ],
  });
}
