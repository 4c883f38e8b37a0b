import { invalidInput } from "../errors.js";
import type { Hello, Watch } from "../protocol.generated.js";
import { type Group, idsOf, type Named } from "../values.js";

/** Keeps the events in which either side is a listed actor or group. With neither list, it keeps all. */
export interface Watched {
  actors?: Iterable<Named>;
  groups?: readonly Group[];
}

export interface StreamOptions extends Pick<Hello, "as_player" | "stay_every" | "poses" | "pose_every"> {
  /** Binary unless given. Both carry the same facts. */
  encoding?: Hello["encoding"];
  watch?: Watched;
  /** For a backend: a name under which the server keeps its ticks and spawns, for whoever opens it next. */
  subscription?: string;
  /** A subscription can be read over plain HTTP, with no stays, poses or packed arrays. */
  transport?: "websocket" | "http";
  /** Seconds of trying before a lost connection ends the stream, 60 unless given. */
  reconnect_for?: number;
  /** Ends the stream at once, even while it is opening. */
  signal?: AbortSignal;
}

export function watchOf({ actors, groups, ...unknown }: Watched): Watch {
  // A misspelt list would mean "everything", so it goes on to the server, which refuses it by name.
  return { ...unknown, actors: actors && idsOf(actors), groups: groups?.slice() };
}

export function helloOf(token: string | undefined, options: StreamOptions): Hello {
  const { watch, encoding = "binary", transport = "websocket", reconnect_for: _, signal: __, ...rest } = options;
  if (transport === "http") {
    if (rest.subscription === undefined || rest.poses || rest.stay_every) {
      throw invalidInput("transport", '"http" needs a `subscription`, and has no stays or poses');
    }
    rest.stay_every = 0;
  } else if (transport !== "websocket") {
    throw invalidInput("transport", 'it is "websocket" or "http"');
  }
  return { type: "hello", token, encoding, every_tick: true, watch: watch && watchOf(watch), ...rest };
}
