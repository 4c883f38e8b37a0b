/** Seeded levels with every kind of scenery, and a run of seeded inputs through them. It runs in browsers too. */

import { type Actor, type Client, type LevelSpec, type Pressed, type Shape, type State, Stream } from "hitpoint-client";

export type Chance = (low?: number, high?: number) => number;

export function seeded(seed: number): Chance {
  let state = seed + 1;
  return (low = 0, high = 1) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * ((state * 16807) % 2147483647)) / 2147483647;
  };
}

export const PROFILES = {
  Wall: { collides_with: ["Sight"] },
  Ladder: { sensor: true },
  Sight: { collides_with: ["Wall", "Player"], sensor: true },
  Player: { collides_with: ["Sight"], blocked_by: ["Wall"] },
};

const listOf = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

export function fixed(id: string, position: number[], shape: Shape, more: object = {}): Actor {
  return { id, position, static: true, colliders: [{ channel: "Wall", shape, ...more }] };
}

function flatScenery(chance: Chance): Actor[] {
  const cell = (row: number, column: number) =>
    Number(row % 15 === 0 || column % 39 === 0 || (row < 4 && chance() < 0.15));
  const ledges = listOf(16, (row) => listOf(40, (column) => Number(row % 3 === 2 && column % 9 < 4)));
  const shapes = (): Shape[] => [
    { type: "circle", radius: chance(0.3, 1) },
    { type: "box", size: [chance(0.5, 3), chance(0.2, 1)] },
    { type: "capsule", radius: 0.3, height: 2 },
    {
      type: "polygon",
      points: [
        [0, 0],
        [2, 0],
        [2, 1],
        [1, chance(0.2, 0.6)],
        [0, 1],
      ],
    },
    {
      type: "polygon",
      points: [
        [0, 0],
        [3, 0],
        [3, chance(0.5, 2)],
      ],
    },
    { type: "polyline", points: listOf(5, (index) => [index, chance(0, 0.8)]) },
    { type: "segment", start: [0, 0], end: [2, chance(-1, 1)] },
  ];
  return [
    fixed("tiles", [-20, -1], {
      type: "tiles",
      cell_size: [1, 1],
      rows: listOf(16, (row) => listOf(40, (column) => cell(row, column))),
    }),
    fixed("ledges", [-20, -1], { type: "tiles", cell_size: [1, 1], rows: ledges }, { one_way: [0, 1] }),
    ...[...shapes(), ...shapes()].map((shape, index) =>
      fixed(`thing ${index}`, [chance(-17, 15), chance(0, 5)], shape, { rotation: chance(-0.6, 0.6) }),
    ),
    ...listOf(4, (index) =>
      fixed(`ladder ${index}`, [9 * index - 14, 4], { type: "box", size: [2, 8] }, { channel: "Ladder" }),
    ),
  ];
}

function solidScenery(chance: Chance): Actor[] {
  const corner = () => [chance(-1.5, 1.5), chance(-0.7, 0.7), chance(-1.5, 1.5)];
  const shapes = (): Shape[] => [
    { type: "sphere", radius: chance(0.3, 1) },
    { type: "box", size: [chance(0.5, 3), chance(0.2, 1), chance(0.5, 3)] },
    { type: "capsule", radius: 0.3, height: 2 },
    { type: "cylinder", radius: chance(0.4, 1.2), height: chance(0.3, 2) },
    { type: "hull", points: listOf(9, corner) },
    { type: "mesh", vertices: listOf(7, corner), triangles: listOf(5, (index) => [index, index + 1, index + 2]) },
  ];
  const wall = (axis: number, side: number) =>
    fixed(
      `wall ${axis} ${side}`,
      listOf(3, (at) => (at === axis ? 10 * side : 0)),
      { type: "box", size: listOf(3, (at) => (at === axis ? 2 : 22)) },
    );
  return [
    ...[0, 1, 2].flatMap((axis) => [wall(axis, -1), wall(axis, 1)]),
    fixed("terrain", [-10, -1, -10], {
      type: "heightfield",
      cell_size: [2, 2],
      heights: listOf(11, () => listOf(11, () => chance(0, 1.2))),
    }),
    ...[...shapes(), ...shapes(), ...shapes()].map((shape, index) =>
      fixed(`thing ${index}`, [chance(-8, 8), chance(0, 1.5), chance(-8, 8)], shape, {
        rotation: [chance(-0.2, 0.2), chance(), chance(-0.2, 0.2), 1],
      }),
    ),
    ...listOf(4, (index) =>
      fixed(
        `ledge ${index}`,
        [chance(-7, 7), 1.1, chance(-7, 7)],
        { type: "box", size: [5, 0.1, 5] },
        { one_way: [0, 1, 0] },
      ),
    ),
    ...listOf(3, (index) =>
      fixed(`ladder ${index}`, [6 * index - 6, 2, 0], { type: "box", size: [2, 6, 9] }, { channel: "Ladder" }),
    ),
  ];
}

/** Bodies and controllers of several kinds, in turn. */
function runner(dimensions: number, index: number, chance: Chance): Actor {
  const cut = (...numbers: number[]) => numbers.slice(0, dimensions);
  const gem = [
    [0.4, 0, 0],
    [-0.3, 0, 0.3],
    [-0.3, 0, -0.3],
    [0, 0.6, 0],
    [0, -0.6, 0],
  ];
  const bodies: Shape[] = [
    { type: "capsule", radius: 0.4, height: 1.8 },
    { type: "box", size: cut(0.9, 1.4, 0.5) },
    dimensions === 2 ? { type: "circle", radius: 0.45 } : { type: "cylinder", radius: 0.4, height: 1.6 },
    dimensions === 2 ? { type: "box", size: [0.7, 0.9], axis_aligned: true } : { type: "hull", points: gem },
  ];
  const crouched = { shape: { type: "capsule", radius: 0.3, height: 0.8 } as const, offset: cut(0, -0.2, 0) };
  const isTopDown = index % 5 === 4;
  return {
    id: `runner ${index}`,
    owner: "ann",
    position: cut(chance(-7, 7), dimensions === 2 ? 12.5 : 6, chance(-7, 7)),
    colliders: [{ channel: "Player", shape: bodies[index % 4] }],
    character: isTopDown
      ? undefined
      : { step_height: index % 3 === 0 ? 0 : 0.35, up: index === 7 ? cut(0.2, 1, 0.1) : undefined },
    controller: {
      speed: 6,
      acceleration: index % 2 === 0 ? undefined : 40,
      air_control: index % 3 === 0 ? 1 : 0.4,
      ...(isTopDown ? {} : { gravity: 20, jump_speed: 9, jump_cut: 0.5, coyote_time: 0.1, max_fall_speed: 12 }),
      stances: { crouch: { speed: 3, colliders: { body: crouched } }, climb: { gravity: 0, within: ["Ladder"] } },
    },
  };
}

export function courseOf(dimensions: 2 | 3, seed: number, runners: number): LevelSpec & { actors: Actor[] } {
  const chance = seeded(seed);
  const scenery = dimensions === 2 ? flatScenery(chance) : solidScenery(chance);
  const actors = [...scenery, ...listOf(runners, (index) => runner(dimensions, index, chance))];
  return { dimensions, clock: "manual", profiles: PROFILES, actors };
}

/** Keys are held for a while, as a player holds them. */
export function presser(
  dimensions: number,
  chance: Chance,
  stances = [undefined, undefined, "crouch", "climb"],
): () => Pressed {
  let held: Pressed = {};
  let yaw = 0;
  return () => {
    if (chance() < 0.04) {
      const direction = listOf(dimensions, () => chance(-1.5, 1.5));
      held = {
        direction,
        jump: chance() < 0.4,
        drop: chance() < 0.2,
        stance: stances[Math.floor(chance(0, stances.length))],
      };
    }
    yaw += chance(-0.1, 0.12);
    return { ...held, yaw: chance() < 0.8 ? yaw : undefined };
  };
}

export interface Agreement {
  inputs: number;
  /** The first few pairs of a predicted state and the server's. */
  differences: [State, State][];
  /** The stances that were taken, and the actors that were stood on. */
  met: string[];
}

const RUNNERS = 10;
const AHEAD = 25;

/** Each runner predicts `AHEAD` inputs in a row before the server runs any of them. */
export async function compare(client: Client, dimensions: 2 | 3, seed: number, inputs: number): Promise<Agreement> {
  const level = await client.createLevel(courseOf(dimensions, seed, RUNNERS));
  const backend = await level.stream({ watch: { actors: [] } });
  await backend.step();
  const ticket = await level.token("player", "ann", { predict: true });
  const stream = await Stream.join(ticket.stream_url, ticket.token, { encoding: seed % 2 ? "json" : "binary" });
  const runners = await Promise.all(listOf(RUNNERS, (index) => stream.predict(`runner ${index}`)));
  const pressers = runners.map((_, index) => presser(dimensions, seeded(1000 * seed + index)));
  const [found, met] = [{ inputs: 0, differences: [] as [State, State][] }, new Set<string>()];
  while (found.inputs < inputs) {
    const predicted = listOf(AHEAD, () =>
      runners.map((me, index) => {
        me.input(pressers[index]());
        return me.state;
      }),
    );
    await stream.handles([]); // Its answer shows that the inputs before it have arrived.
    for (const _ of predicted) backend.step();
    for (const states of predicted) {
      const told = new Map((await stream.nextTick()).states.map((state) => [state.actor, { ...state, queued: 0 }]));
      for (const state of states) {
        const server = told.get(state.actor) as State;
        // A client isn't told what cells are made of, so only the server's ground names its part.
        server.ground &&= {
          actor: server.ground.actor,
          collider: server.ground.collider,
          normal: server.ground.normal,
        };
        const isSame = Object.entries(state).every(
          ([name, value]) => JSON.stringify(value) === JSON.stringify(server[name as keyof State]),
        );
        if (!isSame && found.differences.length < 3) found.differences.push([state, server]);
        met.add(state.stance ?? "").add(state.ground?.actor ?? "");
        found.inputs++;
      }
    }
  }
  await Promise.all([stream.close(), backend.close()]);
  await level.delete();
  return { ...found, met: [...met] };
}
