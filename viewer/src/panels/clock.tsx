import type { LevelInfo } from "hitpoint-client";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Feed } from "../level/feed";
import { count, messageOf } from "../wording";

/** An error stays at least this long, so that it can be read. */
const READING_MS = 2500;

export function Clock({ feed, info, mayControl }: { feed: Feed; info: LevelInfo; mayControl: boolean }) {
  const [failure, setFailure] = useState<{ error: unknown; at: number }>();
  // Clicks wait their turn. A button that was disabled meanwhile would lose them, and the keyboard's focus too.
  const lastAction = useRef(Promise.resolve());
  const attempt = (action: () => Promise<void>) => {
    lastAction.current = lastAction.current.then(action).then(
      () => setFailure(undefined),
      (error: unknown) => setFailure({ error, at: performance.now() }),
    );
  };
  // New `info` means that the server answers again.
  useEffect(() => {
    if (failure && performance.now() > failure.at + READING_MS) setFailure(undefined);
  }, [info]);
  const manual = info.clock === "manual";
  const disabled = Boolean(feed.trouble);
  return (
    <>
      <span class="facts">
        <span>{count(info.colliders, "collider")}</span>
        <span>{count(info.contacts, "contact")}</span>
        <span data-testid="tick">tick {feed.tick.toLocaleString("en")}</span>
        {(manual || info.paused) && <span class="badge warning">{manual ? "manual clock" : "paused"}</span>}
        {feed.overloadedBy && <span class="badge danger">overloaded: {feed.overloadedBy}</span>}
        {failure && <span role="alert">{messageOf(failure.error)}</span>}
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
