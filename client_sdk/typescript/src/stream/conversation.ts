import { HitpointError, outcomeUnknown, staleHandles, unavailable, warn } from "../errors.js";
import type { Hello, Welcome } from "../protocol.generated.js";
import { type Tick, tickOf } from "../tick.js";
import { toJson } from "../values.js";
import { OpenContacts } from "./contacts.js";
import { Decoder, type Message } from "./decoder.js";
import type { Outbox } from "./outbox.js";

const TOO_LARGE = 1009;
/** Closes that another try wouldn't mend. */
const FINAL: Record<number, { status: number; code: string }> = {
  4400: { status: 422, code: "invalid_input" },
  4401: { status: 401, code: "unauthorized" },
  4403: { status: 403, code: "forbidden" },
  4404: { status: 404, code: "level_not_found" },
  4409: { status: 409, code: "stream_replaced" },
};

export function isFinal({ status }: HitpointError): boolean {
  return status < 500 && ![408, 410, 413, 429].includes(status);
}

/** The stream's protocol, with no I/O: hello, welcome, ticks and replies, and what a lost socket does to them. */
export class Conversation {
  readonly contacts = new OpenContacts();
  /** The latest, without its contacts. */
  welcome?: Welcome;
  /** This socket has had its welcome. */
  ready = false;
  tick = 0;
  #decoder = new Decoder();
  #lastWord?: HitpointError;

  constructor(
    readonly options: Hello,
    readonly outbox: Outbox,
  ) {}

  hello(): string {
    const resume = this.welcome && { stream: this.welcome.stream, tick: this.tick, seq: this.outbox.lastAnswered };
    return toJson({ ...this.options, resume });
  }

  /** Gives a tick, if this message completes one or stands for those that were missed. */
  receive(data: string | ArrayBuffer): Tick | undefined {
    return this.take(this.#decoder.read(data));
  }

  take(message?: Message): Tick | undefined {
    this.#lastWord = undefined;
    switch (message?.type) {
      case "tick":
        if (typeof message.ack === "number") this.outbox.answer(message.ack, []);
        return this.#passed(tickOf(message));
      case "welcome":
        return this.#welcomed(message);
      case "reply":
        this.outbox.answer(message.seq, message.results);
        return undefined;
      case "error":
        // Every batch has a `seq`, so an error with none says why the socket is about to close.
        if (typeof message.seq === "number") this.outbox.refuse(message.seq, new HitpointError(message));
        else this.#lastWord = new HitpointError(message);
    }
    return undefined;
  }

  /** Gives the cause. Unless that `isFinal`, the conversation can go on over a new socket. */
  loseSocket(code: number, reason: string): HitpointError {
    let said = this.#lastWord;
    this.ready = false;
    this.#lastWord = undefined;
    this.#decoder.dropParts();
    if (code === TOO_LARGE) {
      const detail = `the batch is too large for one message: ${reason}`;
      said ??= new HitpointError({ status: 413, code: "message_too_large", detail });
      this.outbox.refuseLargest(said);
    }
    if (code in FINAL)
      said ??= new HitpointError({ ...FINAL[code], detail: `the server closed the stream: ${reason}` });
    return said ?? unavailable("connection_failed", `the stream's connection was lost: ${reason || `code ${code}`}`);
  }

  end(cause: HitpointError): void {
    this.ready = false;
    this.outbox.failUnanswered(outcomeUnknown(`the stream ended before the reply came (${cause.message})`));
    this.outbox.failMade(cause);
  }

  #passed(tick: Tick): Tick {
    this.tick = tick.number;
    this.contacts.apply(tick);
    return tick;
  }

  #welcomed(welcome: Welcome): Tick | undefined {
    const before = this.welcome;
    this.welcome = { ...welcome, contacts: [] };
    this.ready = true;
    if (welcome.resumed) return undefined;
    const events = this.contacts.changesTo(welcome.contacts);
    const gap = this.#passed(tickOf({ tick: welcome.tick, events, gone: [...this.#decoder.inView.keys()] }, true));
    if (welcome.lapsed) {
      gap.lapsed = true;
      warn(`the subscription ${this.options.subscription} had lapsed, and some of its ticks are lost`);
    }
    if (!before) return undefined; // The first welcome is no tick, but its contacts count as entered.
    this.#decoder = new Decoder();
    this.outbox.failUnanswered(outcomeUnknown("the stream couldn't be resumed"));
    if (welcome.epoch !== before.epoch) this.outbox.failMadeOfEpoch(staleHandles());
    return gap;
  }
}
