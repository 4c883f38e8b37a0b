import { HitpointError, unavailable } from "../errors.js";
import { platform } from "../platform/node.js";
import type { Socket } from "../platform/platform.js";
import type { Tick } from "../tick.js";
import { Backoff } from "./backoff.js";
import { type Conversation, isFinal } from "./conversation.js";
import { Pacer } from "./pacer.js";

export type Status = "open" | "reconnecting" | "closed";

export interface Listener {
  tick(tick: Tick): void;
  status(status: Status, cause?: HitpointError): void;
}

const OPEN = 1;
const DONE = 4000;
const LOST = 1006;
/** Silence is counted in beats and not by the clock, so that a stall of this process isn't taken for the server's. */
const BEAT_MILLISECONDS = 1000;
/** Together they notice a dead link while its stream can still be resumed. */
const BEATS_UNTIL_PROBE = 4;
const BEATS_UNTIL_DEAD = 8;
/** A large message on a slow link looks like silence too, so each try gives it twice as long, up to this. */
const MOST_BEATS_UNTIL_DEAD = 128;
/** A welcome with many contacts takes a while. */
const BEATS_FOR_WELCOME = 30;

const now = () => performance.now() / 1000;

/** Carries a conversation over one socket after another. */
export class Link {
  ended?: HitpointError;
  readonly #conversation: Conversation;
  readonly #findUrl: () => Promise<string>;
  readonly #backoff: Backoff;
  readonly #listener: Listener;
  #socket?: Socket;
  #retry?: ReturnType<typeof setTimeout>;
  #paced?: ReturnType<typeof setTimeout>;
  #pacer = new Pacer();
  #pulse?: ReturnType<typeof setInterval>;
  #silentBeats = 0;
  #beatsUntilDead = BEATS_UNTIL_DEAD;
  #sendIsDue = false;

  constructor(conversation: Conversation, findUrl: () => Promise<string>, patience: number, listener: Listener) {
    this.#conversation = conversation;
    this.#findUrl = findUrl;
    this.#backoff = new Backoff(patience);
    this.#listener = listener;
  }

  async connect(): Promise<void> {
    try {
      const url = await this.#findUrl();
      if (!this.ended) this.#attach(platform.openSocket(url));
    } catch (error) {
      const known = error instanceof HitpointError;
      this.#tryAgain(known ? error : unavailable("connection_failed", `no stream: ${error}`, { cause: error }));
    }
  }

  /** Sends the commands made so far. They wait if there is no socket, or if a player is ahead of its pace. */
  send(): void {
    while (this.#conversation.outbox.hasMade && this.#conversation.ready && this.#openSocket && !this.#paced) {
      const wait = this.#pacer.wait(now());
      if (wait === 0) {
        this.#sendBatch();
        continue;
      }
      this.#paced = setTimeout(() => {
        this.#paced = undefined;
        this.send();
      }, wait * 1000);
    }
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
    clearTimeout(this.#paced);
    this.#detach()?.close(DONE);
    this.#conversation.end(cause);
    this.#listener.status("closed", cause);
  }

  #sendBatch(): void {
    const { ready, welcome, outbox } = this.#conversation;
    if (!ready || !welcome) return;
    this.#pacer.spend(now());
    this.#openSocket?.send(outbox.nextBatch(welcome.dimensions, welcome.max_message_bytes ?? undefined));
  }

  /** A socket starts to close some time before it says so. It would drop a batch, and a browser would log an error. */
  get #openSocket(): Socket | undefined {
    return this.#socket?.readyState === OPEN ? this.#socket : undefined;
  }

  #attach(socket: Socket): void {
    let fault = "";
    this.#socket = socket;
    this.#silentBeats = 0;
    this.#pulse = setInterval(() => this.#beat(), BEAT_MILLISECONDS);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(this.#conversation.hello());
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onerror = (event) => {
      fault = (event as ErrorEvent).message ?? "";
    };
    socket.onclose = ({ code, reason }) => this.#lose(code, reason || fault);
  }

  /** The error handler stays, since Node throws an error that nobody listens for. */
  #detach(): Socket | undefined {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    this.#socket = undefined;
    clearInterval(this.#pulse);
    return socket;
  }

  #hear(data: string | ArrayBuffer): void {
    const wasReady = this.#conversation.ready;
    let tick: Tick | undefined;
    this.#silentBeats = 0;
    if (wasReady) this.#beatsUntilDead = BEATS_UNTIL_DEAD;
    try {
      tick = this.#conversation.receive(data);
    } catch (error) {
      this.end(unavailable("unexpected_answer", `the server's message can't be read: ${error}`, { cause: error }));
      return;
    }
    if (this.#conversation.ready && !wasReady) {
      this.#backoff.connected(now());
      this.#pacer = new Pacer(this.#conversation.welcome?.max_messages);
      for (const batch of this.#conversation.outbox.unanswered()) this.#openSocket?.send(batch);
      this.sendAfterThisTurn();
      this.#listener.status("open");
    }
    if (tick) this.#listener.tick(tick);
  }

  /** A browser can't ping, so an empty batch asks whether the server is still there. */
  #beat(): void {
    this.#silentBeats++;
    if (this.#silentBeats === BEATS_UNTIL_PROBE) this.#sendBatch();
    if (this.#silentBeats < (this.#conversation.ready ? this.#beatsUntilDead : BEATS_FOR_WELCOME)) return;
    this.#beatsUntilDead = Math.min(2 * this.#beatsUntilDead, MOST_BEATS_UNTIL_DEAD);
    const socket = this.#detach();
    if (socket) platform.abandon(socket);
    this.#lose(LOST, "the server has gone silent");
  }

  #lose(code: number, reason: string): void {
    this.#detach();
    this.#tryAgain(this.#conversation.loseSocket(code, reason));
  }

  #tryAgain(cause: HitpointError): void {
    if (this.ended) return;
    const pause = isFinal(cause) ? undefined : this.#backoff.failed(now());
    if (pause === undefined) {
      this.end(cause);
      return;
    }
    this.#retry = setTimeout(() => this.connect(), pause * 1000);
    this.#listener.status("reconnecting", cause);
  }
}
