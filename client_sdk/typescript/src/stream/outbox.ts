import type { HitpointError } from "../errors.js";
import { type Section, Tag, writeBatch } from "../frames/layout.js";
import type { Pending } from "../reply.js";

export type Wire = string | Uint8Array<ArrayBuffer>;

export interface Outgoing {
  /** A command's JSON, or a packed input, moves or rays. */
  command: string | Section;
  reply: Pending<unknown>;
}

interface Sent {
  message: Wire;
  commands: Outgoing[];
}

const utf8 = new TextEncoder();

/** Commands, from when they are made until their batch is answered. */
export class Outbox {
  lastAnswered = 0;
  #lastSeq = 0;
  #made: Outgoing[] = [];
  readonly #unanswered = new Map<number, Sent>();
  readonly #settled: (commands: Outgoing[]) => void;

  constructor(settled: (commands: Outgoing[]) => void) {
    this.#settled = settled;
  }

  get hasMade(): boolean {
    return this.#made.length > 0;
  }

  /** All that have no answer yet, oldest first. */
  get waiting(): Outgoing[] {
    return [...this.#unanswered.values()].flatMap((sent) => sent.commands).concat(this.#made);
  }

  add(outgoing: Outgoing): void {
    this.#made.push(outgoing);
  }

  /** One batch of the commands made so far, as many as fit, even if there are none. */
  nextBatch(dimensions: number, mostBytes?: number): Wire {
    const seq = ++this.#lastSeq;
    let count = this.#made.length;
    let message = encoded(this.#made, seq, dimensions);
    while (mostBytes && count > 1 && sizeOf(message) > mostBytes) {
      count = Math.max(Math.floor((count * mostBytes) / sizeOf(message)) - 1, 1);
      message = encoded(this.#made.slice(0, count), seq, dimensions);
    }
    this.#unanswered.set(seq, { message, commands: this.#made.splice(0, count) });
    return message;
  }

  /** The batches that the last socket may have lost. */
  unanswered(): Wire[] {
    return Array.from(this.#unanswered.values(), (sent) => sent.message);
  }

  /** A tick's `ack` is an answer with no results: each was empty. */
  answer(seq: number, results: object[]): void {
    const commands = this.#answered(seq);
    for (const [index, { reply }] of commands.entries()) reply.settle(results[index] ?? {});
    this.#settled(commands);
  }

  refuse(seq: number, error: HitpointError): void {
    this.#fail(this.#answered(seq), error);
  }

  /** The server closed the socket on a message too large to read. Sent again, it would do so for ever. */
  refuseLargest(error: HitpointError): void {
    const sized = Array.from(this.#unanswered, ([seq, { message }]) => ({ seq, size: sizeOf(message) }));
    const [largest] = sized.sort((one, other) => other.size - one.size);
    if (largest) this.#fail(this.#take(largest.seq), error);
  }

  failUnanswered(error: HitpointError): void {
    this.lastAnswered = 0;
    for (const seq of [...this.#unanswered.keys()]) this.#fail(this.#take(seq), error);
  }

  failMade(error: HitpointError): void {
    this.#fail(this.#made.splice(0), error);
  }

  /** Those that go by handles or tick numbers. */
  failMadeOfEpoch(error: HitpointError): void {
    const ofEpoch = ({ command }: Outgoing) =>
      typeof command === "string" ? isAck(command) : command.tag === Tag.moves;
    const failed = this.#made.filter(ofEpoch);
    this.#made = this.#made.filter((outgoing) => !ofEpoch(outgoing));
    this.#fail(failed, error);
  }

  /** Batches are answered in order. So any before this one that had no reply succeeded. */
  #answered(seq: number): Outgoing[] {
    for (const earlier of this.#unanswered.keys()) {
      if (earlier >= seq) break;
      const commands = this.#take(earlier);
      for (const { reply } of commands) reply.settle({});
      this.#settled(commands);
    }
    this.lastAnswered = Math.max(seq, this.lastAnswered);
    return this.#take(seq);
  }

  #take(seq: number): Outgoing[] {
    const sent = this.#unanswered.get(seq);
    this.#unanswered.delete(seq);
    return sent?.commands ?? [];
  }

  #fail(commands: Outgoing[], error: HitpointError): void {
    for (const { reply } of commands) reply.fail(error);
    this.#settled(commands);
  }
}

function sizeOf(message: Wire): number {
  return (typeof message === "string" ? utf8.encode(message) : message).length;
}

function isAck(command: string | Section): boolean {
  return typeof command === "string" && command.startsWith('{"op":"ack"');
}

/** Such moves and inputs need no reply. The next tick acknowledges them, which costs the server far less. */
function isUnawaitedMove({ command, reply }: Outgoing): boolean {
  const isMove = typeof command === "string" ? /^{"op":"(move|input)"/.test(command) : command.tag !== Tag.rays;
  return isMove && !reply.isAwaited;
}

/** Text where it can be. In a frame, each run of JSON commands shares one section. */
function encoded(batch: Outgoing[], seq: number, dimensions: number): Wire {
  const reply = batch.length === 0 || !batch.every((each) => isUnawaitedMove(each) || isAck(each.command));
  const sections: Section[] = [];
  const run: string[] = [];
  const endRun = () => {
    if (run.length > 0) sections.push({ tag: Tag.commands, flags: 0, payload: utf8.encode(`[${run.splice(0)}]`) });
  };
  for (const { command } of batch) {
    if (typeof command === "string") {
      run.push(command);
    } else {
      endRun();
      sections.push(command);
    }
  }
  if (sections.length === 0) return `{"type":"batch","seq":${seq},${reply ? "" : '"reply":false,'}"commands":[${run}]}`;
  endRun();
  return writeBatch(seq, dimensions, sections, reply);
}
