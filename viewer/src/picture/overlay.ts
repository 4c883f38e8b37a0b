/** What is drawn in pixels, over the shapes: hit points and normals, names, and the grid or the axes. */

import { Box2, Vector2, Vector3 } from "three";
import type { ContactPoint } from "../level/survey";
import type { Lens } from "./lens";
import { type Body, boundsOf, Flag } from "./table";

export interface Flash {
  point: Vector3;
  normal: Vector3;
  since: number;
}

export const FLASH_MS = 600;
const HIT = "#ffe066";
const INK = "#0c1018";
const NORMAL_PIXELS = 26;
// Past these counts on screen, they would only hide the level.
const MOST_ARROWS = 300;
const MOST_NAMES = 80;
const [SMALLEST_NAMED, WIDEST_NAME] = [22, 200];

export class Overlay {
  readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;

  constructor(private readonly lens: Lens) {}

  clear() {
    const { canvas, lens, pen } = this;
    const [width, height] = [lens.width, lens.height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, lens.width, lens.height);
    Object.assign(pen, { font: "11px Inter, system-ui, sans-serif", lineCap: "round", lineJoin: "round" });
  }

  grid() {
    const { lens, pen } = this;
    const [start, end] = [lens.toLevel(0, 0), lens.toLevel(lens.width, lens.height)];
    const least = 80 * lens.pixelAt(start);
    const decade = 10 ** Math.floor(Math.log10(least));
    const step = decade * ([1, 2, 5].find((factor) => factor * decade >= least) ?? 10);
    Object.assign(pen, { fillStyle: "#66738c", strokeStyle: "#ffffff0b", lineWidth: 1, textAlign: "left" });
    pen.beginPath();
    for (const axis of ["x", "y"] as const) {
      const first = Math.ceil(Math.min(start[axis], end[axis]) / step);
      for (let count = 0; count <= Math.abs(end[axis] - start[axis]) / step; count++) {
        const value = Number(((first + count) * step).toPrecision(13));
        const at = Math.round(lens.toScreen(new Vector3(value, value, 0))[axis]) + 0.5;
        if (axis === "x") pen.rect(at, -1, 0, lens.height + 2);
        else pen.rect(-1, at, lens.width + 2, 0);
        if (axis === "x" ? at > 40 : at < lens.height - 20)
          pen.fillText(String(value), axis === "x" ? at + 4 : 6, axis === "x" ? lens.height - 6 : at - 4);
      }
    }
    pen.stroke();
  }

  axes() {
    const { lens, pen } = this;
    const toCamera = lens.camera.quaternion.clone().invert();
    const [x, y] = [lens.width - 40, lens.height - 36];
    ["#ff6b81", "#5fe3a1", "#4cc2ff"].forEach((colour, axis) => {
      const way = new Vector3().setComponent(axis, 1).applyQuaternion(toCamera);
      Object.assign(pen, { strokeStyle: colour, fillStyle: colour, lineWidth: 1.5, textAlign: "center" });
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(x + 20 * way.x, y - 20 * way.y);
      pen.stroke();
      pen.fillText("xyz"[axis], x + 28 * way.x, y - 28 * way.y + 4);
    });
  }

  contacts(contacts: ContactPoint[], flashes: Flash[], now: number) {
    const { lens, pen } = this;
    const at = new Vector3();
    const shown = contacts.filter(({ point }) => lens.shows(lens.toScreen(point, at)));
    pen.fillStyle = HIT;
    for (const { point, normal } of shown) {
      if (shown.length <= MOST_ARROWS) this.hit(point, normal);
      else pen.fillRect(lens.toScreen(point, at).x - 1, at.y - 1, 2, 2);
    }
    if (shown.length <= MOST_ARROWS) this.flashes(flashes, now);
  }

  /** A contact that lasts one tick would otherwise never be seen. */
  private flashes(flashes: Flash[], now: number) {
    const { lens, pen } = this;
    for (const { point, normal, since } of flashes) {
      const [at, age] = [lens.toScreen(point), Math.min((now - since) / FLASH_MS, 1)];
      if (!lens.shows(at)) continue;
      Object.assign(pen, { globalAlpha: 1 - age, strokeStyle: HIT, lineWidth: 1.5 });
      pen.beginPath();
      pen.arc(at.x, at.y, 5 + 13 * Math.sqrt(Math.max(age, 0)), 0, 2 * Math.PI);
      pen.stroke();
      this.hit(point, normal);
    }
    pen.globalAlpha = 1;
  }

  /** One for each actor. Those that are picked are always named, and the rest only while they are few. */
  names(bodies: Iterable<Body>, picked: Body[]) {
    const { lens, pen } = this;
    const [named, at] = [new Map<string, Body>(), new Vector3()];
    for (const body of bodies) {
      if (!named.has(body.actor) && lens.shows(lens.toScreen(body.position, at))) named.set(body.actor, body);
      if (named.size > MOST_NAMES) break;
    }
    if (named.size > MOST_NAMES) named.clear();
    Object.assign(pen, { strokeStyle: `${INK}cc`, lineWidth: 3, textAlign: "center" });
    const [taken, done] = [[] as Box2[], new Set<string>()];
    for (const body of [...picked, ...named.values()]) {
      if (done.has(body.actor)) continue;
      done.add(body.actor);
      const isPicked = (body.flags & Flag.picked) !== 0;
      const { x, y, z } = boundsOf([body]).getSize(at).divideScalar(lens.pixelAt(body.position));
      const extent = Math.max(x, y, z);
      // Scenery's middle says nothing of it, and a bullet's name would be larger than the bullet.
      if (!isPicked && (extent > lens.height / 2 || (extent > 0 && extent < SMALLEST_NAMED))) continue;
      if (Math.abs(lens.toScreen(body.position, at).z) > 1) continue;
      const width = Math.min(pen.measureText(body.actor).width, WIDEST_NAME);
      const base = new Vector2(at.x, at.y - (y > lens.height / 2 ? 0 : y / 2 + 7));
      const room = new Box2().setFromCenterAndSize(base, new Vector2(width + 4, 11));
      if (taken.some((other) => other.intersectsBox(room))) continue;
      taken.push(room);
      pen.fillStyle = isPicked ? "#ffffff" : "#aab4c8";
      pen.strokeText(body.actor, base.x, base.y, WIDEST_NAME);
      pen.fillText(body.actor, base.x, base.y, WIDEST_NAME);
    }
  }

  private hit(point: Vector3, normal: Vector3) {
    const { lens, pen } = this;
    const at = lens.toScreen(point);
    const tip = lens.toScreen(point.clone().addScaledVector(normal, NORMAL_PIXELS * lens.pixelAt(point)));
    const heading = Math.atan2(tip.y - at.y, tip.x - at.x);
    Object.assign(pen, { strokeStyle: HIT, fillStyle: HIT, lineWidth: 1.5 });
    pen.beginPath();
    for (const turn of [-0.45, 0.45]) {
      pen.moveTo(tip.x - 6 * Math.cos(heading + turn), tip.y - 6 * Math.sin(heading + turn));
      pen.lineTo(tip.x, tip.y);
    }
    pen.lineTo(at.x, at.y);
    pen.stroke();
    pen.beginPath();
    pen.arc(at.x, at.y, 3.5, 0, 2 * Math.PI);
    pen.fill();
    Object.assign(pen, { strokeStyle: INK, lineWidth: 1 });
    pen.stroke();
  }
}
