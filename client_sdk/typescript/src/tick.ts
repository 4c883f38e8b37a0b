import type {
  Correction,
  Crushed,
  Despawned,
  Event,
  PlayerMessage,
  Pose,
  Presence,
  SceneryUpdate,
  Signalled,
  State,
  TickMessage,
} from "./protocol.generated.js";

/** What a tick brought. It is the same in both encodings. */
export interface Tick {
  number: number;
  /** Exits, then enters, then stays. */
  events: Event[];
  exits: Event[];
  enters: Event[];
  stays: Event[];
  /** The actors that came into view or moved, on a stream with `poses`. */
  poses: Pose[];
  /** The actors that left the view. */
  gone: string[];
  corrections: Correction[];
  /** The actors that are caught in a blocker, with nowhere to go. */
  crushed: Crushed[];
  despawned: Despawned[];
  signals: Signalled[];
  /** Of the controlled actors that a player owns, or that the watch lists by id. */
  states: State[];
  /** @internal */
  scenery: SceneryUpdate[];
  /** For a player: what backends have sent it. */
  messages: PlayerMessage[];
  /** For a backend: the players who have come and gone. */
  players: Presence[];
  /** The pass went over its budget, and held back the enters of a pile-up. */
  overloaded: boolean;
  /** The name of that limit. */
  overloadedBy?: string;
  /** The client made this tick, after a gap that the server couldn't replay. Its exits have no `reason`. */
  resynced: boolean;
  /** It is `resynced` because the stream's subscription lapsed, so the ticks before it are lost. */
  lapsed?: boolean;
}

export function tickOf(message: Omit<TickMessage, "type">, resynced = false): Tick {
  const byType: Record<Event["type"], Event[]> = { exit: [], enter: [], stay: [] };
  for (const event of message.events) byType[event.type].push(event);
  return {
    number: message.tick,
    events: message.events,
    exits: byType.exit,
    enters: byType.enter,
    stays: byType.stay,
    poses: message.poses ?? [],
    gone: message.gone ?? [],
    corrections: message.corrections ?? [],
    crushed: message.crushed ?? [],
    despawned: message.despawned ?? [],
    signals: message.signals ?? [],
    states: message.states ?? [],
    scenery: message.scenery ?? [],
    messages: message.messages ?? [],
    players: message.players ?? [],
    overloaded: message.overloaded ?? false,
    overloadedBy: message.overloaded_by ?? undefined,
    resynced,
  };
}
