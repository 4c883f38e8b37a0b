import { HitpointError, invalidInput } from "../errors.js";
import type { ActorInfo, ColliderInfo, ProfileInfo, StreamAddress } from "../protocol.generated.js";
import { Routes } from "../rest/routes.js";
import { segment } from "../values.js";
import { KnownProfiles } from "./profiles.js";

/** Handlers whose actor's channels are looked up. A game that registers one for each bullet mustn't flood the server. */
const MOST_LOOKUPS = 32;
/** A stream can be resumed for only so long, so one slow answer mustn't use that up. */
const LOOKUP_MILLISECONDS = 5000;

/** What a stream asks of its level over REST. */
export class Source {
  readonly #routes: Routes;
  readonly #path: string;
  #givenUrl?: string;
  #hasAsked = false;
  #lookups = 0;

  constructor(
    routes: Routes,
    path: string,
    readonly profiles: KnownProfiles,
  ) {
    this.#routes = routes;
    this.#path = path;
  }

  static at(streamUrl: string, token?: string): Source {
    const [, server, path, query] = /^ws(s?:\/\/.+)\/v1(\/levels\/[^/]+)\/stream(\?.*)?$/.exec(streamUrl) ?? [];
    if (!path) throw invalidInput("stream_url", "it looks like ws://host/v1/levels/LEVEL/stream");
    // In a cluster, `via` is the front door, which still answers when the level's host has died.
    const url = new URLSearchParams(query).get("via") ?? `http${server}`;
    const source = new Source(new Routes(url, token), path, new KnownProfiles());
    source.#givenUrl = streamUrl;
    return source;
  }

  /** For a stream with no socket. */
  async overHttp(): Promise<{ routes: Routes; path: string }> {
    await this.#learnProfiles();
    return { routes: this.#routes, path: this.#path };
  }

  get token(): string | undefined {
    return this.#routes.token;
  }

  /** It is looked up anew for each reconnect, since the level may have moved to another host. */
  async findUrl(): Promise<string> {
    const isFirst = !this.#hasAsked;
    this.#hasAsked = true;
    if (isFirst && this.#givenUrl) return this.#givenUrl;
    if (isFirst) await this.#learnProfiles();
    const signal = isFirst ? undefined : AbortSignal.timeout(LOOKUP_MILLISECONDS);
    return (await this.#routes.send<StreamAddress>("GET", this.#path, undefined, signal)).stream_url;
  }

  controllerModule(): Promise<ArrayBuffer> {
    return this.#routes.download(`${this.#path}/controller.wasm`);
  }

  async #learnProfiles(): Promise<void> {
    const listed: ProfileInfo[] = [];
    try {
      for await (const profile of this.#routes.pages<ProfileInfo>(`${this.#path}/profiles`)) listed.push(profile);
    } catch (error) {
      if (!(error instanceof HitpointError) || error.status !== 403) throw error;
    }
    this.profiles.learn(listed, { afresh: true });
  }

  /** Gives nothing if it can't tell: the actor may be spawned later. */
  async collidersOf(actor: string): Promise<ColliderInfo[] | undefined> {
    if (!this.profiles.any || ++this.#lookups > MOST_LOOKUPS) return undefined;
    try {
      return (await this.#routes.call<ActorInfo>("GET", `${this.#path}/actors/${segment(actor)}`)).colliders;
    } catch {
      return undefined;
    }
  }
}
