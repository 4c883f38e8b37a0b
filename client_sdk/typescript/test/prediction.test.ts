/** With LONG=1 these take minutes: a million inputs, and a minute of each lagged run. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, type TestContext, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type Actor, Client, type Level, type Predicted, type Pressed, type Shape, Stream } from "hitpoint-client";
import { compare, fixed, PROFILES, presser, seeded } from "./rig/courses.js";
import { Relay } from "./rig/relay.js";
import { stage, until } from "./rig/scenes.js";
import { PYTHON } from "./rig/server.js";

const IS_LONG = Boolean(process.env.LONG);
const SECONDS = IS_LONG ? 60 : 4;
const MAP = fileURLToPath(
  new URL("../../../../shared/maps/mesh/godot-demo-projects/3d/global_illumination/zdm2.glb", import.meta.url),
);
const FLOOR = fixed("floor", [0, -0.5, 0], { type: "box", size: [2000, 1, 2000] });

function player(id: string, position: number[]): Actor {
  return {
    id,
    owner: id,
    position,
    colliders: [
      { channel: "Player", shape: { type: "capsule", radius: 0.4, height: 1.8 } },
      { name: "eyes", channel: "Sight", shape: { type: "sphere", radius: 500 } },
    ],
    character: { step_height: 0.4 },
    controller: { speed: 6, gravity: 20, jump_speed: 7 },
  };
}

async function joined(t: TestContext, level: Level, id: string) {
  const [ticket, ending] = [await level.token("player", id, { predict: true }), new AbortController()];
  t.after(() => ending.abort());
  const stream = await Stream.join(ticket.stream_url, ticket.token, {
    poses: true,
    stay_every: 0,
    signal: ending.signal,
  });
  const me = await stream.predict(id);
  const corrections: number[] = [];
  me.onCorrection(({ distance }) => corrections.push(distance));
  return { stream, me, corrections };
}

/** Calls `frame` at about 120 Hz. */
async function frames(seconds: number, frame: (now: number) => void): Promise<void> {
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; await sleep(8))
    frame(performance.now());
}

describe("the module", () => {
  const on = stage({ max_player_moves: 100, max_player_messages: 100_000, max_player_share: 1 });

  for (const dimensions of [2, 3] as const) {
    test(`gives the server's states bit for bit in ${dimensions}D`, async () => {
      const met = new Set<string>();
      for (let seed = 0; seed < (IS_LONG ? 10 : 2); seed++) {
        const found = await compare(new Client(on.server.url), dimensions, seed, IS_LONG ? 50_000 : 5000);
        assert.deepEqual(found.differences, []);
        for (const name of found.met) met.add(name.replace(/ \d+$/, ""));
      }
      const wanted = ["crouch", "climb", "thing", ...(dimensions === 2 ? ["tiles", "ledges"] : ["terrain", "ledge"])];
      assert.deepEqual(
        wanted.filter((name) => !met.has(name)),
        [],
      );
    });
  }

  test("that can't be loaded gives a plain error", async (t) => {
    const level = await on.level([player("ann", [0, 1, 0])], { dimensions: 3, profiles: PROFILES });
    t.mock.method(WebAssembly, "compile", () => Promise.reject(new WebAssembly.CompileError("no SIMD")));
    await assert.rejects(joined(t, level, "ann"), { code: "module_failed", message: /needs WebAssembly with SIMD/ });
  });
});

describe("a predicted actor", () => {
  const on = stage({ store: `sqlite:///${join(mkdtempSync(join(tmpdir(), "hitpoint-")), "levels.db")}` });
  const world = (actors: Actor[], clock: "manual" | "fixed" = "manual") =>
    on.level([FLOOR, player("ann", [0, 0.901, 0]), ...actors], { dimensions: 3, profiles: PROFILES, clock });
  const walk = (me: Predicted, inputs: number) => {
    for (let left = inputs; left > 0; left--) me.input({ direction: [1, 0, 0] });
  };
  const near = (found: number, wanted: number) => assert(Math.abs(found - wanted) < 0.003, `${found} for ${wanted}`);

  test("needs a token that says so", async () => {
    const ticket = await (await world([])).token("player", "ann");
    const stream = await Stream.join(ticket.stream_url, ticket.token);
    await assert.rejects(stream.predict("ann"), { code: "forbidden" });
    await stream.close();
  });

  test("moves at once, and is put right smoothly when a wall appears in its way", async (t) => {
    const level = await world([]);
    const { stream, me, corrections } = await joined(t, level, "ann");
    walk(me, 20);
    near(me.position[0], 2);
    await stream.handles([]);
    await level.add(fixed("wall", [1.9, 2, 0], { type: "box", size: [1, 4, 9] }));
    const drawn = new Promise<number>((resolve) => me.onCorrection(() => resolve(me.position[0])));
    await level.step();
    assert((await drawn) > 1.5);
    near(me.state.position[0], 1);
    near(corrections[0], 1);
    await until(() => me.position[0] === me.state.position[0]);
  });

  test("loads a large map in installments, and follows it being replaced", async (t) => {
    const terrain = (height: number): Shape => ({
      type: "heightfield",
      cell_size: [1, 1],
      heights: Array(200).fill(Array(200).fill(height)),
    });
    const posts = Array.from({ length: 2000 }, (_, at) =>
      fixed(`post ${at}`, [2002 - at, 1, 0], { type: "box", size: [0.2, 9, 2] }),
    );
    const level = await world([fixed("terrain", [-100, 0, -100], terrain(0)), ...posts]);
    const { stream, me } = await joined(t, level, "ann");
    walk(me, 29);
    near(me.state.position[0], 2.5);
    await stream.handles([]);
    await level.actor("terrain").updateCollider("body", { shape: terrain(0.2) });
    await until(async () => (await level.step()) && me.confirmed.n === 29);
    await until(async () => {
      await level.step();
      me.input();
      return me.state.ground?.actor === "terrain";
    });
    await stream.handles([]);
    assert(stream.tick < 150, "it waited for ticks to bring the new terrain");
    near(me.state.position[1], 1.1);
  });

  for (const dimensions of [2, 3] as const) {
    test(`follows a map that is dug in every tick, bit for bit, in ${dimensions}D`, async (t) => {
      const [chance, flat] = [seeded(dimensions), dimensions === 2];
      const table = (fill: (row: number) => number) =>
        Array.from({ length: 70 }, (_, row) => Array(70).fill(fill(row)));
      const shape: Shape = flat
        ? { type: "tiles", cell_size: [1, 0.1], rows: table((row) => Number(row < 16)) }
        : { type: "heightfield", cell_size: [1, 1], heights: table(() => 1.6) };
      const ann = player("ann", [12.5, 2.6, 16].slice(0, dimensions));
      ann.colliders.pop();
      const map = fixed("map", [0, 0, 0].slice(0, dimensions), shape);
      const level = await on.level([map, ann], { dimensions, profiles: PROFILES });
      const { stream, me } = await joined(t, level, "ann");
      const heights = new Set<number>();
      for (let tick = 0; tick < 80; tick++) {
        const batch = level.batch();
        const ahead = Math.floor(me.state.position[0]) + 3;
        const cell = flat ? [ahead, Math.floor(chance(13, 19)), Math.round(chance())] : [ahead, 16, chance(1.4, 1.8)];
        batch.setCells("map", [cell]);
        batch.step();
        me.input({ direction: [1, 0, 0].slice(0, dimensions) });
        const predicted = me.state;
        await stream.handles([]);
        await batch.send();
        await until(() => me.confirmed.n === predicted.n);
        assert.deepEqual(me.confirmed.position, predicted.position);
        heights.add(Math.round(100 * predicted.position[1]));
      }
      assert(heights.size > 3, "it never met an edit");
      assert(me.confirmed.position[0] > 17, "it never crossed from one chunk to the next");
    });
  }

  test("that is itself made of tiles is stopped as on the server", async (t) => {
    const hull: Shape = { type: "tiles", cell_size: [0.1, 0.1], rows: Array(20).fill(Array(20).fill(1)) };
    const ship = {
      ...player("ann", [0, 0]),
      colliders: [{ channel: "Player", shape: hull }],
      controller: { speed: 6 },
    };
    const wall = fixed("wall", [3.5, 0], { type: "box", size: [1, 9] });
    const { me } = await joined(t, await on.level([ship, wall], { dimensions: 2, profiles: PROFILES }), "ann");
    for (let left = 20; left > 0; left--) me.input({ direction: [1, 0] });
    near(me.state.position[0], 1);
  });

  test("goes on through a resume, a respawn and a restart of the server", async (t) => {
    const level = await world([fixed("wall", [3.5, 2, 0], { type: "box", size: [1, 4, 9] })], "fixed");
    const { stream, me } = await joined(t, level, "ann");
    const predictsTheWall = async () => {
      await level.actor("ann").update({ position: [0, 0.901, 0] });
      await until(() => me.state.position[0] === 0 && me.poseOf("wall"));
      walk(me, 29);
      near(me.state.position[0], 2.6);
      await until(() => me.confirmed.n === me.state.n);
      near(me.confirmed.position[0], 2.6);
    };
    const reopened = () => new Promise((resolve) => stream.onStatus((status) => status === "open" && resolve(status)));
    await predictsTheWall();
    on.relay.cut();
    await reopened();
    await predictsTheWall();
    await level.actor("ann").remove();
    await level.add(player("ann", [1, 0.901, 0]));
    await predictsTheWall();
    const [epoch, back] = [stream.epoch, reopened()];
    await on.server.stop();
    await on.server.start();
    await back;
    assert.notEqual(stream.epoch, epoch);
    await predictsTheWall();
  });

  test("slows its inputs to the pace of a level that ticks too slowly", async (t) => {
    const level = await world([]);
    const { stream, me } = await joined(t, level, "ann");
    const backend = await level.stream();
    t.after(() => backend.close());
    let most = 0;
    for (let tick = 0; tick < 900; tick++) {
      me.advance(() => ({}), (1000 * tick) / 57);
      await stream.handles([]);
      backend.step();
      most = Math.max(most, (await stream.nextTick()).states[0].queued);
    }
    assert(most < 12, `${most} inputs waited`); // At its own pace it would be 47 ahead.
  });

  test("is left out of `interpolated`, which never blends across a teleport", async (t) => {
    const level = await world([player("bob", [5, 0.901, 0])], "fixed");
    const { stream } = await joined(t, level, "ann");
    const seen = new Set<string>();
    const look = () => {
      for (const { actor, position } of stream.interpolated())
        if (actor !== "floor") seen.add(`${actor} ${position[0]}`);
    };
    await until(() => look() ?? seen.size > 0);
    await level.actor("bob").update({ position: [50, 0.901, 0] });
    await until(() => look() ?? seen.has("bob 50"));
    assert.deepEqual([...seen], ["bob 5", "bob 50"]);
  });
});

describe("through a 100 ms round trip, with a tick of jitter and stalls of 300 ms", () => {
  const on = stage();

  /** Its link stalls both ways every three seconds, starting at `offset` milliseconds. */
  async function far(t: TestContext, level: Level, id: string, offset = 0) {
    const [relay, chance, start] = [await Relay.to(on.server.url), seeded(offset), performance.now() + offset];
    t.after(() => relay.close());
    relay.delay = () => 50 + chance(-8.3, 8.3) + Math.max(300 - ((performance.now() - start + 4500) % 3000), 0);
    return joined(t, new Client(relay.url).level(level.id), id);
  }
  const create = (actors: Actor[]) =>
    new Client(on.server.url).createLevel({ dimensions: 3, profiles: PROFILES, actors });

  test("an honest player on a real map gets no correction", {
    skip: !existsSync(MAP) && "../shared has no zdm2.glb",
  }, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "hitpoint-"));
    t.after(() => rmSync(folder, { recursive: true }));
    await promisify(execFile)(PYTHON, ["-m", "hitpoint_server", "import", MAP, "--output", join(folder, "map.json")]);
    const map: Actor[] = JSON.parse(readFileSync(join(folder, "map.json"), "utf8")).actors;
    for (const collider of map.flatMap((actor) => actor.colliders)) collider.channel = "Wall";
    const level = await create([...map, player("ann", [-6.1, -1.5, 14.3])]);
    await until(async () => (await level.actor("ann").info()).grounded);
    const { me, corrections } = await far(t, level, "ann");
    const press = presser(3, seeded(5), [undefined]);
    let [travelled, airborne, last] = [0, 0, me.state.position];
    await frames(SECONDS, () => {
      me.advance(press);
      travelled += Math.hypot(...me.state.position.map((part, axis) => part - last[axis]));
      [airborne, last] = [airborne + Number(!me.state.ground), me.state.position];
    });
    t.diagnostic(`${me.confirmed.n} inputs, ${travelled.toFixed(0)} m, ${corrections.length} corrections`);
    assert(me.confirmed.n > 40 * SECONDS && travelled > SECONDS && airborne > 0);
    assert.deepEqual(corrections, []);
  });

  test("a player who walks about on a lift gets none over 1 cm", async (t) => {
    const lift = {
      ...fixed("lift", [0, -0.5, 0], { type: "box", size: [30, 1, 30] }),
      static: false,
      velocity: [0.5, 2, 0],
    };
    const level = await create([lift, player("ann", [0, 0.901, 0])]);
    const { me, corrections } = await far(t, level, "ann");
    await frames(1, () => me.advance(() => ({})));
    corrections.length = 0; // It takes two ticks to learn the lift's speed.
    let gap = 0;
    await frames(SECONDS, (now) => {
      me.advance((): Pressed => ({ direction: [Math.cos(now / 500), 0, Math.sin(now / 500)] }));
      gap = Math.max(gap, Math.abs(me.position[1] - (me.poseOf("lift")?.position[1] ?? 0) - 1.401));
    });
    t.diagnostic(`the largest of ${corrections.length} corrections was ${Math.max(0, ...corrections)} m`);
    assert(me.position[1] > 2 * SECONDS && me.state.ground?.actor === "lift");
    assert(Math.max(0, ...corrections) < 0.01, `${corrections}`);
    assert(gap < 0.01, `its feet were drawn ${gap} from the lift`);
  });

  test("others are seldom drawn at over 1.5 times their speed", async (t) => {
    const level = await create([FLOOR, player("ann", [0, 0.901, 0]), player("bob", [0, 0.901, 0])]);
    const [ann, bob] = await Promise.all([far(t, level, "ann"), far(t, level, "bob", 1100)]);
    const speeds: number[] = [];
    let last: { x: number; now: number } | undefined;
    await frames(SECONDS, (now) => {
      bob.me.advance(() => ({ direction: [1, 0, 0] }));
      const x = ann.stream.interpolated({ now }).find(({ actor }) => actor === "bob")?.position[0];
      if (last && x) speeds.push((1000 * (x - last.x)) / (now - last.now) / 6);
      last = x === undefined ? undefined : { x, now };
    });
    const share = (holds: (speed: number) => boolean) => speeds.filter(holds).length / speeds.length;
    t.diagnostic(
      `of ${speeds.length} frames, ${share((it) => it > 1.5)} were too fast and ${share((it) => it < 0.5)} slow`,
    );
    assert(share((it) => it > 1.5) < 0.01);
    assert(share((it) => it > 0.5) > 0.6 && share((it) => it < 0) === 0);
    assert(bob.me.position[0] - (last?.x ?? 0) < 6, "it was drawn over a second behind");
  });
});
