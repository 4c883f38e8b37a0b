/** The server's controller as a WebAssembly module, and the memory that it works in. */

import { unavailable } from "../errors.js";
import { numbersAt, viewOf, writeInteger } from "../frames/layout.js";

const INTERFACE = 1;
const PAGE = 65536;
const ALIGNMENT = 32;

/** A struct's `size`, and the offset of each field by its dotted path. */
export type Layout = Record<string, number>;
type Layouts = Record<"Prediction" | "Blocker" | "Controller" | "State" | "Input", Layout>;

interface Exports {
  memory: WebAssembly.Memory;
  __heap_base: WebAssembly.Global;
  place(prediction: number): void;
  predict(prediction: number): void;
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export class Kernel {
  /** Both are replaced when the memory grows. */
  bytes!: Uint8Array;
  view!: DataView;
  /** The address of the one `Prediction` struct. */
  readonly root: number;
  #top: number;
  readonly #sizes = new Map<number, number>();
  readonly #free = new Map<number, number[]>();

  private constructor(
    readonly exports: Exports,
    readonly layouts: Layouts,
  ) {
    this.#top = Math.ceil(exports.__heap_base.value / ALIGNMENT) * ALIGNMENT;
    this.#grow();
    this.root = this.allocate(layouts.Prediction.size);
  }

  static async of(code: ArrayBuffer): Promise<Kernel> {
    let about: { interface: number; layouts: Layouts };
    let instance: WebAssembly.Instance;
    try {
      const module = await WebAssembly.compile(code);
      about = JSON.parse(new TextDecoder().decode(WebAssembly.Module.customSections(module, "hitpoint")[0]));
      instance = await WebAssembly.instantiate(module);
    } catch (cause) {
      const needs = "prediction needs WebAssembly with SIMD, and 'wasm-unsafe-eval' in any Content-Security-Policy";
      throw unavailable("module_failed", `the controller's module can't be loaded here: ${needs} (${cause})`, {
        cause,
      });
    }
    if (about.interface !== INTERFACE) {
      throw unavailable("module_failed", "this server's controller needs another version of hitpoint-client");
    }
    return new Kernel(instance.exports as unknown as Exports, about.layouts);
  }

  /** Zeros. Sizes are rounded up by at most a quarter, so that a freed block is likely to be used again. */
  allocate(length: number): number {
    const grain = Math.max(2 ** (Math.floor(Math.log2(length || 1)) - 2), ALIGNMENT);
    const size = Math.ceil((length || 1) / grain) * grain;
    let address = this.#free.get(size)?.pop();
    if (address === undefined) {
      address = this.#top;
      this.#top += size;
      this.#grow();
    }
    this.#sizes.set(address, size);
    this.bytes.fill(0, address, address + size);
    return address;
  }

  release(address: number): void {
    const size = this.#sizes.get(address);
    if (size === undefined) return;
    this.#sizes.delete(address);
    const free = this.#free.get(size) ?? [];
    this.#free.set(size, free);
    free.push(address);
  }

  /** Copies in a memory image, whose pointers are listed at its end, and gives its address. */
  load(image: Uint8Array): number {
    const address = this.allocate(image.length);
    const listed = viewOf(image);
    this.bytes.set(image, address);
    for (let left = listed.getUint32(image.length - 4, true); left > 0; left--) {
      const at = address + listed.getUint32(image.length - 4 - 4 * left, true);
      this.view.setUint32(at, this.view.getUint32(at, true) + address, true);
    }
    return address;
  }

  numbers(at: number, count: number): number[] {
    return numbersAt(this.view, at, count);
  }

  /** Those that are missing up to `count` are zero. */
  setNumbers(at: number, numbers: ArrayLike<number>, count: number): void {
    for (let index = 0; index < count; index++) this.view.setFloat64(at + 8 * index, numbers[index] ?? 0, true);
  }

  setInteger(at: number, value: number): void {
    writeInteger(this.view, at, value);
  }

  #grow(): void {
    const { memory } = this.exports;
    const lacking = this.#top - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE) + 16);
    if (this.bytes?.buffer === memory.buffer) return;
    this.bytes = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
  }
}
