import { type Client, CloseCode, Room } from "@colyseus/core";
import { type SchemaType, schema, t } from "@colyseus/schema";
import type { Level, Stream, Tick, Touch } from "hitpoint-client";
import { hitpoint, MAP } from "./map.js";

/** Units a second. */
const SPEED = 8;

const Coin = schema({ x: t.number(), y: t.number() }, "Coin");
const Player = schema({ x: t.number(), y: t.number(), score: t.number() }, "Player");
const Match = schema({ players: t.map(Player), coins: t.map(Coin) }, "Match");
export type Match = SchemaType<typeof Match>;

/** Colyseus has the players and the score. Hitpoint has the clock and the geometry. */
export class CoinRush extends Room<{ state: Match }> {
  override maxClients = 4;
  override state = new Match();
  readonly #headings = new Map<string, number>();
  #level?: Level;
  #stream!: Stream;

  override async onCreate() {
    // If this process dies, `idle_timeout` deletes the level.
    this.#level = await hitpoint.createLevel({
      id: `match-${this.roomId}`,
      copy_of: MAP,
      clock: "fixed",
      stored: false,
      idle_timeout: 60,
    });
    for await (const { id, position } of this.#level.actors({ group: "Coin" })) {
      this.state.coins.set(id, new Coin({ x: position[0], y: position[1] }));
    }
    this.#stream = await this.#level.stream({
      subscription: "room",
      poses: true,
      stay_every: 0,
      watch: { groups: ["Player"] },
    });
    this.#stream.onEnter((touch) => this.#collect(touch), { own_group: "Player", group: "Coin" });
    this.#stream.onTick((tick) => this.#play(tick));
    this.#stream.onStatus((status, cause) => {
      if (status === "closed" && cause) this.disconnect(CloseCode.WITH_ERROR);
    });

    // A heading is in radians, and anything else means "stop". A player never says where it is, or how fast.
    this.onMessage("steer", ({ sessionId }, heading) => {
      if (Number.isFinite(heading)) this.#headings.set(sessionId, heading);
      else this.#headings.delete(sessionId);
    });
  }

  override async onJoin({ sessionId: id }: Client) {
    this.state.players.set(id, new Player({ x: 0, y: 0, score: 0 }));
    const body = { channel: "Player", shape: { type: "circle", radius: 0.5 } } as const;
    await this.#stream.spawn({ id, position: [0, 0], colliders: [body] });
  }

  override onLeave({ sessionId }: Client) {
    this.#headings.delete(sessionId);
    this.state.players.delete(sessionId);
    this.#stream.despawn(sessionId);
  }

  override async onDispose() {
    await this.#stream?.close();
    await this.#level?.delete().catch((error) => console.warn(`${this.roomId}: ${error.message}`));
  }

  #play(tick: Tick) {
    for (const { actor, position } of tick.poses) {
      this.state.players.get(actor)?.assign({ x: position[0], y: position[1] });
    }
    const stride = SPEED / this.#stream.tickRate;
    for (const [id, heading] of this.#headings) {
      this.#stream.move(id, { by: [stride * Math.cos(heading), stride * Math.sin(heading)] });
    }
  }

  #collect({ own, other }: Touch) {
    const player = this.state.players.get(own.actor);
    // Of two players who reach a coin in one tick, the first gets it.
    if (!player || !this.state.coins.has(other.actor)) return;
    this.state.coins.delete(other.actor);
    this.#stream.despawn(other.actor);
    player.score++;
  }
}
