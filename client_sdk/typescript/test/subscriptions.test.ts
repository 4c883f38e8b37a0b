import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Level, Stream, StreamOptions, Touch } from "hitpoint-client";
import { all, ball, opened, stage, until, warnings } from "./rig/scenes.js";

const WAYS: StreamOptions[] = [{ encoding: "binary" }, { encoding: "json" }, { transport: "http" }];

const on = stage({ max_backlog_bytes: 16384 });

function noting(stream: Stream): string[] {
  const calls: string[] = [];
  const note = ({ type, other }: Touch) => calls.push(`${type} ${other.actor}`);
  stream.on({ enter: note, exit: note, actor: "Z" });
  return calls;
}

async function acknowledged(level: Level): Promise<number> {
  return (await all(level.subscriptions()))[0].tick;
}

for (const way of WAYS) {
  describe(`a subscription over ${Object.values(way)}`, () => {
    const options = { subscription: "zone", ...way };

    test("the next backend goes on where the last stopped, however late it adds its handlers", async (t) => {
      const level = await on.level([ball("Z", [0, 0]), ball("P", [1, 0]), ball("Q", [9, 0])]);
      const first = await opened(t, level, options);
      const before = noting(first);
      first.spawn(ball("monster", [50, 50]));
      await first.advance();
      await first.close();
      const batch = level.batch();
      for (const x of [-1.5, -9]) {
        batch.move("Q", [x, 0]);
        batch.step();
      }
      await batch.send();
      const last = await opened(t, level, options);
      await sleep(50);
      const after = noting(last);
      await until(async () => (await acknowledged(level)) === 3);
      last.despawn("P");
      await last.advance();
      assert.deepEqual([before, after], [["enter P"], ["enter Q", "exit Q", "exit P"]]);
      assert.equal((await level.actor("monster").info()).id, "monster");
    });

    test("a tick is acknowledged only when its async handler and the loop that took it are done", async (t) => {
      const level = await on.level([ball("Z", [0, 0]), ball("P", [1, 0])]);
      const stream = await opened(t, level, options);
      let finish = () => {};
      stream.onEnter(() => new Promise<void>((resolve) => (finish = resolve)), { actor: "Z" });
      await stream.advance();
      stream.ack();
      await stream.flush();
      assert.equal(await acknowledged(level), 0);
      finish();
      await until(async () => (await acknowledged(level)) === 1);
      stream.signal("P", "hi");
      stream.step();
      assert.equal((await stream.nextTick()).signals[0].data, "hi");
      await stream.flush();
      assert.equal(await acknowledged(level), 1);
      await stream.close();
      assert.equal(await acknowledged(level), 2);
    });

    test("a lapse is told, and a backend that is replaced ends", async (t) => {
      const said = warnings(t);
      const level = await on.level([ball("Z", [0, 0]), ball("P", [1, 0])]);
      const stream = await opened(t, level, options);
      const calls = noting(stream);
      await stream.advance();
      const batch = level.batch();
      batch.despawn("P");
      for (let count = 0; count < 100; count++) {
        batch.signal("Z");
        batch.step();
      }
      await batch.send();
      for await (const tick of stream) if (tick.lapsed) break;
      assert.deepEqual(calls, ["enter P", "exit P"]);
      assert.match(said.join(), /had lapsed/);
      const ending = assert.rejects(all(stream), { code: "stream_replaced" });
      await opened(t, level, options);
      await ending;
    });
  });
}

test("a batch whose answer is lost is sent again, and applied once", async (t) => {
  const level = await on.level([ball("a", [0, 0])]);
  const real = fetch;
  const losing = t.mock.method(globalThis, "fetch");
  losing.mock.mockImplementationOnce(async (...request) => {
    await (await real(...request)).text();
    throw new TypeError("the answer was lost");
  });
  const batch = level.batch();
  batch.move("a", { by: [1, 0] });
  await batch.send();
  assert.equal(losing.mock.callCount(), 2);
  assert.deepEqual((await level.actor("a").info()).position, [1, 0]);
});
