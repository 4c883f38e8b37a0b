import { Color, SRGBColorSpace } from "three";

export const MOST_CHANNELS = 64;

// The first is quiet because it is usually scenery, and the next four suit the default profiles.
const FIRST = ["#8b9bb8", "#4cc2ff", "#ff6b81", "#5fe3a1", "#ffa94d", "#b197fc", "#f783d8", "#3bd5d5", "#c0d860"];
const GOLDEN_TURN = 0.381966;

/** A channel's colour, in CSS. */
export function colourOf(order: number): string {
  return FIRST[order] ?? `#${new Color().setHSL((order * GOLDEN_TURN) % 1, 0.7, 0.66, SRGBColorSpace).getHexString()}`;
}
