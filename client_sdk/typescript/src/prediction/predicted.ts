import type { Pressed } from "../commands.js";
import { warn } from "../errors.js";
import type { SceneryResult, State } from "../protocol.generated.js";
import type { Reply } from "../reply.js";
import { type Handler, Listeners } from "../stream/listeners.js";
import type { Tick } from "../tick.js";
import type { Blocker } from "./blocker.js";
import { InputClock } from "./input-clock.js";
import { Kernel } from "./kernel.js";
import { between, carried, minus, type Numbers, Smoothing, same, turnedBetween } from "./motion.js";
import { Simulation } from "./simulation.js";

/** What a prediction needs of its stream. */
export interface Host {
  dimensions: number;
  module(): Promise<ArrayBuffer>;
  /** `read` is called as the answer arrives, in order with the ticks. */
  scenery(restart: boolean, read: (result: SceneryResult) => void): Reply<void>;
  input(pressed: Pressed & { n: number }): Reply<void>;
}

/** The server's state after an input differed from the prediction. */
export interface Misprediction {
  /** The last input that the server had run. */
  n: number;
  /** How far the predicted position has moved for it. */
  distance: number;
}

interface Sent {
  n: number;
  pressed: Pressed;
  /** The latest tick that had come when it was sent. */
  tick: number;
  after?: State;
}

/** A smaller difference is rounding, which a moving platform always causes. */
const ROUNDING = 1e-7;
/** `advance` sends no more while this many seconds of inputs have no answer, as in a level that is paused. */
const MOST_SECONDS_AHEAD = 2;
/** An input that is still not acknowledged after this much of the level's time was refused or lost. */
const LOST_SECONDS = 3;
const TICKS_BETWEEN_SHIFTS = 15;

const listed = (rotation: number | Numbers) => (typeof rotation === "number" ? [rotation] : rotation);

function agree(a: State, b: State): boolean {
  return (
    same(a.position, b.position) &&
    same(listed(a.rotation), listed(b.rotation)) &&
    same(a.velocity, b.velocity) &&
    same(a.momentum, b.momentum) &&
    a.ground?.actor === b.ground?.actor &&
    a.ground?.collider === b.ground?.collider &&
    (["scale", "stance", "coyote_ticks", "jumping"] as const).every((field) => a[field] === b[field])
  );
}

/** An actor whose inputs are run here at once, by the server's own controller, and reconciled with the server's states. */
export class Predicted {
  readonly #host: Host;
  readonly #clock = new InputClock();
  readonly #smoothing = new Smoothing();
  readonly #onCorrection = new Listeners<[Misprediction]>();
  /** It is there from the first installment of the scenery on, and is used once `#isReady`. */
  #simulation?: Simulation;
  #isReady = false;
  #loading?: object;
  #isFetching = false;
  #sent: Sent[] = [];
  #n = 0;
  #state!: State;
  #confirmed!: State;
  #previous: Numbers = [];
  #tick = 0;
  /** Input `n` is predicted among the moving blockers as they will be at tick `n + #lead`. */
  #lead = 0;
  #shiftedAt = 0;
  #ridden?: Blocker;

  /** @internal */
  constructor(
    readonly id: string,
    host: Host,
  ) {
    this.#host = host;
  }

  /** After the latest input, with no smoothing. */
  get state(): State {
    return this.#state;
  }

  /** The server's latest. */
  get confirmed(): State {
    return this.#confirmed;
  }

  /** Where to draw it. Corrections are smoothed, and under `advance` so are the steps from one input to the next. */
  get position(): number[] {
    const { position } = this.#state;
    const { phase } = this.#clock;
    return this.#smoothing.applied(phase < 1 ? between(this.#previous, position, phase) : position, performance.now());
  }

  /** Where to draw a collider that stops or holds it, such as a lift, in step with `position`. */
  poseOf(actor: string, collider = "body"): { position: number[]; rotation: number | number[] } | undefined {
    const blocker = this.#simulation?.find(actor, collider);
    if (!blocker) return undefined;
    const [{ before, now }, { phase }, { dimensions }] = [blocker, this.#clock, this.#host];
    const position = blocker.smoothing.applied(between(before.position, now.position, phase), performance.now());
    const rotation = turnedBetween(before.rotation, now.rotation, phase) as number[];
    return {
      position: position.slice(0, dimensions),
      rotation: dimensions === 2 ? 2 * Math.atan2(rotation[2], rotation[3]) : rotation,
    };
  }

  /** Called when the server has disagreed about where an input led. */
  onCorrection(callback: (correction: Misprediction) => unknown): Handler {
    return this.#onCorrection.add(callback);
  }

  /** Sends one tick's input, and runs it here at once. */
  input(given: Pressed = {}): Reply<void> {
    // A copy, since the caller may reuse its vector before this input is replayed.
    const pressed = Object.assign({ n: 0 }, given);
    pressed.n = this.#n + 1;
    if (given.direction) pressed.direction = Array.prototype.slice.call(given.direction);
    const reply = this.#host.input(pressed);
    const simulation = this.#isReady ? this.#simulation : undefined;
    const { dimensions } = this.#host;
    const isKnown = simulation?.stances.includes(pressed.stance ?? null) ?? true;
    if (!isKnown || (pressed.direction?.length ?? dimensions) !== dimensions) return reply; // The server says why.
    const sent: Sent = { n: ++this.#n, pressed, tick: this.#tick };
    this.#sent.push(sent);
    this.#clock.phase = 1;
    this.#previous = this.#state.position;
    if (simulation) this.#state = sent.after = simulation.run(pressed, sent.n, sent.n + this.#lead, this.#state);
    return reply;
  }

  /** For each frame of a game: sends as many inputs as ticks have come due, and calls `read` for each. */
  advance(read: () => Pressed, now = performance.now()): void {
    const seconds = this.#simulation?.tickSeconds;
    if (!seconds) return;
    const due = this.#clock.take(now, seconds, Math.ceil(MOST_SECONDS_AHEAD / seconds) - this.#sent.length);
    const { phase } = this.#clock;
    for (let left = due; left > 0; left--) this.input(read());
    this.#clock.phase = phase;
  }

  /** @internal Fetches the module and the scenery. After a new epoch, the server may be another version. */
  async load(): Promise<void> {
    const loading = {};
    this.#loading = loading;
    this.#isReady = false;
    this.#simulation = undefined;
    try {
      const simulation = new Simulation(await Kernel.of(await this.#host.module()), this.#host.dimensions);
      for (let restart = true; this.#loading === loading && !this.#isReady; restart = false) {
        await this.#host.scenery(restart, (result) => this.#loading === loading && this.#install(simulation, result));
      }
    } finally {
      if (this.#loading === loading) this.#loading = undefined;
    }
    if (!this.#state) await this.load(); // The stream was replaced before its first answer.
  }

  /** @internal */
  observe(tick: Tick): void {
    const state = tick.states.find((it) => it.actor === this.id);
    this.#tick = tick.number;
    if (tick.resynced) {
      this.#sent = [];
      this.#isReady = false;
      this.#simulation = this.#loading = undefined;
    }
    const simulation = this.#simulation;
    const updates = tick.scenery.filter((it) => it.actor === this.id);
    for (const update of updates) simulation?.apply(update, tick.number);
    if (simulation && this.#isReady && !this.#isFetching && updates.some((it) => it.more)) this.#fetchRest(simulation);
    if (!state) return;
    if (simulation && this.#isReady) {
      this.#reconcile(simulation, state, updates.length > 0);
      return;
    }
    this.#state = this.#confirmed = state;
    this.#previous = state.position;
    this.#sent = this.#sent.filter(({ n }) => n > state.n);
    if (!this.#loading) this.#loadAgain();
  }

  /** Ticks would bring a large change too, but slowly. So if this fails, nothing is lost. */
  async #fetchRest(simulation: Simulation): Promise<void> {
    const read = (result: SceneryResult) => {
      if (this.#simulation === simulation) simulation.apply(result, result.tick);
      this.#isFetching = this.#simulation === simulation && Boolean(result.more);
    };
    for (this.#isFetching = true; this.#isFetching; ) {
      await this.#host.scenery(false, read).catch(() => {
        this.#isFetching = false;
      });
    }
  }

  /** A state has come, so the actor is there. After a failure, the next try waits a second. */
  #loadAgain(): void {
    this.load().catch((error) => {
      warn(`${JSON.stringify(this.id)} isn't being predicted: ${error.message}`);
      if (this.#loading) return;
      const pause = {};
      this.#loading = pause;
      setTimeout(() => {
        if (this.#loading === pause) this.#loading = undefined;
      }, 1000);
    });
  }

  #install(simulation: Simulation, result: SceneryResult): void {
    const { state, tick } = result;
    this.#simulation = simulation;
    simulation.apply(result, tick);
    if (result.more) return;
    this.#isReady = true;
    this.#n = Math.max(this.#n, result.last_n);
    [this.#tick, this.#lead, this.#shiftedAt] = [tick, tick - state.n, tick];
    this.#state ??= state;
    this.#reconcile(simulation, { ...state, teleported: true }, true);
  }

  #reconcile(simulation: Simulation, state: State, sceneryChanged: boolean): void {
    const [tick, rate] = [this.#tick, 1 / simulation.tickSeconds];
    const wasAhead = this.#sent.length > 0;
    const hasAdvanced = state.n !== this.#confirmed?.n;
    const expected = hasAdvanced ? this.#sent.find(({ n }) => n === state.n)?.after : this.#confirmed;
    const isMoving = simulation.moving.size > 0;
    this.#sent = this.#sent.filter((it) => it.n > state.n && tick - it.tick < LOST_SECONDS * rate);
    this.#n = Math.max(this.#n, state.n);
    this.#confirmed = state;
    this.#clock.observe(state.queued);
    simulation.observe(tick);
    if (sceneryChanged || isMoving || !expected || !agree(expected, state)) {
      const distance = this.#replay(simulation);
      if (wasAhead && distance > ROUNDING && !state.teleported) this.#onCorrection.call({ n: state.n, distance });
    }
    // A late input runs in a later tick. The lead follows that slowly, or platforms would shake with the network.
    const drift = tick - state.n - this.#lead;
    const isLost = !wasAhead || Math.abs(drift) > rate;
    if (drift !== 0 && (isLost || (hasAdvanced && tick - this.#shiftedAt >= TICKS_BETWEEN_SHIFTS))) {
      [this.#lead, this.#shiftedAt] = [this.#lead + (isLost ? drift : Math.sign(drift)), tick];
      if (isMoving) this.#replay(simulation);
    }
    if (state.teleported) {
      this.#smoothing.clear();
      this.#previous = this.#state.position;
    }
  }

  /** Runs the inputs that the server hasn't, from its state. Gives how far that moves the prediction. */
  #replay(simulation: Simulation): number {
    const drawn = [...simulation.moving].map((blocker) => [blocker, blocker.now.position] as const);
    let state = this.#onPlatform(simulation, this.#confirmed);
    simulation.setState(state);
    simulation.poseAt(state.n + this.#lead);
    for (const sent of this.#sent)
      state = sent.after = simulation.run(sent.pressed, sent.n, sent.n + this.#lead, state);
    const [error, now] = [minus(this.#state.position, state.position), performance.now()];
    this.#state = state;
    this.#previous = minus(this.#previous.length > 0 ? this.#previous : state.position, error);
    this.#smoothing.add(error, now);
    for (const [blocker, position] of drawn) blocker.smoothing.add(minus(position, blocker.now.position), now);
    return Math.hypot(...error);
  }

  /** A platform carries its rider while the server waits for inputs, so a rider's state is taken relative to it. */
  #onPlatform(simulation: Simulation, state: State): State {
    if (state.ground) this.#ridden = simulation.find(state.ground.actor, state.ground.collider);
    const platform = this.#ridden;
    if (!platform || !simulation.moving.has(platform)) return state;
    const [x, y, z = 0] = state.position;
    const rider = { position: [x, y, z], rotation: [0, 0, 0, 1] };
    const { position } = carried(rider, platform.at(this.#tick), platform.at(state.n + this.#lead));
    return { ...state, position: position.slice(0, state.position.length) };
  }
}
