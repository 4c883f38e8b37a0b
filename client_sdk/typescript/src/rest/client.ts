import type { LevelInfo, LevelSpec } from "../protocol.generated.js";
import { idOf, type Named } from "../values.js";
import { Level } from "./level.js";
import { Routes } from "./routes.js";

export interface ClientOptions {
  /** Seconds for each request, 30 unless given. */
  timeout?: number;
}

/** One server's levels. It holds no connection, and needs no closing. */
export class Client {
  readonly #routes: Routes;

  /** `token` is the API key, or a player's or a viewer's token. */
  constructor(url = "http://127.0.0.1:8700", token?: string, options: ClientOptions = {}) {
    this.#routes = new Routes(url, token, options.timeout);
  }

  /** Takes a level file as it is, too. */
  async createLevel(spec: Omit<LevelSpec, "copy_of"> & { copy_of?: Named | null }): Promise<Level> {
    const copy_of = spec.copy_of === undefined || spec.copy_of === null ? undefined : idOf(spec.copy_of);
    return this.level(await this.#routes.call<LevelInfo>("POST", "/levels", { ...spec, copy_of }));
  }

  /** A level that is already there. This makes no request. */
  level(id: Named): Level {
    return new Level(this.#routes, idOf(id));
  }

  levels(): AsyncIterable<LevelInfo> {
    return this.#routes.pages("/levels");
  }
}
