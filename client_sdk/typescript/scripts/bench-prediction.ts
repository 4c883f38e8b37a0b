/** What one predicted input costs, with its packing for the wire: `npm run bench -w hitpoint-client`. */

import { Client, Stream } from "hitpoint-client";
import { courseOf, presser, seeded } from "../test/rig/courses.js";
import { Server } from "../test/rig/server.js";

const INPUTS = 20_000;
const server = await Server.start();

for (const dimensions of [2, 3] as const) {
  const level = await new Client(server.url).createLevel(courseOf(dimensions, 0, 1));
  const ticket = await level.token("player", "ann", { predict: true });
  const runs = [];
  for (let run = 0; run < 6; run++) {
    const ending = new AbortController();
    const stream = await Stream.join(ticket.stream_url, ticket.token, { signal: ending.signal });
    const me = await stream.predict("runner 0");
    const inputs = Array.from({ length: INPUTS }, presser(dimensions, seeded(1)));
    const before = performance.now();
    for (const pressed of inputs) me.input(pressed);
    runs.push((1000 * (performance.now() - before)) / INPUTS);
    stream.onError(() => {});
    ending.abort();
  }
  const [, median] = runs.slice(3).sort((a, b) => a - b); // The first runs warm the compiler up.
  console.log(`${dimensions}D: ${median.toFixed(1)} µs an input`);
}
await server.stop();
