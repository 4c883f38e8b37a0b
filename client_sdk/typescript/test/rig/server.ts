import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const PYTHON = fileURLToPath(new URL("../../../../.venv/bin/python", import.meta.url));

type Settings = Record<string, string | number>;

/** A real `hitpoint serve` process on a free loopback port. */
export class Server {
  url = "";
  #process?: ChildProcess;
  #settings: Settings;

  private constructor(settings: Settings) {
    this.#settings = { port: 0, store: "memory", log_level: "warning", ...settings };
  }

  static async start(settings: Settings = {}): Promise<Server> {
    const server = new Server(settings);
    await server.start();
    return server;
  }

  /** After a stop, it comes back on the same port. */
  async start(): Promise<void> {
    const inherited = Object.entries(process.env).filter(([name]) => !/^HITPOINT_(?!CACHE_DIR)/.test(name));
    const given = Object.entries(this.#settings).map(([name, value]) => [`HITPOINT_${name.toUpperCase()}`, `${value}`]);
    const child = spawn(PYTHON, ["-m", "hitpoint_server", "serve"], {
      env: Object.fromEntries([...inherited, ...given]),
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    process.once("exit", () => child.kill("SIGKILL"));
    for await (const line of createInterface(child.stdout)) {
      const [url, port] = /http:\/\/\S+:(\d+)/.exec(line) ?? [];
      if (!url) continue;
      this.url = url;
      this.#settings.port = port;
      return;
    }
    throw new Error("the server didn't start");
  }

  async stop(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
