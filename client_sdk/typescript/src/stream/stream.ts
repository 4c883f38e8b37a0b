import { Commands, nothing, type Pressed } from "../commands.js";
import {
  type HitpointError,
  invalidInput,
  MovesRefused,
  type RefusedRows,
  staleHandles,
  unavailable,
  warn,
} from "../errors.js";
import { type Handles, type ManyMoves, packMoves, packRays } from "../frames/columns.js";
import { packInput } from "../frames/controllers.js";
import { type Section, Tag } from "../frames/layout.js";
import { platform } from "../platform/node.js";
import { Interpolation } from "../prediction/interpolation.js";
import { Predicted } from "../prediction/predicted.js";
import type { Command, Contact, Event, Hit, Pose, SurveyResult, Welcome } from "../protocol.generated.js";
import { type Filters, plain } from "../queries.js";
import { Pending, type Read, type Reply } from "../reply.js";
import type { Routes } from "../rest/routes.js";
import type { Tick } from "../tick.js";
import { idOf, idsOf, type Named, toJson } from "../values.js";
import { Acknowledgements } from "./acknowledgements.js";
import { OpenContacts } from "./contacts.js";
import { Conversation } from "./conversation.js";
import { type Callbacks, Handlers, type OnTouch, type Selection, type Target } from "./handlers.js";
import { HttpLink } from "./http-link.js";
import { Inbox, MOST_SUBSCRIBED_TICKS } from "./inbox.js";
import { Link, type Listener, type Status } from "./link.js";
import { type Handler, Listeners } from "./listeners.js";
import { helloOf, type StreamOptions, type Watched, watchOf } from "./options.js";
import { Outbox, type Outgoing } from "./outbox.js";
import { Source } from "./source.js";

export interface RayHits {
  tick: number;
  /** `at_tick` was outside the history, and `tick` was used. */
  clamped: boolean;
  /** The nearest hit of each ray, in their order. A miss is `undefined`. */
  hits: (Hit | undefined)[];
}

/** A command as it was sent. Packed ones have only their method's name. */
export type SentCommand = Command | { op: "moveMany" | "raycastMany" | "input" };

/** A level's ticks as they happen, and commands in batches. It reconnects by itself. */
export class Stream extends Commands {
  readonly #source: Source;
  readonly #conversation: Conversation;
  readonly #link: Link | HttpLink;
  readonly #inbox: Inbox;
  readonly #acknowledgements?: Acknowledgements;
  /** The enters that an earlier holder of the subscription has had. */
  readonly #handled = new WeakSet<Event>();
  readonly #handlers = new Handlers();
  readonly #onError = new Listeners<[HitpointError, SentCommand]>();
  readonly #onStatus = new Listeners<[Status, HitpointError | undefined]>();
  readonly #onSettled = new Listeners<[Outgoing[]]>();
  readonly #closedByCaller = unavailable("stream_closed", "the stream has been closed");
  readonly #predicted = new Map<string, Predicted>();
  readonly #interpolation: Interpolation;
  #status: Status = "reconnecting";
  #latest?: Tick;
  #whenEnded = nothing;
  /** A subscription's ticks wait for the game's first handler or read. */
  #held?: Tick[];
  /** The contacts as of the last tick that is no longer held. */
  #replayed?: OpenContacts;

  private constructor(source: Source, options: StreamOptions, http?: { routes: Routes; path: string }) {
    super();
    this.#source = source;
    this.#interpolation = new Interpolation(() => this.tickRate, options.pose_every ?? 1);
    this.#conversation = new Conversation(helloOf(source.token, options), new Outbox((all) => this.#settled(all)));
    this.#inbox = new Inbox(options.subscription !== undefined);
    if (this.#inbox.isSubscribed) this.#acknowledgements = new Acknowledgements((tick) => this.#acknowledge(tick));
    const patience = options.reconnect_for ?? 60;
    const listener: Listener = {
      tick: (tick) => this.#deliver(tick),
      status: (status, cause) => this.#become(status, cause),
    };
    this.#link = http
      ? new HttpLink(this.#conversation, http.routes, http.path, patience, listener)
      : new Link(this.#conversation, () => source.findUrl(), patience, listener);
  }

  /** A stream for a player or a viewer, who has only what the backend's `token()` gave. */
  static async join(streamUrl: string, token?: string, options: StreamOptions = {}): Promise<Stream> {
    return Stream.open(Source.at(streamUrl, token), options);
  }

  /** @internal */
  static async open(source: Source, options: StreamOptions): Promise<Stream> {
    const { signal } = options;
    const stream = new Stream(source, options, options.transport === "http" ? await source.overHttp() : undefined);
    stream.#conversation.hello(); // An option that can't be sent is refused here, and not in a socket's callback.
    signal?.throwIfAborted();
    const abort = () => stream.#link.end(stream.#closedByCaller);
    signal?.addEventListener("abort", abort);
    stream.#whenEnded = () => signal?.removeEventListener("abort", abort);
    await new Promise<void>((resolve, reject) => {
      const opening = stream.onStatus((status, cause) => {
        opening.remove();
        if (status === "open" && stream.#acknowledgements) stream.#hold();
        status === "open" ? resolve() : reject(cause ?? signal?.reason);
      });
      stream.#link.connect();
    });
    return stream;
  }

  get status(): Status {
    return this.#status;
  }

  /** The number of the last tick that came, or of the level's when the stream opened. */
  get tick(): number {
    return this.#conversation.tick;
  }

  /** What a player is drawing, which its signals carry: the tick that `interpolated` last showed, or else the latest. */
  override get viewTick(): number | undefined {
    return this.#welcome.max_messages ? Math.max(this.#interpolation.playhead ?? this.tick, 0) : undefined;
  }

  get tickRate(): number {
    return this.#welcome.tick_rate;
  }

  get dimensions(): 2 | 3 {
    return this.#welcome.dimensions;
  }

  /** Changes when the level is started again, and its handles with it. */
  get epoch(): string {
    return this.#welcome.epoch;
  }

  /** Whether its subscription had lapsed when it last connected, so that ticks were lost. */
  get lapsed(): boolean {
    return this.#welcome.lapsed ?? false;
  }

  /** The watched pairs that touch as of `tick`, each as it entered. */
  get contacts(): Contact[] {
    return this.#open;
  }

  /** Handlers are called as ticks arrive. `enter` is also told of the contacts that are already open. */
  on({ enter, stay, exit, ...target }: Callbacks & Target): Handler {
    if (![enter, stay, exit].some((callback) => typeof callback === "function")) {
      throw new TypeError("give a function for at least one of enter, stay and exit");
    }
    const selection = this.#source.profiles.select(target);
    if (stay && this.#conversation.options.stay_every === 0) warn("this stay handler is never called: stay_every is 0");
    this.#warnIfDead(selection);
    const open = enter ? this.#open.filter((event) => !this.#handled.has(event)) : [];
    this.#releaseSoon();
    return this.#handlers.add(selection, { enter, stay, exit }, open, this.tick);
  }

  onEnter(enter: OnTouch, target?: Target): Handler {
    return this.on({ ...target, enter });
  }

  onStay(stay: OnTouch, target?: Target): Handler {
    return this.on({ ...target, stay });
  }

  onExit(exit: OnTouch, target?: Target): Handler {
    return this.on({ ...target, exit });
  }

  /** Called with each tick, after its handlers. */
  onTick(callback: (tick: Tick) => unknown): Handler {
    this.#releaseSoon();
    return this.#inbox.listen(callback);
  }

  /** Called for each failed command that nobody waited for. Without one, they are logged. */
  onError(callback: (error: HitpointError, command: SentCommand) => unknown): Handler {
    return this.#onError.add(callback);
  }

  /** Called when `status` changes. There is no `cause` for "open", or for a close that was asked for. */
  onStatus(callback: (status: Status, cause?: HitpointError) => unknown): Handler {
    return this.#onStatus.add(callback);
  }

  /** The oldest tick that hasn't been taken. After the last, it throws what ended the stream. */
  nextTick({ signal }: { signal?: AbortSignal } = {}): Promise<Tick> {
    const acknowledgements = this.#acknowledgements;
    if (!acknowledgements) return this.#inbox.take(signal);
    acknowledgements.startTaking();
    const taking = this.#inbox.take(signal);
    this.#release();
    return taking.then((tick) => acknowledgements.taken(tick));
  }

  /** Ends at `close()`, and throws at any other end. Leaving the loop leaves the stream open. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Tick, void> {
    try {
      for (;;) yield await this.nextTick();
    } catch (error) {
      if (error !== this.#closedByCaller) throw error;
    }
  }

  /** Runs one tick of a manual clock. The result is its number, and the tick comes as any other does. */
  step(): Reply<number> {
    return this.add({ op: "step" }, (result: { tick: number }) => result.tick);
  }

  /** Steps a manual clock, and takes that tick. Any before it that weren't taken are passed over. */
  async advance(): Promise<Tick> {
    this.#acknowledgements?.startTaking();
    this.#release();
    // A step's tick comes before its reply, so at the reply it is the latest.
    return this.add({ op: "step" }, () => {
      this.#inbox.clear();
      this.#acknowledgements?.taken(this.#latest as Tick);
      return this.#latest as Tick;
    });
  }

  override input(actor: Named, pressed: Pressed & { n?: number } = {}): Reply<void> {
    const packed = packInput(idOf(actor), pressed, this.dimensions);
    return packed ? this.enqueue(packed, nothing) : super.input(actor, pressed);
  }

  /** Loads the server's controller and an actor's scenery, to run its inputs here at once. The token needs `predict`. */
  async predict(actor: Named): Promise<Predicted> {
    const id = idOf(actor);
    const predicted = new Predicted(id, {
      dimensions: this.dimensions,
      module: () => this.#source.controllerModule(),
      scenery: (restart, read) => this.add({ op: "scenery", actor: id, restart }, read),
      input: (pressed) => this.input(id, pressed),
    });
    this.#predicted.set(id, predicted);
    try {
      await predicted.load();
    } catch (error) {
      if (this.#predicted.get(id) === predicted) this.#predicted.delete(id);
      throw error;
    }
    return predicted;
  }

  /** For each frame of a game: the poses in view as they were `delay` seconds ago, but for those that it predicts. */
  interpolated({ delay = 0.1, now = performance.now() }: { delay?: number; now?: number } = {}): Pose[] {
    if (!this.#conversation.options.poses) throw new TypeError("interpolated() needs a stream with `poses: true`");
    return this.#interpolation.poses(delay, now).filter(({ actor }) => !this.#predicted.has(actor));
  }

  /** Acknowledges the ticks taken so far to the subscription. Taking another does it too, and so does `close`. */
  ack(): void {
    this.#acknowledgements?.finishTaken();
  }

  /** Replaces the watch. With neither list, it is everything. */
  watch(watched: Watched = {}): Reply<void> {
    const watch = watchOf(watched);
    return this.add({ op: "watch", ...watch }, () => {
      this.#conversation.options.watch = watch; // For the hello of a stream that can't be resumed.
    });
  }

  /** For tools that draw a level: the colliders that have come, gone or moved since this stream last asked. */
  survey(): Reply<SurveyResult> {
    return this.add({ op: "survey" }, (result: SurveyResult) => result);
  }

  /** What `moveMany` takes: the handles of these actors, or of each one's collider of that name. */
  handles(
    actors: Iterable<Named>,
    { collider }: { collider?: string } = {},
  ): Reply<Handles & { values: Float64Array }> {
    return this.add({ op: "resolve", actors: idsOf(actors), collider }, (result: { handles: number[] }) => ({
      values: Float64Array.from(result.handles),
      epoch: this.epoch,
      ofColliders: collider !== undefined,
    }));
  }

  /** A row for each handle, each of which succeeds or fails alone. Corrections come in the next tick. */
  moveMany(handles: Handles, moves: ManyMoves): Reply<void> {
    const packed = packMoves(handles, moves, this.dimensions);
    if (handles.epoch !== this.epoch) return this.#refuse(packed, staleHandles());
    return this.enqueue(packed, (result: RefusedRows) => {
      if (result.refused?.length) throw new MovesRefused(result);
    });
  }

  /** The nearest hit of each ray. The arrays are flat, and `max_distance` is one for all or one for each. */
  raycastMany(
    origins: ArrayLike<number>,
    directions: ArrayLike<number>,
    { max_distance = Infinity, ...filters }: Filters & { max_distance?: number | ArrayLike<number> } = {},
  ): Reply<RayHits> {
    const rays = packRays(origins, directions, max_distance, toJson(plain(filters)), this.dimensions);
    return this.enqueue(rays, (result: { tick: number; clamped?: boolean; rays: RayHits["hits"] }) => ({
      tick: result.tick,
      clamped: result.clamped ?? false,
      hits: result.rays,
    }));
  }

  /** Sends the commands made so far now, and not at the end of this turn of the event loop. */
  send(): void {
    this.#link.send();
  }

  /** Sends the commands made so far, and waits until each has been answered or has failed. */
  async flush(): Promise<void> {
    const waiting = new Set(this.#conversation.outbox.waiting);
    if (waiting.size === 0) return;
    this.send();
    await new Promise<void>((resolve) => {
      const watching = this.#onSettled.add((commands) => {
        for (const command of commands) waiting.delete(command);
        if (waiting.size > 0) return;
        watching.remove();
        resolve();
      });
    });
  }

  /** Flushes, and ends the stream. The server then removes what it spawned without `keep` or a subscription. */
  async close(): Promise<void> {
    this.ack();
    await this.flush();
    this.#link.end(this.#closedByCaller);
  }

  protected enqueue<Value>(command: string | Section, read: Read<Value>): Reply<Value> {
    if (this.#link.ended) return this.#refuse(command, this.#link.ended);
    if (typeof command !== "string" && this.#link instanceof HttpLink) {
      throw invalidInput("transport", "packed moves and rays need a websocket");
    }
    const reply = new Pending(read);
    this.#conversation.outbox.add({ command, reply });
    this.#link.sendAfterThisTurn();
    return reply;
  }

  /** It isn't thrown: a game loop can't know that its level has just gone, and one match mustn't end the process. */
  #refuse(command: string | Section, error: HitpointError): Reply<never> {
    const reply = new Pending<never>((result) => result);
    reply.fail(error);
    platform.afterThisTurn(() => this.#settled([{ command, reply }]));
    return reply;
  }

  get #welcome(): Welcome {
    return this.#conversation.welcome as Welcome; // Nobody is given a stream before its welcome.
  }

  #deliver(tick: Tick): void {
    if (this.#held) {
      if (this.#held.push(tick) > MOST_SUBSCRIBED_TICKS) this.#release();
      return;
    }
    this.#latest = tick;
    if (this.#conversation.options.poses) this.#interpolation.observe(tick, performance.now());
    for (const predicted of this.#predicted.values()) predicted.observe(tick);
    const results = this.#handlers.dispatch(tick).concat(this.#inbox.put(tick));
    this.#acknowledgements?.delivered(tick, results);
  }

  get #open(): Event[] {
    return (this.#replayed ?? this.#conversation.contacts).enters();
  }

  #hold(): void {
    const enters = this.#conversation.contacts.enters();
    for (const event of this.#welcome.acknowledged ? enters : []) this.#handled.add(event);
    this.#held = [];
    this.#replayed = new OpenContacts();
    this.#replayed.apply({ enters, exits: [] });
  }

  /** After this turn, in which the game may add more handlers. */
  #releaseSoon(): void {
    if (this.#held) platform.afterThisTurn(() => this.#release());
  }

  #release(): void {
    const held = this.#held;
    if (!held) return;
    this.#held = undefined;
    for (const tick of held) {
      this.#replayed?.apply(tick);
      this.#deliver(tick);
    }
    this.#replayed = undefined;
  }

  /** If it is lost, the next one covers it. */
  #acknowledge(tick: number): void {
    if (!this.#link.ended) this.add({ op: "ack", tick }, nothing).catch(nothing);
  }

  #become(status: Status, cause?: HitpointError): void {
    const fault = cause === this.#closedByCaller ? undefined : cause;
    if (status === "closed" && cause) {
      if (fault && !this.#onStatus.any && !this.#inbox.isAwaited) warn(`the stream has ended: ${fault.message}`);
      if (!fault) this.#inbox.clear();
      this.#inbox.end(cause);
      this.#whenEnded();
    }
    if (status === this.#status) return;
    this.#status = status;
    this.#onStatus.call(status, fault);
  }

  #settled(commands: Outgoing[]): void {
    for (const { command, reply } of commands) {
      const error = reply.unheard;
      if (!error) continue;
      const sent = described(command);
      // The next state says what came of such an input, and there are dozens at once.
      if (sent.op === "input" && ["outcome_unknown", "stream_closed"].includes(error.code)) continue;
      if (this.#onError.any) this.#onError.call(error, sent);
      else warn(`a ${sent.op} command failed with ${error.code}: ${error.message}`);
    }
    this.#onSettled.call(commands);
  }

  async #warnIfDead(selection: Selection): Promise<void> {
    const { actor } = selection;
    const colliders = actor === undefined ? undefined : await this.#source.collidersOf(actor);
    const reason = this.#source.profiles.whyNever(selection, colliders);
    const whose = actor === undefined ? "this handler" : `the handler of ${JSON.stringify(actor)}`;
    if (reason) warn(`${whose} is never called: ${reason}`);
  }
}

function described(command: string | Section): SentCommand {
  if (typeof command === "string") return JSON.parse(command);
  if (command.tag === Tag.input) return { op: "input" };
  return { op: command.tag === Tag.moves ? "moveMany" : "raycastMany" };
}
