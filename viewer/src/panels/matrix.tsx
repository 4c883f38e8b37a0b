import type { ProfileInfo } from "hitpoint-client";
import { useMemo } from "preact/hooks";
import { Swatch } from "./swatch";

const lists = (channels: string[], other: ProfileInfo) => channels.includes("*") || channels.includes(other.channel);

function relation(own: ProfileInfo, other: ProfileInfo): [kind: string, words: string] {
  const [forth, back] = [lists(own.collides_with, other), lists(other.collides_with, own)];
  const off = [own, other].find((profile) => !profile.enabled);
  if (forth !== back) {
    const [keen, deaf] = (forth ? [own, other] : [other, own]).map(({ channel }) => channel);
    const words = `${keen} lists ${deaf}, but ${deaf} doesn't list ${keen}`;
    // "*" asks for whoever is willing, so being turned down is no mistake.
    return (forth ? own : other).collides_with.includes(deaf)
      ? ["one-sided", `One-sided: ${words}`]
      : ["declined", words];
  }
  if (!forth) return ["apart", `${own.channel} and ${other.channel} never meet`];
  return off ? ["off", `${off.channel} is disabled`] : ["meet", `${own.channel} and ${other.channel} meet`];
}

export function Matrix({ profiles }: { profiles: ProfileInfo[] }) {
  // It can have 4,096 cells, and seldom changes.
  const rows = useMemo(() => profiles.map((own) => <Row key={own.order} own={own} all={profiles} />), [profiles]);
  return (
    <section class="matrix" aria-label="Channels">
      <header>
        <h2>Channels</h2>
      </header>
      <div class="rows">
        <table>
          <thead>
            <tr>
              <td />
              {profiles.map((profile) => (
                <th key={profile.order} scope="col" title={profile.channel}>
                  <Swatch profile={profile} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </div>
      <p class="key">
        <span>
          <i class="cell meet" /> meet
        </span>
        <span>
          <i class="cell one-sided" /> one-sided
        </span>
        <span>
          <i class="cell blocked" /> row is blocked by column
        </span>
      </p>
    </section>
  );
}

function Row({ own, all }: { own: ProfileInfo; all: ProfileInfo[] }) {
  const notes = [own.sensor && "sensor", !own.enabled && "disabled"].filter(Boolean).join(", ");
  return (
    <tr>
      <th scope="row" title={own.channel}>
        <small>{notes}</small> <bdi>{own.channel}</bdi> <Swatch profile={own} />
      </th>
      {all.map((other) => {
        const [kind, words] = relation(own, other);
        const blocked = lists(own.blocked_by, other) && !other.sensor;
        return (
          <td key={other.order} title={blocked ? `${words}. ${own.channel} is blocked by ${other.channel}` : words}>
            <i class={`cell ${kind}${blocked ? " blocked" : ""}`} />
          </td>
        );
      })}
    </tr>
  );
}
