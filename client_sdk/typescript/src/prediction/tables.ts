/** The tables that shapes point at, in the module's memory. The server counts their users in the same way. */

import type { TablePart } from "../protocol.generated.js";
import { fromBase64, type Kernel } from "./kernel.js";

interface Table {
  address: number;
  /** The colliders and the other tables that point at it. */
  users: number;
  links: string[];
}

export class Tables {
  readonly #kernel: Kernel;
  readonly #byKey = new Map<string, Table>();
  readonly #unused = new Set<string>();
  #partial = new Uint8Array();

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
  }

  add({ key, size, start, content, links = [] }: TablePart): void {
    const part = fromBase64(content);
    if (start === 0) this.#partial = new Uint8Array(size);
    this.#partial.set(part, start);
    if (start + part.length < size) return;
    if (!this.#byKey.has(key)) {
      const address = this.#kernel.load(this.#partial);
      for (const link of links) this.#kernel.setInteger(address + link.at, this.use(link.key));
      this.#byKey.set(key, { address, users: 0, links: links.map((link) => link.key) });
      this.#unused.add(key);
    }
    this.#partial = new Uint8Array();
  }

  /** Gives its address. */
  use(key: string): number {
    const table = this.#told(key);
    table.users++;
    return table.address;
  }

  leave(key: string): void {
    if (--this.#told(key).users === 0) this.#unused.add(key);
  }

  dropUnused(): void {
    // Iterating over a set reaches what is added to it meanwhile.
    for (const key of this.#unused) {
      const { address, users, links } = this.#told(key);
      this.#unused.delete(key);
      if (users > 0) continue;
      this.#kernel.release(address);
      this.#byKey.delete(key);
      for (const link of links) this.leave(link);
    }
  }

  #told(key: string): Table {
    const table = this.#byKey.get(key);
    if (!table) throw new RangeError(`table ${key} was used before it was sent`);
    return table;
  }
}
