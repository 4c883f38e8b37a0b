import { type Client, HitpointError } from "hitpoint-client";
import { useEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { Feed } from "../level/feed";
import { Bar } from "../panels/bar";
import { Clock } from "../panels/clock";
import { Events } from "../panels/events";
import { Inspector } from "../panels/inspector";
import { Matrix } from "../panels/matrix";
import { Stage } from "../panels/stage";
import type { Picture } from "../picture/picture";
import { isRefusal, messageOf } from "../wording";

interface Props {
  client: Client;
  id: string;
  mayControl: boolean;
  signOut?: () => void;
  onRefusal(error: unknown): void;
}

// Text that changed with every frame couldn't be read.
const PANELS_MS = 200;
const MOST_SKIPPED = 8;

export function LevelPage({ client, id, mayControl, signOut, onRefusal }: Props) {
  const feed = useMemo(() => new Feed(client.level(id)), []);
  const picture = useRef<Picture | undefined>(undefined);
  const [picked, setPicked] = useState<readonly string[]>([]);
  const [, refresh] = useReducer<number, void>((times) => times + 1, 0);
  useEffect(() => {
    let skipped = 0;
    const timer = setInterval(() => {
      // A page that is behind catches up sooner if it paints nothing.
      if (feed.isBehind && ++skipped < MOST_SKIPPED) return;
      skipped = 0;
      refresh();
    }, PANELS_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (isRefusal(feed.trouble)) onRefusal(feed.trouble);
  }, [feed.trouble]);

  const pick = (actor: string) => setPicked((old) => [...old.filter((each) => each !== actor), actor].slice(-2));
  const drop = (actor: string) => setPicked((old) => old.filter((each) => each !== actor));
  const clicked = (actor?: string) => (actor === undefined ? setPicked([]) : pick(actor));
  return (
    <>
      <Bar signOut={signOut}>
        <h1>
          <bdi>{id}</bdi>
        </h1>
        {feed.info && <span class="badge">{feed.info.dimensions}D</span>}
        {feed.info && <Clock feed={feed} info={feed.info} mayControl={mayControl} />}
      </Bar>
      <main class="level">
        <Stage feed={feed} picture={picture} picked={picked} trouble={troubleOf(feed)} onClick={clicked} />
        <aside>
          <Inspector
            feed={feed}
            picked={picked}
            pick={pick}
            drop={drop}
            find={(actor) => picture.current?.fit(actor)}
          />
          <Matrix profiles={feed.profiles} />
        </aside>
        <Events key={feed.epoch} log={feed.log} profiles={feed.profiles} pick={pick} onChange={refresh} />
      </main>
    </>
  );
}

function troubleOf({ trouble, info }: Feed): string | undefined {
  if (!(trouble instanceof HitpointError)) return trouble ? messageOf(trouble) : undefined;
  if (trouble.status === 404)
    return `${info ? "This level has been deleted" : "There is no such level"}. It will show here if it is created.`;
  return info && trouble.status >= 500 ? "The connection is lost. Reconnecting…" : messageOf(trouble);
}
