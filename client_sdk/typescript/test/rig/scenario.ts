/** Runs a scenario of client_sdk/scenarios, whose README has the format. */

import assert from "node:assert/strict";
import {
  type Batch,
  type Client,
  type Command,
  type HitpointError,
  type Level,
  type LevelSpec,
  type ProfilePatch,
  type Query,
  type Reply,
  Stream,
  type StreamOptions,
  type Subject,
  type Target,
  type Tick,
  type Touch,
  type Watched,
} from "hitpoint-client";
import type { Relay } from "./relay.js";

export interface Scenario {
  name: string;
  level: LevelSpec;
  ticks_before?: number;
  token?: { role: "player" | "viewer"; subject?: string };
  stream?: StreamOptions;
  resume?: boolean;
  handlers?: (Target & { on: Touch["type"][]; do?: Command[] })[];
  within?: number;
  steps: Step[];
}

interface Step {
  repeat?: number;
  fault?: "drop" | "lose_reply" | "lose_batch";
  profiles?: Record<string, ProfilePatch>;
  commands?: Command[];
  results?: object[];
  backend?: Command[];
  tick?: object;
  calls?: object[];
}

const ORDER = ["exit", "enter", "stay"];

/** `client` goes through `relay`. Gives each step's tick, to compare with the other encoding's. */
export async function run(scenario: Scenario, client: Client, relay: Relay, encoding: "json" | "binary") {
  const level = await client.createLevel({ ...scenario.level, clock: "manual" });
  for (let tick = 0; tick < (scenario.ticks_before ?? 0); tick++) await level.step();
  const ending = new AbortController();
  const options = { ...scenario.stream, encoding, signal: ending.signal };
  const ticket = scenario.token && (await level.token(scenario.token.role, scenario.token.subject));
  const stream = await (ticket ? Stream.join(ticket.stream_url, ticket.token, options) : level.stream(options));
  try {
    const running = new Run(scenario, level, stream, relay);
    const ticks = [];
    for (const step of scenario.steps) {
      for (let time = 0; time < (step.repeat ?? 1); time++) ticks.push(await running.step(step));
    }
    return ticks;
  } finally {
    ending.abort();
    await level.delete();
  }
}

class Run {
  readonly #calls: (Touch & { handler: number })[] = [];
  readonly #failures: HitpointError[] = [];

  constructor(
    readonly scenario: Scenario,
    readonly level: Level,
    readonly stream: Stream,
    readonly relay: Relay,
  ) {
    stream.onError((error) => this.#failures.push(error));
    for (const [handler, { on, do: commands = [], ...target }] of (scenario.handlers ?? []).entries()) {
      const called = (touch: Touch) => {
        this.#calls.push({ handler, ...touch });
        for (const command of commands) issue(stream, command);
      };
      stream.on({ ...Object.fromEntries(on.map((type) => [type, called])), ...target });
    }
  }

  async step(step: Step): Promise<Tick> {
    if (step.profiles) await this.level.updateProfiles(step.profiles);
    await this.#command(step);
    const number = await this.#tickOverRest(step);
    let tick: Tick;
    do tick = await this.stream.nextTick({ signal: AbortSignal.timeout(30_000) });
    while (tick.number < number);
    assert(this.#matches(step.tick ?? {}, tick), JSON.stringify({ step, tick }));
    this.#checkCalls(step);
    assert.deepEqual(this.#failures, []);
    return tick;
  }

  async #command(step: Step): Promise<void> {
    this.relay.losing = step.fault === "lose_reply" ? "down" : step.fault === "lose_batch" ? "up" : undefined;
    const outcomes = (step.commands ?? []).map((command) =>
      issue(this.stream, command).then(
        (value) => (command.op === "move" ? { correction: value } : (value ?? {})),
        (error) => ({ error }),
      ),
    );
    await this.stream.flush();
    const results = await Promise.all(outcomes);
    const expected = (step.results ?? results.map(() => ({}))).map((result) => ({ error: null, ...result }));
    assert(this.#matches(expected, results), JSON.stringify({ step, results }));
    assert.equal(this.relay.losing, undefined);
  }

  async #tickOverRest(step: Step): Promise<number> {
    this.relay.refusing = step.fault === "drop";
    if (this.relay.refusing) this.relay.cut();
    const batch = this.level.batch();
    for (const command of step.backend ?? []) issue(batch, command);
    const stepped = batch.step();
    await batch.send().finally(() => {
      this.relay.refusing = false;
    });
    return (await stepped).number;
  }

  #checkCalls(step: Step): void {
    const calls = this.#calls.splice(0);
    const report = JSON.stringify({ step, calls });
    const inOrder = calls.toSorted((a, b) => a.tick - b.tick || ORDER.indexOf(a.type) - ORDER.indexOf(b.type));
    assert.deepEqual(calls, inOrder, report);
    for (const expected of step.calls ?? []) {
      const index = calls.findIndex((call) => this.#matches(expected, call));
      assert(index >= 0, report);
      calls.splice(index, 1);
    }
    assert.deepEqual(calls, [], report);
  }

  #matches(expected: unknown, actual: unknown): boolean {
    if (expected === null || actual === null || actual === undefined) return expected === (actual ?? null);
    if (typeof expected === "number" && typeof actual === "number") {
      return Math.abs(actual - expected) <= (this.scenario.within ?? 1e-9);
    }
    if (typeof expected !== "object") return expected === actual || expected === "...";
    if (Array.isArray(expected) && (actual as unknown[]).length !== expected.length) return false;
    return Object.entries(expected).every(([name, value]) => this.#matches(value, Object(actual)[name]));
  }
}

/** Through the methods, and not as JSON, since they are what is being tested. */
function issue(to: Stream | Batch, command: Command): Reply<unknown> {
  const { op, actor, ...fields } = command as Command & { actor: string };
  switch (command.op) {
    case "spawn":
      return to.spawn(command.actor, { keep: command.keep });
    case "move":
      return to.move(actor, fields as object);
    case "update":
      return command.collider
        ? to.updateCollider(actor, `${command.collider}`, command.set)
        : to.update(actor, command.set);
    case "set_cells":
      return to.setCells(actor, command.cells, { collider: command.collider?.toString() });
    case "despawn":
      return to.despawn(actor);
    case "signal":
      return to.signal(actor, command.data);
    case "watch":
      return (to as Stream).watch(fields as Watched);
    case "query":
      return ask(to, command.query);
    default:
      throw new Error(`no scenario was expected to ${op}`);
  }
}

function ask(to: Stream | Batch, query: Query): Reply<unknown> {
  const { type: _, motion, origin, direction, a, b, ...options } = query as Query & Record<string, never>;
  switch (query.type) {
    case "raycast":
      return to.raycast(origin, direction, options as object);
    case "explain":
      return to.explain(a, b, options as object);
    case "sweep":
    case "slide":
      return to[query.type](motion, options as Subject);
    default:
      return to[query.type](options as Subject);
  }
}
