import { useEffect, useState } from "preact/hooks";

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export async function listed<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export interface Polled<Value> {
  /** The last good answer. */
  value?: Value;
  error?: unknown;
}

/** Asks again and again while the component is shown. A slow answer, such as a large mesh, is asked for less often. */
export function usePolled<Value>(ask: () => Promise<Value>, milliseconds: number, inputs: unknown[]): Polled<Value> {
  const [polled, setPolled] = useState<Polled<Value>>({});
  useEffect(() => {
    let wanted = true;
    (async () => {
      while (wanted) {
        const started = performance.now();
        const outcome = await ask().then(
          (value) => ({ value, error: undefined }),
          (error: unknown) => ({ error }),
        );
        if (wanted) setPolled((earlier) => ({ ...earlier, ...outcome }));
        await pause(Math.max(milliseconds, outcome.error ? 0 : performance.now() - started));
        await new Promise(requestAnimationFrame); // A hidden tab asks for nothing.
      }
    })();
    return () => {
      wanted = false;
    };
  }, inputs);
  return polled;
}
