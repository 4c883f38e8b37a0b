import { readDetails, readState } from "../frames/controllers.js";
import { type Frame, Kind, readFrame, Tag } from "../frames/layout.js";
import { readEvents, readIntegers, readPoses, readRayHits, readRayParts } from "../frames/records.js";
import type { ErrorMessage, Pose, Reply, Side, TickMessage, Welcome } from "../protocol.generated.js";

export type Message = Welcome | TickMessage | Reply | ErrorMessage;

const utf8 = new TextDecoder();

/** From the wire to whole messages. It lasts as long as the server's stream does, across any number of sockets. */
export class Decoder {
  /** The handle of each actor that has had a pose and isn't gone. A JSON stream has 0 for each. */
  readonly inView = new Map<string, number>();
  readonly #names = new Map<number, string>();
  readonly #labels = new Map<number, Side>();
  #frames: Frame[] = [];
  #parts: (Welcome | TickMessage)[] = [];

  /** The socket is lost. A message that was only half there comes again whole. */
  dropParts(): void {
    this.#frames = [];
    this.#parts = [];
  }

  /** Gives nothing while more parts are to come. Until then the tables stay as they are, in case none does. */
  read(data: string | ArrayBuffer): Message | undefined {
    return typeof data === "string" ? this.#readText(JSON.parse(data)) : this.#readFrame(readFrame(data));
  }

  #readText(message: Message): Message | undefined {
    if (message.type !== "tick" && message.type !== "welcome") return message;
    this.#parts.push(message);
    if (message.more) return undefined;
    const whole = joined(this.#parts.splice(0));
    if (whole.type === "tick") {
      for (const id of whole.gone ?? []) this.inView.delete(id);
      for (const { actor } of whole.poses ?? []) this.inView.set(actor, 0);
    }
    return whole;
  }

  #readFrame(frame: Frame): Message | undefined {
    if (frame.kind === Kind.reply) return this.#reply(frame);
    this.#frames.push(frame);
    if (frame.more) return undefined;
    const details = new Map<string | undefined, Partial<Pose>>();
    const whole = joined(this.#frames.splice(0).map((part) => this.#tick(part, details)));
    for (const pose of details.size > 0 ? (whole.poses ?? []) : []) Object.assign(pose, details.get(pose.actor));
    return withPublics(whole);
  }

  #tick(frame: Frame, details: Map<string | undefined, Partial<Pose>>): TickMessage {
    const fields = objectOf(frame, Tag.fields) as Partial<TickMessage>;
    this.#learnLabels(frame);
    for (const id of fields.gone ?? []) this.#unname(id);
    for (const [handle, id] of Object.entries(objectOf<string>(frame, Tag.names))) {
      this.#unname(id);
      this.#names.set(Number(handle), id);
      this.inView.set(id, Number(handle));
    }
    const events = payloadsOf(frame, Tag.events).map((each) => readEvents(each, frame.dimensions, this.#labels));
    const poses = payloadsOf(frame, Tag.poses).map((each) => readPoses(each, frame.dimensions, this.#names));
    for (const each of payloadsOf(frame, Tag.details)) readDetails(each, frame.dimensions, this.#names, details);
    fields.states = payloadsOf(frame, Tag.state).map((each) => readState(each, frame.dimensions));
    [fields.ack] = payloadsOf(frame, Tag.ack).flatMap(readIntegers);
    return { ...fields, type: "tick", tick: frame.number, events: concatenated(events), poses: concatenated(poses) };
  }

  #reply(frame: Frame): Reply {
    const reply = { ...objectOf(frame, Tag.fields), type: "reply", seq: frame.number } as Reply;
    this.#learnLabels(frame);
    const [sections, parts] = [payloadsOf(frame, Tag.ray_hits), payloadsOf(frame, Tag.ray_parts)];
    for (const [index, result] of reply.results.filter((each) => "rays" in each).entries()) {
      const rays = readRayHits(sections[index], frame.dimensions, this.#labels);
      if ("parts" in result) readRayParts(parts.splice(0, 1)[0], frame.dimensions, rays);
      Object.assign(result, { rays });
    }
    return reply;
  }

  #learnLabels(frame: Frame): void {
    for (const label of payloadsOf(frame, Tag.forget).flatMap(readIntegers)) this.#labels.delete(label);
    for (const [label, side] of Object.entries(objectOf<Side>(frame, Tag.labels)))
      this.#labels.set(Number(label), side);
  }

  #unname(id: string): void {
    this.#names.delete(this.inView.get(id) ?? 0);
    this.inView.delete(id);
  }
}

/** A pose's record has no room for `public`, so a frame lists those apart. */
function withPublics(tick: TickMessage & { publics?: Pick<Pose, "actor" | "public">[] }): TickMessage {
  if (!tick.publics) return tick;
  const publics = new Map(tick.publics.map((told) => [told.actor, told]));
  for (const pose of tick.poses ?? []) Object.assign(pose, publics.get(pose.actor));
  return tick;
}

function payloadsOf(frame: Frame, tag: number): Uint8Array[] {
  return frame.sections.filter((section) => section.tag === tag).map((section) => section.payload);
}

function objectOf<Value>(frame: Frame, tag: number): Record<string, Value> {
  return Object.assign({}, ...payloadsOf(frame, tag).map((payload) => JSON.parse(utf8.decode(payload))));
}

function concatenated<Item>(lists: Item[][]): Item[] {
  return lists.length === 1 ? lists[0] : lists.flat();
}

function joined<Part extends object>([whole, ...rest]: Part[]): Part {
  const fields = whole as Record<string, unknown>;
  for (const [name, value] of rest.flatMap((part) => Object.entries(part))) {
    const before = fields[name];
    fields[name] = Array.isArray(before) ? before.concat(value) : value;
  }
  return whole;
}
