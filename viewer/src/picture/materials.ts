/** One pair of shaders draws everything. Each vertex has a slot, and finds its collider's pose and state in the table. */

import { Color, DoubleSide, LinearSRGBColorSpace, ShaderMaterial, Vector4 } from "three";
import type { Dimensions } from "../level/survey";
import { colourOf, MOST_CHANNELS } from "./palette";
import { type Body, Flag, SLOTS_A_ROW, type Table, TEXELS_A_SLOT } from "./table";

export const Style = { hidden: 0, solid: 1, sensor: 2, disabled: 3 };
/** What a frame is for. A click tries the solids first, since a sensor often covers them. */
export const Purpose = { show: 0, pickSolids: 1, pickAny: 2 };

/** What reaches less far than this on screen is drawn as a dot. */
export const DOT_PIXELS = 3.5;

type Part = "SOLID" | "GLASS" | "EDGES" | "DOTS";

const vertexShader = /* glsl */ `
  attribute float slot;
  uniform highp sampler2D table;
  uniform vec4 channels[${MOST_CHANNELS}];
  uniform int purpose;
  uniform float pixels;
  uniform float pixelRatio;
  flat varying vec4 colour;
  varying vec3 seen;
  varying vec3 facing;

  vec4 field(int texel) {
    return texelFetch(table, ivec2(int(slot) % ${SLOTS_A_ROW} * ${TEXELS_A_SLOT} + texel, int(slot) / ${SLOTS_A_ROW}), 0);
  }

  vec3 turned(vec3 v, vec4 q) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
  }

  void main() {
    vec4 place = field(0), turn = field(1), size = field(2), state = field(3);
    vec4 channel = channels[int(state.x)];
    int flags = int(state.y), style = int(channel.a);
    bool shown = (flags & ${Flag.present}) != 0 && style != ${Style.hidden};
    bool off = (flags & ${Flag.enabled}) == 0 || (flags & ${Flag.untold}) != 0 || style == ${Style.disabled};
    bool faint = off || style == ${Style.sensor};
    bool surface = (flags & ${Flag.surface}) != 0;
    float touching = float((flags & ${Flag.touching}) != 0), picked = float((flags & ${Flag.picked}) != 0);

    vec3 local = position * size.xyz + vec3(0.0, sign(position.y) * size.w, 0.0);
    seen = (modelViewMatrix * vec4(place.xyz + turned(local, turn), 1.0)).xyz;
    facing = normalMatrix * turned(position, turn);
    gl_Position = projectionMatrix * vec4(seen, 1.0);
    vec3 hue = off ? mix(channel.rgb, vec3(0.5), 0.7) : channel.rgb;

    #if defined(SOLID)
      shown = shown && !faint;
      colour = vec4(surface ? hue * (0.4 + 0.12 * picked) : mix(hue * (0.72 + 0.23 * touching), vec3(1.0), 0.3 * picked), 1.0);
    #elif defined(GLASS)
      shown = shown && (faint || FLAT);
      colour = vec4(hue, faint ? 0.06 + 0.04 * touching + 0.06 * picked : 0.2 + 0.22 * max(touching, picked));
    #elif defined(EDGES)
      float strength = faint ? 0.5 : FLAT ? 1.0 : surface ? 0.22 : 0.85;
      colour = vec4(mix(hue, vec3(1.0), max(picked, FLAT || surface ? 0.0 : 0.12)), max(strength, surface ? 0.0 : picked));
    #else
      // A dot stands in for whatever is too small to see, and for a point.
      float across = place.w * projectionMatrix[1][1] * pixels / gl_Position.w;
      shown = shown && across < float(${2 * DOT_PIXELS});
      gl_PointSize = pixelRatio * (place.w == 0.0 ? 7.0 : max(across, 2.5));
      colour = vec4(mix(hue, vec3(1.0), picked), FLAT ? 0.8 : 0.65 + 0.35 * max(touching, picked));
    #endif

    if (purpose != ${Purpose.show}) {
      int id = int(slot) + 1;
      colour = vec4(vec3(id & 255, id >> 8 & 255, id >> 16) / 255.0, 1.0);
      shown = shown && (purpose == ${Purpose.pickAny} || !faint);
      // In 2D nothing is in front, so the smallest wins.
      if (FLAT) gl_Position.z = log2(max(place.w, 1e-15)) / 64.0;
    }
    if (!shown) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform int purpose;
  flat varying vec4 colour;
  varying vec3 seen;
  varying vec3 facing;

  void main() {
    gl_FragColor = colour;
    #if defined(DOTS)
      if (length(gl_PointCoord - 0.5) > 0.5) discard;
    #elif defined(SOLID)
      vec3 normal = normalize(ROUND ? facing : cross(dFdx(seen), dFdy(seen)));
      float light = 0.5 + 0.5 * dot(normal, normalize(vec3(-0.5, 0.75, 0.45)));
      if (purpose == ${Purpose.show}) gl_FragColor.rgb *= 0.3 + 0.8 * light * light;
    #endif
  }
`;

export class Materials {
  readonly uniforms;
  private readonly made = new Map<string, ShaderMaterial>();

  constructor(
    table: Table,
    readonly dimensions: Dimensions,
  ) {
    const channels = Array.from({ length: MOST_CHANNELS }, (_, order) => {
      // The shaders write colours as they are, so these must not be converted either.
      const { r, g, b } = new Color().setStyle(colourOf(order), LinearSRGBColorSpace);
      return new Vector4(r, g, b, Style.solid);
    });
    this.uniforms = {
      table: table.uniform,
      channels: { value: channels },
      purpose: { value: Purpose.show },
      /** The height of what is being drawn. */
      pixels: { value: 1 },
      pixelRatio: { value: 1 },
    };
  }

  for(part: Part, round = false): ShaderMaterial {
    const material =
      this.made.get(part + round) ??
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms: this.uniforms,
        defines: { [part]: "", FLAT: String(this.dimensions === 2), ROUND: String(round) },
        side: DoubleSide,
        transparent: part !== "SOLID",
        depthWrite: part === "SOLID",
        // Pushed back a little, so that edges win over the faces that they bound.
        polygonOffset: part === "SOLID",
        polygonOffsetFactor: 1,
        polygonOffsetUnits: 1,
      });
    this.made.set(part + round, material);
    return material;
  }

  /** As the shader has it. */
  isGlass({ order, flags }: Body): boolean {
    return this.dimensions === 2 || !(flags & Flag.enabled) || this.uniforms.channels.value[order].w > Style.solid;
  }

  setPurpose(purpose: number) {
    this.uniforms.purpose.value = purpose;
    for (const material of this.made.values()) material.depthWrite = !material.transparent || purpose !== Purpose.show;
  }
}
