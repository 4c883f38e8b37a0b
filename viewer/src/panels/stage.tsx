import { useEffect, useRef, useState } from "preact/hooks";
import type { Feed } from "../level/feed";
import { useInterestSet } from "../level/interest";
import type { Dimensions } from "../level/survey";
import { Picture } from "../picture/picture";
import { messageOf } from "../wording";
import { Swatch } from "./swatch";

interface Props {
  feed: Feed;
  picture: { current?: Picture };
  picked: readonly string[];
  trouble?: string;
  onClick(actor?: string): void;
}

const Y_DOWN = "hitpoint y down";

export function Stage({ feed, picture, picked, trouble, onClick }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [dimensions, setDimensions] = useState<Dimensions>();
  const [failure, setFailure] = useState<unknown>();
  const [hidden, setHidden] = useState<ReadonlySet<number>>(new Set());
  const [switched, setSwitched] = useState<boolean>();
  const yDown = switched ?? feed.info?.y_down ?? localStorage.getItem(Y_DOWN) === "true";
  const setYDown = (down: boolean) => {
    localStorage.setItem(Y_DOWN, String(down));
    setSwitched(down);
  };
  const [names, setNames] = useState(true);
  const [subject, setSubject] = useState<string>();
  const told = useInterestSet(feed.level, subject);
  const subjects = new Set([...feed.players.map((player) => player.subject), ...(subject ? [subject] : [])]);

  useEffect(() => {
    let made: Dimensions | undefined;
    // A level that is deleted and made again may have other dimensions.
    const remake = (wanted: Dimensions) => {
      picture.current?.dispose();
      [picture.current, made] = [undefined, wanted];
      try {
        if (holder.current) picture.current = new Picture(holder.current, wanted, onClick);
      } catch (error) {
        setFailure(error);
      }
      setDimensions(wanted);
    };
    feed.run({
      survey(survey, wanted) {
        if (wanted !== made) remake(wanted);
        picture.current?.take(survey);
      },
      tick: (tick) => picture.current?.flash(tick.enters),
    });
    return () => {
      feed.stop();
      picture.current?.dispose();
      picture.current = undefined;
    };
  }, []);
  useEffect(() => {
    picture.current?.show({ picked, hidden, yDown, names, told }, feed.profiles);
  }, [picked, hidden, yDown, names, told, feed.profiles, dimensions]);

  const toggle = (order: number) => {
    const changed = new Set(hidden);
    setHidden(changed.delete(order) ? changed : changed.add(order));
  };
  const problem = trouble ?? (failure === undefined ? undefined : messageOf(failure));
  const status = feed.loading ? "Loading…" : feed.info?.colliders === 0 && "This level has no actors yet.";
  return (
    <section class="stage" aria-label="Picture">
      <div class="tools">
        <span class="legend">
          {feed.profiles.map((profile) => (
            <button
              key={profile.order}
              type="button"
              title="Show or hide this channel"
              aria-pressed={!hidden.has(profile.order)}
              onClick={() => toggle(profile.order)}
            >
              <Swatch profile={profile} />
              <bdi>{profile.channel}</bdi>{" "}
              <small>{feed.groups.find(({ order }) => order === profile.order)?.colliders.toLocaleString("en")}</small>
            </button>
          ))}
        </span>
        {subjects.size > 0 && (
          <select
            aria-label="Show as a player is told it"
            value={subject ?? ""}
            onChange={(event) => setSubject(event.currentTarget.value || undefined)}
          >
            <option value="">Everything</option>
            {[...subjects].map((each) => (
              <option key={each} value={each}>
                As {each}
              </option>
            ))}
          </select>
        )}
        {dimensions === 2 && <Switch label="y down" on={yDown} set={setYDown} />}
        <Switch label="names" on={names} set={setNames} />
        <button type="button" onClick={() => picture.current?.fit()}>
          Fit
        </button>
      </div>
      <div class="view">
        <div class={trouble ? "canvases stopped" : "canvases"} ref={holder} />
        {problem ? <p role="alert">{problem}</p> : status && <p role="status">{status}</p>}
      </div>
    </section>
  );
}

export function Switch({ label, on, set }: { label: string; on: boolean; set(on: boolean): void }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
