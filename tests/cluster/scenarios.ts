/** Plays the scenarios on its standard input with the TypeScript client. It first prints where its relay listens. */
import { json } from "node:stream/consumers";
import { Client } from "hitpoint-client";
import { Relay } from "../../client_sdk/typescript/test/rig/relay.js";
import { run, type Scenario } from "../../client_sdk/typescript/test/rig/scenario.js";

const [door, key, hosts] = process.argv.slice(2) as [string, string, string];
const relay = await Relay.to(hosts);
console.log(relay.url);
for (const scenario of (await json(process.stdin)) as Scenario[]) {
  await run(scenario, new Client(door, key), relay, "binary");
  console.log(scenario.name);
}
relay.close();
