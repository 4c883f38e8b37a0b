import { Commands } from "../commands.js";
import { type HitpointError, invalidInput } from "../errors.js";
import type { BatchAnswer, TickMessage } from "../protocol.generated.js";
import { Pending, type Read, type Reply } from "../reply.js";
import { type Tick, tickOf } from "../tick.js";
import type { Routes } from "./routes.js";

/** Commands that leave as one request, at `send()`. */
export class Batch extends Commands {
  readonly #routes: Routes;
  readonly #path: string;
  #made: { json: string; reply: Pending<unknown> }[] = [];

  /** @internal */
  constructor(routes: Routes, path: string) {
    super();
    this.#routes = routes;
    this.#path = path;
  }

  /** Runs one tick of a manual clock. */
  step(): Reply<Tick> {
    return this.add({ op: "step" }, (message: TickMessage) => tickOf(message));
  }

  /** Sends the commands made so far. With `check`, it then throws the first refusal that nobody waits for. */
  async send({ check = true } = {}): Promise<void> {
    const made = this.#made.splice(0);
    if (made.length === 0) return;
    const body = `{"commands":[${made.map(({ json }) => json).join()}]}`;
    const answer = await this.#routes.sendOnce<BatchAnswer>(this.#path, body).catch((error: HitpointError) => {
      for (const { reply } of made) reply.fail(error);
      throw error;
    });
    for (const [index, { reply }] of made.entries()) reply.settle(answer.results[index] as object);
    const refusal = made.find(({ reply }) => reply.unheard)?.reply.unheard;
    if (check && refusal) throw refusal;
  }

  protected enqueue<Value>(json: string, read: Read<Value>): Reply<Value> {
    const reply: Pending<Value> = new Pending(read, () => this.#expectSend(reply));
    this.#made.push({ json, reply });
    return reply;
  }

  /** Awaiting a reply without calling `send()` would otherwise wait for ever. */
  #expectSend(awaited: Pending<unknown>): void {
    setTimeout(() => {
      if (!this.#made.some(({ reply }) => reply === awaited)) return;
      awaited.fail(invalidInput("batch", "call its send() before waiting for a reply", "batch_not_sent"));
    });
  }
}
