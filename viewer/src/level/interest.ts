/** The actors that one player is told of, from a stream that the server treats as that player's. */

import type { Level } from "hitpoint-client";
import { useEffect, useState } from "preact/hooks";
import { pause } from "../polling";

const RETRY_MS = 1000;
const NOBODY: ReadonlySet<string> = new Set();

/** Undefined while there is no `subject`. It is a new set whenever an actor has come or gone. */
export function useInterestSet(level: Level, subject?: string): ReadonlySet<string> | undefined {
  const [actors, setActors] = useState(NOBODY);
  useEffect(() => {
    if (subject === undefined) return;
    const stopping = new AbortController();
    (async () => {
      while (!stopping.signal.aborted) {
        // Whatever ends this stream also reaches the level's own, which reports it.
        await follow(level, subject, stopping.signal, setActors).catch(() => {});
        await pause(RETRY_MS);
      }
    })();
    return () => {
      stopping.abort();
      setActors(NOBODY);
    };
  }, [subject]);
  return subject === undefined ? undefined : actors;
}

async function follow(level: Level, subject: string, signal: AbortSignal, show: (actors: Set<string>) => void) {
  const stream = await level.stream({ as_player: subject, poses: true, stay_every: 0, signal });
  // Poses come only with a tick, and the level may be paused.
  const actors = new Set(stream.contacts.flatMap(({ a, b }) => [a.actor, b.actor]));
  show(new Set(actors));
  let isFirst = true;
  for await (const { poses, gone } of stream) {
    if (!isFirst && gone.length === 0 && poses.every(({ actor }) => actors.has(actor))) continue;
    if (isFirst) actors.clear();
    isFirst = false;
    for (const actor of gone) actors.delete(actor);
    for (const { actor } of poses) actors.add(actor);
    show(new Set(actors));
  }
}
