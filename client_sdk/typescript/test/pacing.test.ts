import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, test } from "node:test";
import { Client, Stream } from "hitpoint-client";
import { ball, stage } from "./rig/scenes.js";

describe("a player that moves faster than the server takes messages", () => {
  const on = stage({ max_player_messages: 20, max_player_message_bytes: 1024, max_player_moves: 1000 });

  test("loses no move, and keeps its socket", async () => {
    const level = await on.level([{ ...ball("hero", [0, 0]), owner: "ann" }], { clock: "fixed" });
    const ticket = await level.token("player", "ann");
    const stream = await Stream.join(ticket.stream_url, ticket.token);
    const statuses: string[] = [];
    stream.onStatus((status) => statuses.push(status));
    for (let sent = 0; sent < 360; sent++) {
      stream.move("hero", { by: [1, 0] });
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
    await stream.flush();
    assert.deepEqual(statuses, []);
    assert.deepEqual((await level.actor("hero").info()).position, [360, 0]);
    await stream.close();
  });
});

test("a redirect doesn't turn a POST into a GET", async (t) => {
  const methods: unknown[] = [];
  const redirecting = createServer((request, response) => {
    methods.push(request.method);
    response.writeHead(301, { location: "/elsewhere", connection: "close" }).end();
  });
  await once(redirecting.listen(0, "127.0.0.1"), "listening");
  t.after(() => redirecting.close());
  const client = new Client(`http://127.0.0.1:${(redirecting.address() as AddressInfo).port}`);
  await assert.rejects(client.createLevel({ dimensions: 2 }), /redirect/);
  assert.deepEqual(methods, ["POST"]);
});
