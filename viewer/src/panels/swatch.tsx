import type { ProfileInfo } from "hitpoint-client";
import { colourOf } from "../picture/palette";

/** A channel's colour. A sensor's is hollow. */
export function Swatch({ profile }: { profile?: ProfileInfo }) {
  return (
    <i class={profile?.sensor ? "swatch hollow" : "swatch"} style={{ color: profile && colourOf(profile.order) }} />
  );
}

export function named(profiles: ProfileInfo[], channel: string): ProfileInfo | undefined {
  return profiles.find((profile) => profile.channel === channel);
}
