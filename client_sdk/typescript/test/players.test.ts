import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Stream } from "hitpoint-client";
import { all, ball, stage } from "./rig/scenes.js";

describe("players", () => {
  const on = stage();

  for (const encoding of ["json", "binary"] as const) {
    test(`one is told of what it sees and is sent, and is listed and removed, in ${encoding}`, async () => {
      const circle = (channel: string, radius: number) => [{ channel, shape: { type: "circle" as const, radius } }];
      const level = await on.level(
        [
          { id: "eye", position: [0, 0], owner: "ann", colliders: circle("View", 50) },
          { id: "wall", position: [5, 0], colliders: circle("Wall", 3) },
          { ...ball("orc", [0, 10]), public: { hp: 3 }, data: "loot" },
        ],
        {
          profiles: {
            Wall: {},
            Default: { collides_with: ["View"] },
            View: { collides_with: ["Default"], sensor: true, occluded_by: ["Wall"], linger: 0 },
          },
        },
      );
      const { stream_url, token } = await level.token("player", "ann");
      const ann = await Stream.join(stream_url, token, { encoding, poses: true });
      assert.deepEqual((await level.step()).players, [{ subject: "ann", connected: true }]);
      const { poses, enters } = await ann.nextTick();
      assert.deepEqual(poses.find(({ actor }) => actor === "orc")?.public, { hp: 3 });
      assert.deepEqual(enters[0].b, { actor: "orc", collider: "body", channel: "Default", public: { hp: 3 } });

      await ann.signal("eye", "fire");
      await ann.signal("eye", "fire", { view_tick: 0.5 });
      const backend = await level.stream();
      backend.sendMessage("hello", { to: ["ann"] });
      backend.move("orc", [10, 0]);
      backend.signal("orc");
      const { signals } = await backend.advance();
      assert.deepEqual(
        signals.map((signal) => signal.view_tick),
        [1, 0.5, undefined],
      );
      const { messages, exits, gone } = await ann.nextTick();
      assert.deepEqual([messages, exits[0].reason, gone], [[{ data: "hello" }], "occluded", ["orc"]]);
      const asked = { actor: "eye", collider: "body", groups: ["Default"] };
      assert.equal((await level.overlap(asked)).hit, true);
      assert.equal((await level.overlap({ ...asked, occluded_by: ["Wall"] })).hit, false);

      assert.deepEqual((await all(level.players()))[0].actors, ["eye"]);
      const ended = assert.rejects(ann.nextTick(), { code: "token_revoked" });
      await level.removePlayer("ann");
      await ended;
      await backend.close();
    });
  }
});
