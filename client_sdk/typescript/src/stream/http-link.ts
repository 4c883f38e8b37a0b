import { HitpointError, unavailable } from "../errors.js";
import { platform } from "../platform/node.js";
import type { BatchAnswer, Command, SubscriptionState, SubscriptionTicks, TickMessage } from "../protocol.generated.js";
import { type Routes, randomId } from "../rest/routes.js";
import { segment, toJson } from "../values.js";
import { Backoff } from "./backoff.js";
import { type Conversation, isFinal } from "./conversation.js";
import type { Message } from "./decoder.js";
import type { Listener } from "./link.js";

const LONGEST_WAIT_SECONDS = 10;
const ENDS_THE_STREAM = [401, 403, 404, 409];

const now = () => performance.now() / 1000;

/** Carries a subscription's conversation over plain HTTP: batches by POST, and ticks by long polling. */
export class HttpLink {
  ended?: HitpointError;
  readonly #conversation: Conversation;
  readonly #routes: Routes;
  readonly #levelPath: string;
  readonly #path: string;
  readonly #backoff: Backoff;
  readonly #listener: Listener;
  readonly #holder = randomId();
  readonly #ending = new AbortController();
  #isFailing = true;
  #isSending = false;
  #isPolling = false;
  #sendIsDue = false;
  #retry?: ReturnType<typeof setTimeout>;
  /** The game has finished with the ticks up to this one. Until that is all of them, a poll would bring no more. */
  #finished = 0;
  /** A tick for the next poll to acknowledge. */
  #after?: number;
  /** A batch's answer, which waits until the ticks of its steps have been read. */
  #answer?: { seq: number; results: object[]; stepped: number[] };

  constructor(conversation: Conversation, routes: Routes, levelPath: string, patience: number, listener: Listener) {
    this.#conversation = conversation;
    this.#routes = routes;
    this.#levelPath = levelPath;
    this.#path = `${levelPath}/subscriptions/${segment(conversation.options.subscription ?? "")}`;
    this.#backoff = new Backoff(patience);
    this.#listener = listener;
  }

  async connect(): Promise<void> {
    try {
      if (!this.#conversation.ready) await this.#subscribe();
      this.#retry = undefined;
      this.send();
    } catch (error) {
      this.#retry = undefined;
      this.#fail(error);
    }
  }

  /** Sends the commands made so far, one batch at a time, and then polls. */
  async send(): Promise<void> {
    if (this.#isSending || !this.#mayRequest) return;
    this.#isSending = true;
    try {
      while (this.#mayRequest && (await this.#exchange())) this.#succeed();
    } catch (error) {
      this.#fail(error);
    }
    this.#isSending = false;
    if (this.#conversation.outbox.hasMade) this.sendAfterThisTurn();
    this.#keepPolling();
  }

  sendAfterThisTurn(): void {
    if (this.#sendIsDue) return;
    this.#sendIsDue = true;
    platform.afterThisTurn(() => {
      this.#sendIsDue = false;
      this.send();
    });
  }

  end(cause: HitpointError): void {
    if (this.ended) return;
    this.ended = cause;
    clearTimeout(this.#retry);
    this.#ending.abort();
    this.#conversation.end(cause);
    this.#listener.status("closed", cause);
  }

  get #mayRequest(): boolean {
    return this.#conversation.ready && !this.#retry;
  }

  async #subscribe(): Promise<void> {
    const body = { holder: this.#holder, watch: this.#conversation.options.watch };
    const state = await this.#routes.call<SubscriptionState>("PUT", this.#path, body);
    if (this.ended) return;
    this.#after = this.#answer = undefined;
    this.#finished = state.tick;
    const gap = this.#conversation.take({ ...state, type: "welcome", stream: this.#holder, resumed: false } as Message);
    this.#succeed();
    if (gap) this.#listener.tick(gap);
  }

  async #keepPolling(): Promise<void> {
    if (this.#isPolling) return;
    this.#isPolling = true;
    try {
      while (this.#mayRequest && this.#finished >= this.#conversation.tick) {
        const answer = await this.#poll(this.#isFailing ? 0 : Math.min(LONGEST_WAIT_SECONDS, this.#routes.timeout / 2));
        this.#succeed();
        this.#take(answer);
      }
    } catch (error) {
      this.#fail(error);
    }
    this.#isPolling = false;
  }

  async #poll(wait: number): Promise<SubscriptionTicks> {
    const after = this.#after;
    const query = `holder=${this.#holder}&wait=${wait}${after === undefined ? "" : `&after=${after}`}`;
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, (wait + Math.min(this.#routes.timeout, 30)) * 1000);
    this.#ending.signal.addEventListener("abort", abort);
    this.#after = undefined;
    try {
      return await this.#routes.send("GET", `${this.#path}/ticks?${query}`, undefined, request.signal);
    } catch (error) {
      // A batch has overtaken it with a later `ack`.
      if (error instanceof HitpointError && error.code === "tick_dropped") return this.#poll(0);
      this.#after ??= after;
      throw error;
    } finally {
      clearTimeout(timer);
      this.#ending.signal.removeEventListener("abort", abort);
    }
  }

  /** A step with no news isn't among a subscription's ticks, but whoever made it expects its tick. */
  #take({ epoch, ticks, more }: SubscriptionTicks, stepped: number[] = []): void {
    const conversation = this.#conversation;
    if (conversation.welcome) conversation.welcome.epoch = epoch;
    const empty = (more ? [] : stepped).map((tick): TickMessage => ({ type: "tick", tick, events: [] }));
    for (const message of [...ticks, ...empty].sort((one, other) => one.tick - other.tick)) {
      const tick = conversation.ready && message.tick > conversation.tick && conversation.take(message);
      if (tick) this.#listener.tick(tick);
    }
  }

  /** One request of a batch's. False if none is due. */
  async #exchange(): Promise<boolean> {
    const { outbox, welcome, options } = this.#conversation;
    if (this.#answer) {
      const { seq, results, stepped } = this.#answer;
      if (stepped.length > 0) this.#take(await this.#poll(0), stepped);
      this.#answer = undefined;
      outbox.answer(seq, results);
      return true;
    }
    const [unanswered] = outbox.unanswered();
    if (!unanswered && !outbox.hasMade) return false;
    const message = unanswered ?? outbox.nextBatch(welcome?.dimensions ?? 2);
    const { seq, commands }: { seq: number; commands: Command[] } = JSON.parse(message as string);
    const acknowledged = commands.flatMap((command) => (command.op === "ack" ? [command.tick] : [])).pop();
    const body = toJson({ commands, subscription: options.subscription, holder: this.#holder });
    try {
      const { results } = await this.#routes.sendOnce<BatchAnswer>(`${this.#levelPath}/batch`, body);
      const steps = results.filter((result, index) => commands[index].op === "step" && "tick" in result);
      this.#answer = { seq, results, stepped: steps.map((step) => (step as TickMessage).tick) };
    } catch (error) {
      if (!(error instanceof HitpointError)) throw error;
      if (error.status >= 500 && !["outcome_unknown", "internal_error"].includes(error.code)) throw error;
      outbox.refuse(seq, error);
      const isOver = ENDS_THE_STREAM.includes(error.status) || error.code === "subscription_lapsed";
      if (isOver && error.code !== "outcome_unknown") throw error;
      this.#after = acknowledged ?? this.#after;
    }
    this.#finished = acknowledged ?? this.#finished;
    return true;
  }

  #succeed(): void {
    if (!this.#isFailing || this.ended) return;
    this.#isFailing = false;
    this.#backoff.connected(now());
    this.#listener.status("open");
  }

  #fail(error: unknown): void {
    if (this.ended) return;
    const known = error instanceof HitpointError;
    const cause = known ? error : unavailable("connection_failed", `no stream: ${error}`, { cause: error });
    if (cause.code === "subscription_lapsed") this.#conversation.ready = false;
    if (this.#retry) return;
    const pause = isFinal(cause) ? undefined : this.#backoff.failed(now());
    this.#isFailing = true;
    if (pause === undefined) {
      this.end(cause);
      return;
    }
    this.#retry = setTimeout(() => this.connect(), pause * 1000);
    this.#listener.status("reconnecting", cause);
  }
}
