import type { Client, LevelInfo } from "hitpoint-client";
import { useEffect } from "preact/hooks";
import { linkTo } from "../address";
import { Bar } from "../panels/bar";
import { TickTime } from "../panels/clock";
import { listed, usePolled } from "../polling";
import { count, isRefusal, messageOf } from "../wording";

interface Props {
  client: Client;
  signOut?: () => void;
  onRefusal(error: unknown): void;
}

export function LevelList({ client, signOut, onRefusal }: Props) {
  const { value: levels, error } = usePolled(() => listed(client.levels()), 1000, []);
  useEffect(() => {
    if (isRefusal(error)) onRefusal(error);
  }, [error]);
  return (
    <>
      <Bar signOut={signOut} />
      <main class="sheet">
        <h1>Levels</h1>
        {error ? <p role="alert">{messageOf(error)}</p> : !levels && <p class="hint">Loading…</p>}
        {levels?.length === 0 && (
          <p class="hint">
            This server has no levels yet. Each appears here as it is created. To see some at once, run{" "}
            <code>hitpoint demo --watch</code>.
          </p>
        )}
        <ul class="levels">
          {levels?.map((level) => (
            <Row key={level.id} level={level} />
          ))}
        </ul>
      </main>
    </>
  );
}

function Row({ level }: { level: LevelInfo }) {
  const clock = level.clock === "manual" ? "manual clock" : level.paused ? "paused" : `${level.tick_rate} Hz`;
  return (
    <li>
      <a href={linkTo(level.id)}>
        <span class="badge">{level.dimensions}D</span>
        <span class="about">
          <bdi>{level.id}</bdi>
          <small>
            {count(level.actors, "actor")} · {count(level.contacts, "contact")} · {clock}
          </small>
        </span>
        <TickTime info={level} />
      </a>
    </li>
  );
}
