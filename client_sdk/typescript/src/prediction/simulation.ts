/** One actor's controller and the colliders around it, in the module's memory. It does no I/O and has no clock. */

import type { Pressed } from "../commands.js";
import { readInteger } from "../frames/layout.js";
import type { SceneryCollider, SceneryUpdate, State } from "../protocol.generated.js";
import { Blocker } from "./blocker.js";
import { fromBase64, type Kernel } from "./kernel.js";
import type { Place } from "./motion.js";
import { Tables } from "./tables.js";

const BOUNDS_BYTES = 48;
const LEAST_CAPACITY = 64;

const keyOf = (actor: string, collider: string) => `${actor}/${collider}`;

export class Simulation {
  readonly moving = new Set<Blocker>();
  stances: readonly (string | null)[] = [null];
  tickSeconds = 0;
  readonly #kernel: Kernel;
  readonly #byRow = new Map<number, Blocker>();
  readonly #byName = new Map<string, Blocker>();
  /** By the low half of their `item`. That has the definition's slot, so no two share it. */
  readonly #byItem = new Map<number, Blocker>();
  readonly #tables: Tables;
  readonly #unused: number[] = [];
  readonly #addresses = { controller: 0, blockers: 0, bounds: 0, moving: 0, pieces: 0 };
  #count = 0;
  #capacity = 0;

  constructor(
    kernel: Kernel,
    readonly dimensions: number,
  ) {
    this.#kernel = kernel;
    this.#tables = new Tables(kernel);
  }

  find(actor: string, collider: string): Blocker | undefined {
    return this.#byName.get(keyOf(actor, collider));
  }

  apply(update: SceneryUpdate, tick: number): void {
    for (const row of update.first ? [...this.#byRow.keys()] : []) this.#remove(row);
    if (update.first) this.#tables.dropUnused();
    if (update.controller) this.#setController(update.controller, update.stances ?? []);
    for (const part of update.tables ?? []) this.#tables.add(part);
    for (const row of update.removed ?? []) this.#remove(row);
    for (const collider of update.colliders ?? []) this.#add(collider, tick);
    for (const move of update.moved ?? []) this.#move(move, tick);
    if (!update.more) this.#tables.dropUnused();
  }

  /** The server has told all that moved in this tick. */
  observe(tick: number): void {
    for (const blocker of this.moving) {
      if (blocker.observe(tick)) continue;
      this.moving.delete(blocker);
      this.#pose(blocker, tick);
      this.#place(blocker.index);
    }
  }

  /** Puts the moving blockers where they will be at that tick. */
  poseAt(tick: number): void {
    for (const blocker of this.moving) this.#pose(blocker, tick);
  }

  setState(state: State): void {
    const kernel = this.#kernel;
    const { State: field, Prediction, Blocker: inBlocker } = kernel.layouts;
    const at = kernel.root + Prediction.state;
    const { rotation, ground } = state;
    kernel.setNumbers(at + field["pose.position"], state.position, 3);
    kernel.setNumbers(at + field["pose.rotation"], typeof rotation === "number" ? [0, 0, 0, 1] : rotation, 4);
    kernel.setNumbers(at + field["pose.scale"], [state.scale], 1);
    kernel.setNumbers(at + field.angle, typeof rotation === "number" ? [rotation] : [], 1);
    kernel.setNumbers(at + field.velocity, state.velocity, 3);
    kernel.setNumbers(at + field.momentum, state.momentum, 3);
    kernel.setNumbers(at + field["ground.normal"], ground?.normal ?? [], 3);
    kernel.setInteger(at + field["ground.item"], ground ? 0 : -1);
    const under = ground && this.find(ground.actor, ground.collider);
    if (under) {
      const item = this.#addressOf(under.index) + inBlocker["piece.item"];
      kernel.bytes.copyWithin(at + field["ground.item"], item, item + 8);
    }
    kernel.setInteger(at + field.stance, Math.max(this.stances.indexOf(state.stance), 0));
    kernel.setInteger(at + field.coyote_ticks, state.coyote_ticks);
    kernel.bytes[at + field.jumping] = Number(state.jumping);
  }

  /** Runs one input on the state that is there, as in that tick. `last` gives the fields that an input leaves alone. */
  run(pressed: Pressed, n: number, tick: number, last: State): State {
    const kernel = this.#kernel;
    const { Input: field, Prediction } = kernel.layouts;
    const at = kernel.root + Prediction.pressed;
    // As on the server, adding zero takes the sign off a zero.
    for (let axis = 0; axis < 3; axis++) {
      kernel.view.setFloat64(at + field.direction + 8 * axis, (pressed.direction?.[axis] ?? 0) + 0, true);
    }
    kernel.view.setFloat64(at + field.yaw, (pressed.yaw ?? 0) + 0, true);
    kernel.setInteger(at + field.stance, Math.max(this.stances.indexOf(pressed.stance ?? null), 0));
    kernel.bytes[at + field.turns] = Number(typeof pressed.yaw === "number");
    kernel.bytes[at + field.jump] = Number(pressed.jump ?? false);
    kernel.bytes[at + field.drop] = Number(pressed.drop ?? false);
    this.poseAt(tick);
    const moving = [...this.moving].sort((a, b) => (a.actor < b.actor ? -1 : a.actor > b.actor ? 1 : 0));
    for (const [place, { index }] of moving.entries())
      kernel.view.setInt32(this.#addresses.moving + 4 * place, index, true);
    kernel.setInteger(kernel.root + Prediction["moving.length"], moving.length);
    kernel.exports.predict(kernel.root);
    return this.#state(n, last);
  }

  #state(n: number, last: State): State {
    const [kernel, dimensions] = [this.#kernel, this.dimensions];
    const { State: field, Prediction } = kernel.layouts;
    const at = kernel.root + Prediction.state;
    const item = at + field["ground.item"];
    const under = readInteger(kernel.view, item) < 0 ? undefined : this.#byItem.get(kernel.view.getUint32(item, true));
    const normal = kernel.numbers(at + field["ground.normal"], dimensions).map((it) => it + 0);
    return {
      actor: last.actor,
      n,
      position: kernel.numbers(at + field["pose.position"], dimensions),
      rotation:
        dimensions === 2 ? kernel.numbers(at + field.angle, 1)[0] : kernel.numbers(at + field["pose.rotation"], 4),
      scale: last.scale,
      velocity: kernel.numbers(at + field.velocity, dimensions),
      ground: under ? { actor: under.actor, collider: under.collider, normal } : null,
      stance: this.stances[readInteger(kernel.view, at + field.stance)],
      momentum: kernel.numbers(at + field.momentum, dimensions),
      coyote_ticks: readInteger(kernel.view, at + field.coyote_ticks),
      jumping: kernel.bytes[at + field.jumping] !== 0,
      teleported: false,
      queued: 0,
    };
  }

  #setController(image: string, stances: string[]): void {
    const kernel = this.#kernel;
    const { Controller, Prediction } = kernel.layouts;
    kernel.release(this.#addresses.controller);
    const address = kernel.load(fromBase64(image));
    this.#addresses.controller = address;
    kernel.setInteger(kernel.root + Prediction.controller, address);
    this.stances = [null, ...stances];
    [this.tickSeconds] = kernel.numbers(address + Controller.tick_seconds, 1);
    this.#reserve(Math.max(this.#capacity, LEAST_CAPACITY));
  }

  #add({ row, actor, collider, blocker: packed, table: key }: SceneryCollider, tick: number): void {
    const kernel = this.#kernel;
    const field = kernel.layouts.Blocker;
    this.#remove(row);
    const index = this.#unused.pop() ?? this.#count++;
    if (this.#count > this.#capacity) this.#reserve(2 * this.#capacity);
    const at = this.#addressOf(index);
    kernel.bytes.set(fromBase64(packed), at);
    if (key) kernel.setInteger(at + field["piece.shape.address"], this.#tables.use(key));
    const position = kernel.numbers(at + field["piece.pose.position"], 3);
    const rotation = kernel.numbers(at + field["piece.pose.rotation"], 4);
    const blocker = new Blocker(index, actor, collider, key ?? undefined, { position, rotation }, tick);
    this.#byRow.set(row, blocker);
    this.#byName.set(keyOf(actor, collider), blocker);
    this.#byItem.set(kernel.view.getUint32(at + field["piece.item"], true), blocker);
    this.#place(index);
  }

  #remove(row: number): void {
    const blocker = this.#byRow.get(row);
    if (!blocker) return;
    const kernel = this.#kernel;
    const at = this.#addressOf(blocker.index);
    const [name, item] = [keyOf(blocker.actor, blocker.collider), at + kernel.layouts.Blocker["piece.item"]];
    if (blocker.table) this.#tables.leave(blocker.table);
    if (this.#byName.get(name) === blocker) this.#byName.delete(name);
    if (this.#byItem.get(kernel.view.getUint32(item, true)) === blocker)
      this.#byItem.delete(kernel.view.getUint32(item, true));
    this.#byRow.delete(row);
    this.moving.delete(blocker);
    this.#unused.push(blocker.index);
    kernel.bytes.fill(0, at, at + kernel.layouts.Blocker.size);
    this.#place(blocker.index);
  }

  #move([row, pushes, carries, ...numbers]: number[], tick: number): void {
    const blocker = this.#byRow.get(row);
    if (!blocker) return;
    const kernel = this.#kernel;
    const [field, at] = [kernel.layouts.Blocker, this.#addressOf(blocker.index)];
    kernel.bytes[at + field.pushes] = pushes;
    kernel.bytes[at + field.carries] = carries;
    kernel.setNumbers(at + field["piece.pose.scale"], [numbers[7]], 1);
    kernel.setNumbers(at + field["before.scale"], [numbers[7]], 1);
    kernel.setNumbers(at + field["piece.one_way"], numbers.slice(8), 3);
    blocker.move({ position: numbers.slice(0, 3), rotation: numbers.slice(3, 7) }, tick);
    this.moving.add(blocker);
  }

  #pose(blocker: Blocker, tick: number): void {
    const [field, at] = [this.#kernel.layouts.Blocker, this.#addressOf(blocker.index)];
    const write = (path: string, { position, rotation }: Place) => {
      this.#kernel.setNumbers(at + field[`${path}.position`], position, 3);
      this.#kernel.setNumbers(at + field[`${path}.rotation`], rotation, 4);
    };
    [blocker.before, blocker.now] = [blocker.at(tick - 1), blocker.at(tick)];
    write("before", blocker.before);
    write("piece.pose", blocker.now);
  }

  #place(index: number): void {
    const kernel = this.#kernel;
    const field = kernel.layouts.Prediction;
    kernel.setInteger(kernel.root + field["blockers.length"], this.#count);
    kernel.setInteger(kernel.root + field["bounds.length"], this.#count);
    kernel.setInteger(kernel.root + field.placed, index);
    kernel.exports.place(kernel.root);
  }

  #addressOf(index: number): number {
    return this.#addresses.blockers + index * this.#kernel.layouts.Blocker.size;
  }

  #reserve(capacity: number): void {
    const kernel = this.#kernel;
    const { Blocker: blocker, Controller, Prediction } = kernel.layouts;
    const own = readInteger(kernel.view, this.#addresses.controller + Controller.most_colliders);
    // A piece is the start of a blocker, so it is no larger.
    const tables = [
      ["blockers", blocker.size, capacity, this.#capacity],
      ["bounds", BOUNDS_BYTES, capacity, this.#capacity],
      ["moving", 4, capacity, 0],
      ["pieces", blocker.size, 2 * (capacity + own), 0],
    ] as const;
    for (const [name, size, length, kept] of tables) {
      const [old, address] = [this.#addresses[name], kernel.allocate(size * length)];
      kernel.bytes.copyWithin(address, old, old + size * kept);
      kernel.release(old);
      kernel.setInteger(kernel.root + Prediction[`${name}.address`], address);
      this.#addresses[name] = address;
    }
    kernel.setInteger(kernel.root + Prediction["pieces.length"], 2 * (capacity + own));
    this.#capacity = capacity;
  }
}
