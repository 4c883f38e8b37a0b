import type { ProfileInfo, Side } from "hitpoint-client";
import { useState } from "preact/hooks";
import type { Entry, Filter, Log } from "../level/log";
import { decimal, numbers } from "../wording";
import { Switch } from "./stage";
import { named, Swatch } from "./swatch";

interface Props {
  log: Log;
  profiles: ProfileInfo[];
  pick(actor: string): void;
  onChange(): void;
}

export function Events({ log, profiles, pick, onChange }: Props) {
  // The rows stand still under the pointer, so that they can be read and clicked.
  const [held, setHeld] = useState<Entry[]>();
  const { filter } = log;
  const refilter = (change: Partial<Filter>) => {
    log.refilter(change);
    setHeld(undefined);
    onChange();
  };
  const clear = () => {
    log.clear();
    onChange();
  };
  const side = ({ actor, collider, channel, cell, triangle }: Side) => (
    <button type="button" class="link" title={`${actor} / ${collider}, on ${channel}`} onClick={() => pick(actor)}>
      <Swatch profile={named(profiles, channel)} />
      <bdi>{actor}</bdi>
      {collider !== "body" && <small> / {collider}</small>}
      {cell && <small> cell {cell.join(", ")}</small>}
      {typeof triangle === "number" && <small> triangle {triangle}</small>}
    </button>
  );
  // A channel that has been deleted stays in the list for as long as it filters.
  const channels = [...new Set([...profiles.map(({ channel }) => channel), filter.channel])].filter(Boolean);
  const entries = held ?? log.matches;
  return (
    <section class="events" aria-label="Events">
      <header>
        <h2>Events</h2>
        <Switch label="enter" on={filter.enter} set={(enter) => refilter({ enter })} />
        <Switch label="exit" on={filter.exit} set={(exit) => refilter({ exit })} />
        <select
          aria-label="Channel"
          value={filter.channel}
          onChange={(event) => refilter({ channel: event.currentTarget.value })}
        >
          <option value="">any channel</option>
          {channels.map((channel) => (
            <option key={channel} value={channel}>
              {channel}
            </option>
          ))}
        </select>
        <input
          type="search"
          placeholder="Filter by name"
          aria-label="Filter by name"
          value={filter.text}
          onInput={(event) => refilter({ text: event.currentTarget.value })}
        />
        <button type="button" class="quiet" onClick={clear}>
          Clear
        </button>
      </header>
      <div class="rows">
        <table onPointerEnter={() => setHeld(log.matches)} onPointerLeave={() => setHeld(undefined)}>
          <tbody>
            {entries.toReversed().map(({ tick, event }, place) => (
              <tr key={place}>
                <td class="tick">{tick}</td>
                <td class={`type ${event.type}`}>{event.type}</td>
                <td>{side(event.a)}</td>
                <td>{side(event.b)}</td>
                <td class="detail">{event.type === "exit" ? event.reason : `depth ${decimal(event.depth)}`}</td>
                <td class="place">at {numbers(event.point)}</td>
                <td class="place">normal {numbers(event.normal)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {!entries.length && <p class="hint">Enters and exits that pass the filter appear here, newest first.</p>}
      </div>
    </section>
  );
}
