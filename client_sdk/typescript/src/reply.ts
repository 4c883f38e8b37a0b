import { HitpointError } from "./errors.js";
import type { Problem } from "./protocol.generated.js";

/**
 * The result of a command, to be awaited like a promise.
 *
 * It is fine to drop one. Its refusal is then reported by its stream or batch, where a dropped promise's would end
 * the process.
 */
export interface Reply<Value> extends Pick<Promise<Value>, "then" | "catch" | "finally"> {}

/** What a command's method needs to finish with it. */
export type Read<Value, Raw = never> = (result: Raw) => Value;

/** The promise is only made if someone asks, so ten thousand moves a tick cost ten thousand small objects. */
export class Pending<Value> implements Reply<Value> {
  #outcome?: { value: Value } | { error: HitpointError };
  #promise?: Promise<Value>;
  #wake?: () => void;
  readonly #read: Read<Value>;
  readonly #awaited?: () => void;

  constructor(read: Read<Value>, awaited?: () => void) {
    this.#read = read;
    this.#awaited = awaited;
  }

  get isAwaited(): boolean {
    return this.#promise !== undefined;
  }

  /** Its refusal, if it was refused and nobody is waiting to be told. */
  get unheard(): HitpointError | undefined {
    return this.#outcome && "error" in this.#outcome && !this.#promise ? this.#outcome.error : undefined;
  }

  settle(result: { error?: Problem }): void {
    try {
      if (result.error) throw new HitpointError(result.error);
      this.#outcome = { value: this.#read(result as never) };
    } catch (error) {
      if (!(error instanceof HitpointError)) throw error;
      this.#outcome = { error };
    }
    this.#wake?.();
  }

  fail(error: HitpointError): void {
    this.#outcome = { error };
    this.#wake?.();
  }

  // biome-ignore lint/suspicious/noThenProperty: `await` has to work on it, and calls this
  then<A = Value, B = never>(
    done?: ((value: Value) => A | PromiseLike<A>) | null,
    failed?: ((error: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.#promise ??= new Promise((resolve, reject) => {
      this.#wake = () => {
        if (this.#outcome) "error" in this.#outcome ? reject(this.#outcome.error) : resolve(this.#outcome.value);
      };
      this.#outcome ? this.#wake() : this.#awaited?.();
    });
    return this.#promise.then(done, failed);
  }

  catch<B = never>(failed?: ((error: unknown) => B | PromiseLike<B>) | null): Promise<Value | B> {
    return this.then(undefined, failed);
  }

  finally(settled?: (() => void) | null): Promise<Value> {
    return this.then().finally(settled);
  }
}
