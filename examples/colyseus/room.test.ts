/** Real Colyseus clients play on main.ts, which runs against a real Hitpoint server. */

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Client as Colyseus, type Room } from "@colyseus/sdk";
import { Client } from "hitpoint-client";
import { all, until } from "../../client_sdk/typescript/test/rig/scenes.js";
import { Server } from "../../client_sdk/typescript/test/rig/server.js";
import type { Match } from "./room.js";

const KEY = "a-key-for-this-test-and-nothing-else";
const EAST = 0;

let server: Server;
let game: ChildProcess;
let hitpoint: Client;
let colyseus: Colyseus;

before(async () => {
  server = await Server.start({ api_key: KEY });
  hitpoint = new Client(server.url, KEY);
  const child = spawn(process.execPath, ["--import", "tsx", fileURLToPath(new URL("main.ts", import.meta.url))], {
    env: { PATH: process.env.PATH, HITPOINT_URL: server.url, HITPOINT_API_KEY: KEY, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  game = child;
  const [said] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  colyseus = new Colyseus(/http:\S+/.exec(String(said))?.[0] ?? assert.fail("main.ts didn't start"));
});

after(async () => {
  game?.kill("SIGKILL");
  await server.stop();
});

async function seated(joining: Promise<Room<unknown, Match>>) {
  const room = await joining;
  const me = () => room.state.players?.get(room.sessionId);
  await until(me);
  return { room, me: () => me() ?? assert.fail(), level: hitpoint.level(`match-${room.roomId}`) };
}

const newMatch = () => seated(colyseus.create<Match>("coin_rush"));
const coinsOf = async (id: string) => (await all(hitpoint.level(id).actors({ group: "Coin" }))).length;

test("a player collects a coin and is stopped by a wall, and other matches keep their coins", async () => {
  const [ann, bob] = [await newMatch(), await newMatch()];
  ann.room.send("steer", EAST);
  await until(() => ann.me().x > 9.49);
  const { tick } = await ann.level.info();
  await until(async () => (await ann.level.info()).tick > tick + 10);

  assert(Math.abs(ann.me().x - 9.5) < 0.002, "the wall's face is at 10, and her radius is 0.5");
  assert.equal(ann.me().score, 1);
  assert.deepEqual([...ann.room.state.coins.keys()].sort(), ["coin-2", "coin-3", "coin-4"]);
  assert.deepEqual([bob.room.state.coins.size, bob.room.state.players.size, bob.me().score], [4, 1, 0]);
  assert.deepEqual(await Promise.all([ann.level.id, bob.level.id, "coin-rush"].map(coinsOf)), [3, 4, 4]);
  await Promise.all([ann.room.leave(), bob.room.leave()]);
});

test("a coin that two players reach in one tick scores once", async () => {
  const ann = await newMatch();
  const bob = await seated(colyseus.joinById<Match>(ann.room.roomId));
  await ann.level.actor("coin-1").update({ position: [0, 0] });
  await until(() => ann.room.state.coins.size === 3);
  assert.deepEqual([...ann.room.state.players.values()].map(({ score }) => score).sort(), [0, 1]);
  await Promise.all([ann.room.leave(), bob.room.leave()]);
});

test("a heading that is no number stops the player, and the match goes on", async () => {
  const { room, me, level } = await newMatch();
  for (const heading of ["east", Number.NaN, Infinity, { x: 1e9 }]) room.send("steer", heading);
  const { tick } = await level.info();
  await until(async () => (await level.info()).tick > tick + 10);
  assert.deepEqual([me().x, me().y], [0, 0]);
  room.send("steer", EAST);
  await until(() => me().x > 0);
  await room.leave();
});

test("an actor goes with its player, and the level with the last", async () => {
  const ann = await newMatch();
  const bob = await seated(colyseus.joinById<Match>(ann.room.roomId));
  await bob.room.leave();
  await until(async () => (await all(ann.level.actors({ group: "Player" }))).length === 1);
  await ann.room.leave();
  await until(async () => (await all(hitpoint.levels())).every(({ id }) => id !== ann.level.id));
});

test("a match ends when its level is deleted", async () => {
  const { room, level } = await newMatch();
  const left = new Promise((resolve) => room.onLeave(resolve));
  await level.delete();
  assert.equal(await left, 4002);
});
