import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

type Direction = "up" | "down";

/** A TCP relay on loopback that can lose the traffic of the websockets that pass through it. */
export class Relay {
  url = "";
  /** New websockets are turned away. */
  refusing = false;
  /** Nothing passes, REST included. */
  down = false;
  /** The next bytes that go "up" to the server or "down" from it are thrown away, and their connection is cut. */
  losing?: Direction;
  /** The milliseconds for which the next bytes are held. Those behind them wait too, as on any TCP connection. */
  delay?: (direction: Direction) => number;
  readonly #held = new WeakMap<Socket, Promise<void>>();
  readonly #listener = createServer({ noDelay: true }, (near) => this.#accept(near));
  readonly #connections = new Set<Socket>();
  readonly #websockets = new Set<Socket>();
  readonly #silenced = new WeakSet<Socket>();
  readonly #target: URL;

  private constructor(target: string) {
    this.#target = new URL(target);
  }

  static async to(target: string): Promise<Relay> {
    const relay = new Relay(target);
    await once(relay.#listener.listen(0, "127.0.0.1"), "listening");
    relay.url = `http://127.0.0.1:${(relay.#listener.address() as AddressInfo).port}`;
    return relay;
  }

  cut(): void {
    for (const near of this.#websockets) near.destroy();
  }

  /** The open websockets carry nothing more, and neither end is told. */
  silence(): void {
    for (const near of this.#websockets) this.#silenced.add(near);
  }

  close(): void {
    this.#listener.close();
    for (const near of this.#connections) near.destroy();
  }

  #accept(near: Socket): void {
    const far = connect({ host: this.#target.hostname, port: Number(this.#target.port), noDelay: true });
    this.#connections.add(near);
    near.once("data", (request) => {
      if (!/upgrade: websocket/i.test(request.toString("latin1"))) return;
      this.refusing ? near.destroy() : this.#websockets.add(near);
    });
    near.on("data", (data) => this.#pass(near, far, data, "up"));
    far.on("data", (data) => this.#pass(near, near, data, "down"));
    near.on("close", () => {
      this.#connections.delete(near);
      this.#websockets.delete(near);
      far.end();
    });
    far.on("close", () => near.end());
    for (const end of [near, far]) end.on("error", () => near.destroy());
  }

  #pass(near: Socket, sink: Socket, data: Buffer, direction: Direction): void {
    if (this.losing === direction && this.#websockets.has(near)) {
      this.losing = undefined;
      near.destroy();
    }
    if (this.down) near.destroy();
    if (near.destroyed || this.#silenced.has(near)) return;
    if (!this.delay && !this.#held.has(sink)) {
      sink.write(data);
      return;
    }
    const due = Promise.all([this.#held.get(sink), sleep(this.delay?.(direction) ?? 0)]);
    this.#held.set(
      sink,
      due.then(() => void (sink.writable && sink.write(data))),
    );
  }
}
