import type { LevelInfo } from "hitpoint-client";
import { useState } from "preact/hooks";
import type { Feed } from "../level/feed";
import { count, messageOf } from "../wording";

export function Clock({ feed, info, mayControl }: { feed: Feed; info: LevelInfo; mayControl: boolean }) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const attempt = async (action: () => Promise<void>) => {
    setBusy(true);
    setFailure(await action().catch((error: unknown) => error));
    setBusy(false);
  };
  const manual = info.clock === "manual";
  const disabled = busy || Boolean(feed.trouble);
  return (
    <>
      <span class="facts">
        <span>{count(info.colliders, "collider")}</span>
        <span>{count(info.contacts, "contact")}</span>
        <span data-testid="tick">tick {feed.tick.toLocaleString("en")}</span>
        {(manual || info.paused) && <span class="badge warning">{manual ? "manual clock" : "paused"}</span>}
        {feed.overloaded && <span class="badge danger">overloaded</span>}
        {failure !== undefined && <span role="alert">{messageOf(failure)}</span>}
      </span>
      <TickTime info={info} />
      {mayControl && (
        <span class="controls">
          {!manual && (
            <button type="button" disabled={disabled} onClick={() => attempt(() => feed.setPaused(!info.paused))}>
              {info.paused ? "Resume" : "Pause"}
            </button>
          )}
          <button type="button" disabled={disabled} onClick={() => attempt(() => feed.step())}>
            Step
          </button>
        </span>
      )}
    </>
  );
}

export function TickTime({ info }: { info: LevelInfo }) {
  const [spent, budget] = [1000 * info.tick_seconds, 1000 / info.tick_rate];
  return (
    <label class="tick-time" title="The mean of the last 30 ticks, against the time between two">
      <span>
        <b>{spent.toFixed(2)}</b> of {budget.toFixed(1)} ms a tick
      </span>
      <meter max={budget} low={0.6 * budget} high={0.95 * budget} optimum={0} value={spent} />
    </label>
  );
}
