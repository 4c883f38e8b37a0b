import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, type TestContext, test } from "node:test";
import { inspect } from "node:util";
import { Client, Stream } from "hitpoint-client";
import { all, ball, opened, stage } from "./rig/scenes.js";

const KEY = "a-key-for-this-test-and-nothing-else";

describe("over REST", () => {
  const on = stage({ api_key: KEY });

  test("a level is created, changed, listed and deleted", async () => {
    const level = await on.level([], { id: "a b?#%é", tick_rate: 20 });
    assert.equal((await level.update({ exit_margin: 0.5 })).tick_rate, 20);
    assert.equal((await all(on.client.levels())).find(({ id }) => id === "a b?#%é")?.exit_margin, 0.5);
    await level.delete();
    await assert.rejects(level.info(), { name: "HitpointError", status: 404, code: "level_not_found" });
  });

  test("a copy and an export keep the original's settings and actors", async () => {
    const original = await on.level([ball("a", [1, 2])], { tick_rate: 20 });
    const copy = await on.client.createLevel({ copy_of: original });
    const imported = await on.client.createLevel({ ...(await original.export()), id: "imported" });
    for (const level of [copy, imported]) {
      assert.equal((await level.info()).tick_rate, 20);
      assert.deepEqual((await level.actor("a").info()).position, [1, 2]);
    }
  });

  test("profiles are set, merged and removed", async () => {
    const level = await on.level([], { profiles: { Hero: {} } });
    assert.equal((await level.setProfile("Wall", { collides_with: ["Hero"] })).warnings.length, 1);
    assert.deepEqual((await level.updateProfiles({ Hero: { collides_with: ["Wall"] } })).warnings, []);
    assert.deepEqual((await level.profile(0)).collides_with, ["Wall"]);
    await level.removeProfile("Wall");
    assert.deepEqual(await all(level.groups()), [{ channel: "Hero", order: 0, colliders: 0 }]);
  });

  test("an actor and its colliders are edited", async () => {
    const level = await on.level([ball("rock", [5, 0])]);
    const hero = await level.add({ ...ball("hero", [0, 0]), data: { hp: 3 } });
    assert.equal((await hero.update({ data: null })).data ?? null, null);
    await hero.setCollider({ name: "sword", shape: { type: "point" } });
    await hero.updateCollider("sword", { offset: [5, 0] });
    assert.deepEqual((await hero.collider("sword")).offset, [5, 0]);
    assert.equal((await level.step()).enters.length, 1);
    assert.deepEqual((await all(hero.contacts()))[0].point, [5, 0]);
    await hero.removeCollider("sword");
    assert.equal((await hero.info()).colliders.length, 1);
    await hero.remove();
    assert.equal((await level.info()).actors, 1);
  });

  test("a list longer than a page comes whole", async () => {
    const level = await on.level([ball("other", [0, 9])]);
    const added = await level.addMany(Array.from({ length: 2100 }, (_, x) => ball(`${x}`, [3 * x, 0], "Player")));
    const listed = await all(level.actors({ group: "Player" }));
    assert.deepEqual(new Set(listed.map(({ id }) => id)), new Set(added.map(({ id }) => id)));
    assert.equal(listed.length, 2100);
  });

  test("an actor asks every query about itself", async () => {
    const level = await on.level([ball("hero", [0, 0]), ball("orc", [5, 0])]);
    const hero = level.actor("hero");
    const near = (value: number | null | undefined, to: number) => assert(Math.abs(Number(value) - to) < 0.002);
    assert.equal((await hero.overlap()).hit, false);
    near((await hero.overlap({ offset: new Float32Array([4, 0]) })).hits[0].depth, 1);
    near((await hero.sweep([9, 0])).hits[0].distance, 3);
    near((await hero.nearest({ max_distance: Infinity })).hits[0].distance, 3);
    near((await hero.slide([9, 0])).position?.[0], 3);
    near((await hero.explain("orc")).pairs?.[0].gap, 3);
    near((await level.raycast([0, 0], [2, 0], { ignore: [hero] })).hits[0].distance, 4);
  });

  test("a batch throws the refusal that nobody waits for, and applies the rest", async () => {
    const level = await on.level([ball("a", [0, 0]), ball("b", [5, 0])]);
    const batch = level.batch();
    batch.despawn("nobody");
    batch.move("b", [1, 0]);
    const stepped = batch.step();
    await assert.rejects(batch.send(), { code: "actor_not_found" });
    assert.equal((await stepped).enters[0].depth, 1);
    const heard = assert.rejects(async () => batch.despawn("nobody"), { code: "actor_not_found" });
    await batch.send();
    await heard;
  });

  test("waiting for a batch that is never sent is an error and not a hang", async () => {
    const level = await on.level([ball("a", [0, 0])]);
    await assert.rejects(async () => level.batch().despawn("a"), { code: "batch_not_sent" });
  });

  test("a refusal names the field", async () => {
    const level = await on.level();
    const error = await level.add(ball("a", [0, 0], "player")).catch((refusal) => refusal);
    assert.deepEqual([error.status, error.errors[0].field], [422, "colliders[0].channel"]);
  });

  test("NaN is refused, where JSON would have it mean nothing", async () => {
    const hero = (await on.level([ball("a", [0, 0])])).actor("a");
    await assert.rejects(hero.update({ rotation: Number.NaN }), { message: /^rotation: .*NaN/ });
    await assert.rejects(hero.update({ position: [0, Infinity] }), { message: /^position: .*Infinity/ });
  });

  test("an id that would name another route is never sent", async () => {
    const level = await on.level();
    for (const id of ["..", ".", "", "a/b", "\ud800", undefined, 1.5]) {
      assert.throws(() => level.actor(id as string), { status: 422 });
    }
  });

  test("a wrong key is refused on both paths, and no key is printed", async (t) => {
    const level = await on.level();
    await assert.rejects(new Client(on.relay.url, "wrong").level(level).stream(), { status: 401 });
    await assert.rejects(Stream.join((await level.info()).stream_url, "wrong"), { status: 401 });
    assert(!inspect([on.client, level, await opened(t, level)], { depth: 9 }).includes(KEY));
    await new Client(`${on.relay.url}/`, `${KEY}\n`).level(level).info();
  });

  test("a player's token opens a stream through a client too", async (t) => {
    const level = await on.level([{ ...ball("a", [0, 0]), owner: "ann" }]);
    const { token } = await level.token("player", "ann", { expires_in: 60 });
    const stream = await opened(t, new Client(on.relay.url, token).level(level));
    await stream.move("a", [1, 0]);
    await assert.rejects(async () => stream.despawn("a"), { status: 403 });
  });
});

async function impostor(t: TestContext, answer: RequestListener) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test("a request that never left is told from one that got no answer", async (t) => {
  const silent = new Client((await impostor(t, () => {})).url, undefined, { timeout: 0.05 });
  await assert.rejects(silent.level("a").info(), { code: "connection_failed" });
  await assert.rejects(silent.level("a").step(), { code: "outcome_unknown" });
  const { server, url } = await impostor(t, () => {});
  await once(server.close(), "close");
  await assert.rejects(new Client(url).level("a").step(), { code: "connection_failed" });
});

test("an answer from something else says so", async (t) => {
  const { url } = await impostor(t, (_, response) => response.writeHead(502).end("<h1>Bad gateway</h1>"));
  await assert.rejects(new Client(url).level("a").info(), { code: "unexpected_answer", message: /502/ });
  await assert.rejects(new Client(url).level("a").step(), { code: "outcome_unknown" });
});
