import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { MovesRefused, type Tick } from "hitpoint-client";
import { all, ball, ENCODINGS, opened, stage, until, warnings } from "./rig/scenes.js";

const pair = () => [ball("a", [0, 0]), ball("b", [1, 0])];

describe("on a stream", () => {
  const on = stage({ max_message_bytes: 16384 });

  test("a fixed clock drives the loop, and a handler removes what it hits", async (t) => {
    const stream = await opened(t, await on.level([ball("a", [0, 0]), ball("b", [5, 0])], { clock: "fixed" }));
    stream.onEnter(({ other }) => stream.despawn(other.actor), { actor: "a" });
    const numbers = [stream.tick];
    const reasons = [];
    for await (const tick of stream) {
      numbers.push(tick.number);
      reasons.push(...tick.exits.map(({ reason }) => reason));
      if (reasons.length > 0) await stream.close();
      else stream.move("a", [4, 0]);
    }
    assert.deepEqual(reasons, ["removed"]);
    assert.deepEqual(
      numbers.slice(1),
      numbers.slice(1).map((_, index) => numbers[1] + index),
    );
  });

  test("the commands of a tick's handlers and of its loop leave as one batch", async (t) => {
    const walled = { profiles: { Default: { collides_with: ["Default"], blocked_by: ["Wall"] }, Wall: {} } };
    const level = await on.level([...pair(), ball("wall", [9, 0], "Wall")], walled);
    const stream = await opened(t, level);
    stream.onEnter(() => stream.move("a", [9, 0]), { actor: "a" });
    const loop = (async () => {
      for await (const _ of stream) return await stream.move("b", [9, 0]);
    })();
    await level.step();
    await loop;
    const [first, second] = (await stream.advance()).corrections;
    assert.deepEqual([first.actor, second.actor, first.seq], ["a", "b", second.seq]);
  });

  test("a command is copied when it is made", async (t) => {
    const level = await on.level(pair());
    const stream = await opened(t, level);
    const position = new Float64Array([7, 0]);
    stream.move("a", position);
    position[0] = 8;
    assert.throws(() => stream.move("a", { rotation: Number.NaN }), { message: /^rotation/ });
    await stream.flush();
    assert.deepEqual((await level.actor("a").info()).position, [7, 0]);
  });

  test("what it spawned goes with it, unless kept", async (t) => {
    const level = await on.level();
    const stream = await opened(t, level);
    stream.spawn(ball("brief", [0, 0]));
    stream.spawn(ball("kept", [0, 0]), { keep: true });
    await stream.close();
    await until(async () => `${(await all(level.actors())).map(({ id }) => id)}` === "kept");
    await assert.rejects(async () => stream.step(), { code: "stream_closed" });
  });

  test("a refusal goes to whoever waits for it, or else to onError, or else to the log", async (t) => {
    const said = warnings(t);
    const stream = await opened(t, await on.level());
    await assert.rejects(async () => stream.despawn("awaited"), { code: "actor_not_found" });
    stream.despawn("logged");
    await stream.flush();
    const reported: unknown[] = [];
    stream.onError(({ code }, command) => reported.push([code, command]));
    stream.despawn("reported");
    await stream.flush();
    assert.match(said.join("\n"), /^hitpoint: a despawn command failed.*"logged"[^\n]*$/);
    assert.deepEqual(reported, [["actor_not_found", { op: "despawn", actor: "reported" }]]);
  });

  test("a batch that is too large is refused, and the stream goes on", async (t) => {
    const stream = await opened(t, await on.level(pair()));
    await assert.rejects(async () => stream.signal("a", "x".repeat(20_000)), { status: 413 });
    assert.equal((await stream.advance()).enters.length, 1);
  });

  test("a handler that throws costs no other its call", async (t) => {
    const stream = await opened(t, await on.level(pair()));
    const seen: string[] = [];
    process.setUncaughtExceptionCaptureCallback((error) => seen.push(error.message));
    t.after(() => process.setUncaughtExceptionCaptureCallback(null));
    stream.onEnter(() => assert.fail("thrown"), { actor: "a" });
    stream.onEnter(() => seen.push("called"), { actor: "a" });
    await stream.advance();
    assert.deepEqual(seen, ["called", "thrown"]);
  });

  test("a handler added in a handler hears of each contact once, and a removed one of none", async (t) => {
    const stream = await opened(t, await on.level([...pair(), ball("c", [-1.5, 0])]));
    const heard: string[] = [];
    const outer = stream.onEnter(() => {
      outer.remove();
      stream.onEnter(({ other }) => heard.push(other.actor), { actor: "a" });
    });
    await stream.advance();
    await stream.advance();
    assert.deepEqual(heard.sort(), ["b", "c"]);
  });

  test("a handler that can never be called is warned of", async (t) => {
    const said = warnings(t);
    const stream = await opened(t, await on.level([ball("hero", [0, 0], "Player")]), { stay_every: 0 });
    stream.onEnter(() => {}, { actor: "hero", group: 2, collider: undefined });
    stream.onStay(() => {});
    stream.onEnter(() => {}, { group: "monster" });
    stream.onEnter(() => {}, { actor: "hero", group: "PlayerAttack" });
    stream.onEnter(() => {}, { actor: "hero", collider: "sword" });
    await until(() => said.length >= 4);
    for (const cause of [/stay_every is 0/, /no channel "monster"/, /doesn't list "PlayerAttack"/, /"sword"/]) {
      assert.match(said.join(), cause);
    }
    assert.equal(said.length, 4);
    assert.throws(() => stream.onEnter(() => {}, { grup: "Monster" } as object), { message: /^grup/ });
    assert.throws(() => stream.onEnter(() => {}, { actor: undefined }), { status: 422 });
  });

  test("a late listener gets the ticks before it, and a wait that is given up takes none", async (t) => {
    const level = await on.level(pair());
    const [listened, taken] = [await opened(t, level, { poses: true }), await opened(t, level)];
    await assert.rejects(taken.nextTick({ signal: AbortSignal.timeout(5) }), { name: "TimeoutError" });
    await listened.step();
    const ticks: Tick[] = [];
    listened.onTick((tick) => ticks.push(tick));
    await listened.step();
    assert.deepEqual(
      ticks.map(({ number, poses }) => [number, poses.length]),
      [
        [1, 2],
        [2, 0],
      ],
    );
    assert.equal((await taken.nextTick()).number, 1);
  });

  test("ticks that nobody takes don't pile up", async (t) => {
    const said = warnings(t);
    const stream = await opened(t, await on.level());
    for (let batch = 0; batch < 3; batch++) await Promise.all(Array.from({ length: 400 }, () => stream.step()));
    assert.equal((await stream.nextTick()).number, 1200 - 1024 + 1);
    assert.match(said.join(), /176 ticks/);
  });

  test("a deleted level ends it after the ticks that it had", async (t) => {
    const level = await on.level();
    const stream = await opened(t, level);
    await stream.step();
    const ended = new Promise((resolve) => stream.onStatus((status, cause) => resolve([status, cause?.code])));
    await level.delete();
    assert.deepEqual(await ended, ["closed", "level_not_found"]);
    assert.equal((await stream.nextTick()).number, 1);
    await assert.rejects(all(stream), { code: "level_not_found" });
    stream.move("a", [0, 0]);
    assert.equal(await new Promise((resolve) => stream.onError(({ code }) => resolve(code))), "level_not_found");
  });

  test("a bad option is refused by name, once", async (t) => {
    const said = warnings(t);
    const level = await on.level();
    await assert.rejects(level.stream({ pose: true } as object), { status: 422, message: /pose/ });
    await assert.rejects(level.stream({ watch: { actor: ["a"] } as object }), { status: 422, message: /actor/ });
    await assert.rejects(level.stream({ signal: AbortSignal.abort() }), { name: "AbortError" });
    assert.deepEqual(said, []);
  });

  for (const encoding of ENCODINGS) {
    test(`a tick and a welcome that are split come whole, in ${encoding}`, async (t) => {
      const heap = Array.from({ length: 40 }, (_, index) => ball(`${index}`, [index / 100, 0]));
      const level = await on.level(heap);
      const tick = await (await opened(t, level, { encoding, poses: true })).advance();
      assert.deepEqual([tick.enters.length, tick.poses.length], [(40 * 39) / 2, 40]);
      assert.equal((await opened(t, level, { encoding })).contacts.length, (40 * 39) / 2);
    });

    test(`packed moves keep their place among commands, and a bad row fails alone, in ${encoding}`, async (t) => {
      const stream = await opened(t, await on.level([...pair(), ball("c", [9, 9])]), { encoding, poses: true });
      const handles = await stream.handles(["a", "b", "c"]);
      assert.throws(() => stream.moveMany(handles, { positions: [1, 2] }), { message: /^positions: .* 6 numbers/ });
      stream.despawn("c");
      const moved = stream.moveMany(handles, { positions: [3, 4, Number.NaN, 0, 5, 6] }).catch((error) => error);
      stream.move("a", { by: [1, 1] });
      const { poses } = await stream.advance();
      const refusal = await moved;
      assert(refusal instanceof MovesRefused);
      assert.deepEqual([...refusal.rows.keys()].sort(), [1, 2]);
      assert.deepEqual(Object.fromEntries(poses.map((pose) => [pose.actor, pose.position])), { a: [4, 5], b: [1, 0] });
    });

    test(`packed rays give each its hit, in ${encoding}`, async (t) => {
      const level = await on.level([{ ...ball("a", [5, 0, 0]), data: 7 }, ball("b", [9, 0, 0])], { dimensions: 3 });
      const stream = await opened(t, level, { encoding });
      const [origins, directions] = [
        [0, 0, 0, 0, 9, 0, 9, 0, 0],
        [1, 0, 0, 1, 0, 0, 1, 0, 0],
      ];
      const { hits } = await stream.raycastMany(origins, directions);
      assert.deepEqual([hits[0]?.actor, hits[0]?.data, hits[0]?.point, hits[1]], ["a", 7, [4, 0, 0], undefined]);
      assert.deepEqual([hits[2]?.distance, hits[2]?.started_inside], [0, true]);
      const narrowed = await stream.raycastMany(origins, directions, { ignore: ["a"], max_distance: [8.5, 1, 1] });
      assert.deepEqual(
        narrowed.hits.map((hit) => hit?.distance),
        [8, undefined, 0],
      );
    });
  }

  test("turns, scales and colliders move by handle in 3D", async (t) => {
    const level = await on.level([ball("a", [1, 1, 1])], { dimensions: 3 });
    const stream = await opened(t, level, { poses: true });
    const moves = { positions: [1, 2, 3], rotations: [0, 1, 0, 0], scales: [2], relative: true, teleport: true };
    stream.moveMany(await stream.handles(["a"]), moves);
    stream.moveMany(await stream.handles(["a"], { collider: "body" }), { positions: [7, 8, 9] });
    const { poses } = await stream.advance();
    assert.deepEqual(poses, [{ actor: "a", position: [2, 3, 4], rotation: [0, 1, 0, 0], scale: 2 }]);
    assert.deepEqual((await level.actor("a").collider()).offset, [7, 8, 9]);
  });
});
