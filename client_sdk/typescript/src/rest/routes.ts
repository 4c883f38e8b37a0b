import { HitpointError, invalidInput, outcomeUnknown, unavailable } from "../errors.js";
import { toJson } from "../values.js";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

const PAGE = "1000";
/** Node's names for failures that come before a byte is sent. A browser doesn't say. */
const NEVER_SENT = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

const REPEAT_PAUSES = [20, 100, 500, 1000];
/** The server keeps a key for a minute. */
const REPEAT_MILLISECONDS = 50_000;

/** `crypto.randomUUID` is missing from pages that aren't served securely. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

/** Requests to one server. */
export class Routes {
  readonly #url: string;
  readonly #token?: string;
  readonly #timeout: number;

  constructor(url: string, token?: string, timeout = 30) {
    if (!/^https?:\/\/[^/]/i.test(url)) throw invalidInput("url", "give an address such as http://127.0.0.1:8700");
    // Left to `fetch`, the refusal would quote the secret.
    if (/[^ -~]/.test(token?.trim() ?? "")) throw invalidInput("token", "a key or token is one line of ASCII");
    this.#url = url.replace(/\/+$/, "");
    this.#token = token?.trim() || undefined;
    this.#timeout = timeout;
  }

  /** A getter, so that logging a client doesn't print it. */
  get token(): string | undefined {
    return this.#token;
  }

  /** In seconds. */
  get timeout(): number {
    return this.#timeout;
  }

  /** POSTs a batch or a step. If the answer is lost it is sent again, and its key keeps it from applying twice. */
  async sendOnce<Answer>(path: string, json?: string): Promise<Answer> {
    const headers: Record<string, string> = { "Idempotency-Key": randomId() };
    const started = Date.now();
    let unknown: HitpointError | undefined;
    for (const pause of [...REPEAT_PAUSES, undefined]) {
      try {
        return await this.send("POST", path, json, undefined, headers);
      } catch (error) {
        if (!(error instanceof HitpointError) || error.code === "answer_dropped" || error.status === 422) throw error;
        if (!unknown && error.code !== "outcome_unknown") throw error;
        unknown ??= error;
        // Any other refusal of a repeat says nothing of the first try.
        if (pause === undefined || error.status < 500 || Date.now() > started + REPEAT_MILLISECONDS) break;
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
      headers["Idempotency-Age"] = String(Math.max(Date.now() - started, 0) / 1000);
    }
    throw unknown;
  }

  async call<Answer>(method: Method, path: string, body?: unknown): Promise<Answer> {
    return this.send(method, path, body === undefined ? undefined : toJson(body));
  }

  async send<Answer>(
    method: Method,
    path: string,
    json?: string,
    signal?: AbortSignal,
    extra: Record<string, string> = {},
  ): Promise<Answer> {
    // Following a 301, 302 or 303, `fetch` would send a GET instead, and its answer would pass for a success.
    const redirect = method === "GET" ? "follow" : "manual";
    const headers = { ...extra };
    if (this.#token) headers.Authorization = `Bearer ${this.#token}`;
    if (json) headers["Content-Type"] = "application/json";
    signal ??= Number.isFinite(this.#timeout) ? AbortSignal.timeout(Math.ceil(this.#timeout * 1000)) : undefined;
    const changesNothing = method === "GET" || /^\/levels\/[^/]+\/query$/.test(path);
    let response: Response;
    let text: string;
    try {
      response = await fetch(`${this.#url}/v1${path}`, { method, headers, body: json, signal, redirect });
      text = await response.text();
    } catch (error) {
      const { message, cause } = error as Error & { cause?: { code?: string } };
      const detail = `no answer from ${this.#url}: ${cause?.code ?? message}`;
      if (!changesNothing && !NEVER_SENT.has(cause?.code ?? "")) throw outcomeUnknown(detail, { cause: error });
      throw unavailable("connection_failed", detail, { cause: error });
    }
    return read(method, changesNothing, response, text);
  }

  async download(path: string): Promise<ArrayBuffer> {
    const headers: Record<string, string> = this.#token ? { Authorization: `Bearer ${this.#token}` } : {};
    const signal = Number.isFinite(this.#timeout) ? AbortSignal.timeout(Math.ceil(this.#timeout * 1000)) : undefined;
    let response: Response;
    let content: ArrayBuffer;
    try {
      response = await fetch(`${this.#url}/v1${path}`, { headers, signal });
      content = await response.arrayBuffer();
    } catch (cause) {
      throw unavailable("connection_failed", `no answer from ${this.#url}: ${(cause as Error).message}`, { cause });
    }
    return response.ok ? content : read("GET", true, response, new TextDecoder().decode(content));
  }

  async *pages<Item>(path: string, filter: Record<string, string> = {}): AsyncGenerator<Item, void> {
    const parameters = new URLSearchParams({ ...filter, limit: PAGE });
    for (;;) {
      const page = await this.call<{ items: Item[]; next: string | null }>("GET", `${path}?${parameters}`);
      yield* page.items;
      if (!page.next) return;
      parameters.set("cursor", page.next);
    }
  }
}

function read<Answer>(method: Method, changesNothing: boolean, response: Response, text: string): Answer {
  if (response.status === 204) return undefined as Answer;
  if (response.type === "opaqueredirect" || (response.status >= 300 && response.status < 400)) {
    const target = response.headers.get("location") ?? "another address";
    throw unavailable(
      "unexpected_answer",
      `the ${method} was redirected to ${target}; give the client the final address`,
    );
  }
  const body = parsed(text);
  if (response.ok && body) return body;
  if (body?.code && body.detail) throw new HitpointError(body);
  const detail = `${response.url} answered ${response.status}, and not as Hitpoint does`;
  // A proxy may have given up waiting.
  throw !changesNothing && response.status >= 500 ? outcomeUnknown(detail) : unavailable("unexpected_answer", detail);
}

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
