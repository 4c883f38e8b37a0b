import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, describe, type TestContext, test } from "node:test";
import { Client, type Contact, type Stream } from "hitpoint-client";
import { all, ball, ENCODINGS, opened, stage, until } from "./rig/scenes.js";

function statusesOf(stream: Stream): string[] {
  const statuses: string[] = [];
  stream.onStatus((status) => statuses.push(status));
  return statuses;
}

/** Park and Miller's generator: a failure can be run again. */
function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

describe("when the connection is lost", () => {
  const on = stage();
  afterEach(() => Object.assign(on.relay, { refusing: false, down: false }));

  test("a stream keeps trying until it is back, and then sends what was made meanwhile", async (t) => {
    const level = await on.level([ball("a", [0, 0])]);
    const stream = await opened(t, level);
    const statuses = statusesOf(stream);
    on.relay.refusing = true;
    on.relay.cut();
    await until(() => stream.status === "reconnecting");
    stream.move("a", { by: [1, 0] });
    setTimeout(() => Object.assign(on.relay, { refusing: false }), 300);
    await stream.flush();
    assert.deepEqual(statuses, ["reconnecting", "open"]);
    assert.deepEqual((await level.actor("a").info()).position, [1, 0]);
  });

  test("it gives up in the end, and tells what may have been applied from what wasn't", async (t) => {
    const stream = await opened(t, await on.level(), { reconnect_for: 0.3 });
    const statuses = statusesOf(stream);
    Object.assign(on.relay, { refusing: true, losing: "down" });
    const sent = assert.rejects(async () => stream.step(), { code: "outcome_unknown" });
    await until(() => stream.status === "reconnecting");
    await assert.rejects(async () => stream.step(), { code: "connection_failed" });
    await sent;
    assert.deepEqual(statuses, ["reconnecting", "closed"]);
  });

  test("a link that dies without a word is noticed, and a quiet one is left alone", async (t) => {
    const level = await on.level();
    const dead = await opened(t, level);
    on.relay.silence();
    const quiet = await opened(t, level);
    const statuses = [statusesOf(dead), statusesOf(quiet)];
    assert.equal(await dead.step(), 1);
    await new Promise((resolve) => setTimeout(resolve, 1500));
    assert.equal((await dead.nextTick()).resynced, false);
    assert.deepEqual(statuses, [["reconnecting", "open"], []]);
  });

  test("a new epoch balances the handlers, empties the view, keeps the watch and refuses old handles", async (t) => {
    const actors = [ball("a", [0, 0]), ball("b", [1, 0]), ball("far", [9, 9])];
    const level = await on.level(actors);
    const stream = await opened(t, level, { poses: true });
    const heard: string[] = [];
    const hear = ({ type }: { type: string }) => heard.push(type);
    stream.on({ enter: hear, exit: hear, actor: "a" });
    stream.watch({ actors: ["a"] });
    const handles = await stream.handles(["a"]);
    await stream.advance();
    on.relay.down = true;
    on.relay.cut();
    await until(() => stream.status === "reconnecting");
    const waiting = assert.rejects(async () => stream.moveMany(handles, { scales: [2] }), { code: "stale_handle" });
    const direct = new Client(on.server.url);
    await direct.level(level).delete();
    await direct.createLevel({ id: level.id, dimensions: 2, clock: "manual", actors: [actors[0], actors[2]] });
    on.relay.down = false;
    const gap = await stream.nextTick();
    assert.deepEqual([gap.resynced, gap.gone.sort(), heard], [true, ["a", "b"], ["enter", "exit"]]);
    assert.deepEqual(
      (await stream.advance()).poses.map(({ actor }) => actor),
      ["a"],
    );
    await assert.rejects(async () => stream.moveMany(handles, { scales: [2] }), { code: "stale_handle" });
    await waiting;
  });

  for (const encoding of ENCODINGS) {
    test(`every batch is applied once and handlers balance, through many faults, in ${encoding}`, async (t) => {
      assert.equal(await playThroughFaults(t, on, encoding), 0);
    });
  }

  test("a stream outlasts a killed server, and ends if its level is no longer there", async (t) => {
    const stream = await opened(t, await on.level());
    const statuses = statusesOf(stream);
    await on.server.stop();
    await on.server.start();
    await assert.rejects(stream.nextTick(), { code: "level_not_found" });
    assert.deepEqual(statuses, ["reconnecting", "closed"]);
  });
});

describe("when a server that stores its levels is killed", () => {
  const folder = mkdtempSync(join(tmpdir(), "hitpoint-store-"));
  const on = stage({ store: `sqlite:///${join(folder, "levels.db")}` });
  after(() => rmSync(folder, { recursive: true }));

  test("a stream comes back by itself, and a contact with what wasn't stored gets its exit", async (t) => {
    const stream = await opened(t, await on.level([ball("kept", [0, 0])]));
    const { epoch } = stream;
    stream.spawn(ball("brief", [1, 0]));
    assert.equal((await stream.advance()).enters.length, 1);
    await on.server.stop();
    await on.server.start();
    const gap = await stream.nextTick();
    assert.deepEqual([gap.resynced, gap.exits.length, stream.contacts], [true, 1, []]);
    assert.notEqual(stream.epoch, epoch);
    assert.equal((await stream.raycast([-5, 0], [1, 0])).hits[0].distance, 4);
  });
});

describe("when it can't be resumed", () => {
  const on = stage({ resume_seconds: 0 });
  for (const encoding of ENCODINGS) {
    test(`no batch is applied twice and handlers balance, through many faults, in ${encoding}`, async (t) => {
      assert((await playThroughFaults(t, on, encoding)) > 0);
    });
  }
});

/** Gives the number of batches whose outcome was unknown. */
async function playThroughFaults(t: TestContext, on: ReturnType<typeof stage>, encoding: "json" | "binary") {
  const rounds = 120;
  const random = seeded(encoding.length);
  const balls = Array.from({ length: 8 }, (_, index) => ball(`${index}`, [index, 0]));
  const level = await on.level([...balls, ball("counter", [0, 100])]);
  const stream = await opened(t, level, { encoding });
  const open = new Set<string>();
  const unbalanced: object[] = [];
  stream.onError(() => {});
  stream.on({
    enter: (touch) => open.size < open.add(`${touch.own.actor}-${touch.other.actor}`).size || unbalanced.push(touch),
    stay: (touch) => open.has(`${touch.own.actor}-${touch.other.actor}`) || unbalanced.push(touch),
    exit: (touch) => open.delete(`${touch.own.actor}-${touch.other.actor}`) || unbalanced.push(touch),
  });
  let unknown = 0;
  for (let round = 0; round < rounds; round++) {
    if (round % 20 === 10) on.relay.losing = round % 40 === 10 ? "down" : "up";
    stream.move(random(8), [random(80) / 10, 0]);
    stream.move("counter", { by: [1, 0] });
    await stream.step().catch((error) => {
      assert.equal((error as { code: string }).code, "outcome_unknown");
      unknown++;
    });
  }
  const bothWays = ({ a, b }: Contact) => [`${a.actor}-${b.actor}`, `${b.actor}-${a.actor}`];
  assert.deepEqual(unbalanced, []);
  assert.deepEqual(open, new Set((await all(level.contacts())).flatMap(bothWays)));
  const [count] = (await level.actor("counter").info()).position;
  assert(rounds - unknown <= count && count <= rounds, `${count} of ${rounds} moves, ${unknown} unknown`);
  return unknown;
}
