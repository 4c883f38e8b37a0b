import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { run, type Scenario } from "./rig/scenario.js";
import { stage } from "./rig/scenes.js";

const folder = new URL("../../scenarios/", import.meta.url);
const scenarios: Scenario[] = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .flatMap((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));

for (const resumes of [true, false]) {
  describe(`on a server that ${resumes ? "resumes" : "forgets"} streams, both encodings agree that`, () => {
    const on = stage(resumes ? {} : { resume_seconds: 0 });
    for (const scenario of scenarios.filter(({ resume = true }) => resume === resumes)) {
      test(scenario.name, async () => {
        const json = await run(scenario, on.client, on.relay, "json");
        assert.deepEqual(await run(scenario, on.client, on.relay, "binary"), json);
      });
    }
  });
}
