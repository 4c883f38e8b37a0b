import { after, before, type TestContext } from "node:test";
import { type Actor, Client, type Level, type LevelSpec, type Stream, type StreamOptions } from "hitpoint-client";
import { Relay } from "./relay.js";
import { Server } from "./server.js";

export const ENCODINGS = ["json", "binary"] as const;

export function ball(id: string, position: number[], channel = "Default"): Actor {
  return {
    id,
    position,
    colliders: [{ channel, shape: { type: position.length === 2 ? "circle" : "sphere", radius: 1 } }],
  };
}

export async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const listed = [];
  for await (const item of items) listed.push(item);
  return listed;
}

/** A server for the tests of one file, and a client that reaches it through a relay. */
export function stage(settings: Record<string, string | number> = {}) {
  const parts = {} as { server: Server; relay: Relay; client: Client };
  before(async () => {
    parts.server = await Server.start(settings);
    parts.relay = await Relay.to(parts.server.url);
    parts.client = new Client(parts.relay.url, settings.api_key?.toString());
  });
  after(() => {
    parts.relay.close();
    return parts.server.stop();
  });
  const level = (actors: Actor[] = [], spec: LevelSpec = {}) =>
    parts.client.createLevel({ dimensions: 2, clock: "manual", actors, ...spec });
  return Object.assign(parts, { level });
}

/** A stream that ends with the test. */
export function opened(t: TestContext, level: Level, options: StreamOptions = {}): Promise<Stream> {
  const ending = new AbortController();
  t.after(() => ending.abort());
  return level.stream({ ...options, signal: ending.signal });
}

/** What the client warns of during the test. */
export function warnings(t: TestContext): string[] {
  const said: string[] = [];
  t.mock.method(console, "warn", (message: string) => said.push(message));
  return said;
}

export async function until(holds: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 60_000; !(await holds()); ) {
    if (Date.now() > deadline) throw new Error(`${holds} never held`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}
