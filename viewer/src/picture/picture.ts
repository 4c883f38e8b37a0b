/** A level as it is drawn. It is fed surveys and enters, and knows nothing of the network or of the panels. */

import type { ContactEvent, EditedCollider, ProfileInfo, SurveyResult } from "hitpoint-client";
import { Scene, Vector3, WebGLRenderer } from "three";
import { type ContactPoint, contactsOf, type Dimensions, eachPose } from "../level/survey";
import { Batches } from "./batches";
import { Lens } from "./lens";
import { likenessOf, vector } from "./likeness";
import { Materials, Style } from "./materials";
import { FLASH_MS, type Flash, Overlay } from "./overlay";
import { slotAt } from "./picking";
import { type Body, boundsOf, Flag, Table } from "./table";

export interface Choices {
  picked: readonly string[];
  /** Orders of channels. */
  hidden: ReadonlySet<number>;
  yDown: boolean;
  names: boolean;
  /** The actors that a player is told of. Of the rest, only static ones are drawn, in grey. */
  told?: ReadonlySet<string>;
}

const MOST_FLASHES = 40;
const CLICK_PIXELS = 5;

export class Picture {
  private readonly renderer: WebGLRenderer;
  private readonly table = new Table();
  private readonly scene = new Scene();
  private readonly materials: Materials;
  private readonly batches: Batches;
  private readonly lens: Lens;
  private readonly overlay: Overlay;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private choices: Choices = { picked: [], hidden: new Set(), yDown: false, names: true };
  private contacts: ContactPoint[] = [];
  private packedContacts = "";
  private touching: Body[] = [];
  private picked: Body[] = [];
  private flashes: Flash[] = [];
  /** The camera keeps the whole level in view while it loads or the window changes, until someone moves it. */
  private steered = false;
  private loading = true;
  private stale = true;

  /** Throws if the browser has no WebGL. */
  constructor(
    private readonly stage: HTMLElement,
    readonly dimensions: Dimensions,
    onClick: (actor?: string) => void,
  ) {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2", { antialias: true });
    if (!context) throw new Error("This browser has no WebGL 2, so the level can't be drawn. The panels still work.");
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.materials = new Materials(this.table, dimensions);
    this.batches = new Batches(this.materials);
    this.scene.add(this.batches);
    this.lens = new Lens(canvas, dimensions, this.table.origin);
    this.overlay = new Overlay(this.lens);
    canvas.tabIndex = 0;
    canvas.ariaLabel = `The level, in ${dimensions}D`;
    stage.replaceChildren(canvas, this.overlay.canvas);
    this.listen(canvas, onClick);
    this.resize();
    this.resizes.observe(stage);
    this.renderer.setAnimationLoop(() => this.draw());
  }

  dispose() {
    this.resizes.disconnect();
    this.lens.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.stage.replaceChildren();
  }

  take(survey: SurveyResult) {
    const { table, batches, dimensions } = this;
    const isNews = survey.first || survey.poses || survey.removed.length || survey.contacts !== this.packedContacts;
    this.packedContacts = survey.contacts;
    this.stale ||= this.flashes.length > 0;
    if (!isNews) return;
    for (const body of this.touching) table.flag(body, Flag.touching, false);
    for (const label of survey.first ? [...table.bodies.keys()] : survey.removed) {
      const body = table.remove(label);
      if (body) batches.dismiss(body);
    }
    for (const collider of survey.colliders) batches.admit(table.add(collider, likenessOf(collider.shape, dimensions)));
    for (const edit of survey.edited ?? []) this.dig(edit);
    eachPose(survey, dimensions, (label, pose) => table.place(label, pose));
    this.contacts = contactsOf(survey, dimensions);
    this.touching = this.contacts.flatMap(({ labels }) => labels.flatMap((label) => table.bodies.get(label) ?? []));
    for (const body of this.touching) table.flag(body, Flag.touching, true);
    if (survey.colliders.length || survey.removed.length || survey.edited) this.markPicked();
    if ((survey.colliders.length || survey.edited) && this.choices.told) this.markUntold();
    if (survey.colliders.length) this.reachFor(survey.colliders.flatMap(({ label }) => table.bodies.get(label) ?? []));
    const isMap = this.loading || survey.first || survey.colliders.some((collider) => collider.static);
    if (isMap && !this.steered) this.fit();
    this.loading = ((this.loading || survey.first) && survey.more) || !table.bodies.size;
    this.stale = true;
  }

  private dig({ label, was, cells }: EditedCollider) {
    const body = this.table.remove(was);
    if (!body?.grid) return;
    const { shape } = body.grid;
    const rows = shape.type === "tiles" ? shape.rows : shape.type === "heightfield" ? shape.heights : [];
    for (const [column, row, value] of cells) rows[row][column] = value;
    this.batches.dismiss(body);
    this.batches.admit(this.table.add({ ...body.grid, label }, likenessOf(shape, this.dimensions)));
  }

  flash(enters: readonly ContactEvent[]) {
    if (this.choices.told) return;
    const since = performance.now();
    this.flashes = this.flashes.filter((flash) => since - flash.since < FLASH_MS);
    for (const { point, normal } of enters.slice(0, MOST_FLASHES - this.flashes.length))
      this.flashes.push({ point: vector(point), normal: vector(normal), since });
  }

  show(choices: Choices, profiles: readonly ProfileInfo[]) {
    const repick = choices.picked !== this.choices.picked;
    const retell = choices.told !== this.choices.told;
    this.choices = choices;
    if (retell) this.markUntold();
    if (repick) this.markPicked();
    this.lens.setYDown(choices.yDown && this.dimensions === 2);
    this.scene.scale.copy(this.lens.mirror);
    for (const { order, enabled, sensor } of profiles) {
      const style = !enabled ? Style.disabled : sensor ? Style.sensor : Style.solid;
      this.materials.uniforms.channels.value[order].w = choices.hidden.has(order) ? Style.hidden : style;
    }
    this.stale = true;
  }

  /** Brings one actor into view, or all that is shown. */
  fit(actor?: string) {
    const shown = [...this.shown()];
    const wanted = shown.filter((body) => actor === undefined || body.actor === actor);
    if (actor !== undefined && !wanted.length) return;
    const bounds = boundsOf(wanted);
    const size = bounds.getSize(new Vector3());
    if (!size.length()) size.setScalar(10);
    if (actor !== undefined) size.setScalar(5 * size.length());
    this.table.moveOrigin(bounds.getCenter(new Vector3()));
    this.lens.frame(size);
    this.lens.reach = 0;
    this.reachFor(shown);
    this.steered = actor !== undefined;
    this.stale = true;
  }

  private *shown(): Iterable<Body> {
    for (const body of this.table.bodies.values())
      if (body.flags & Flag.present && !this.choices.hidden.has(body.order)) yield body;
  }

  private reachFor(bodies: Body[]) {
    const { lens, table } = this;
    for (const { position, likeness, scale } of bodies)
      lens.reach = Math.max(lens.reach, position.distanceTo(table.origin) + scale * likeness.reach);
  }

  private markUntold() {
    const { table, choices } = this;
    for (const body of table.bodies.values()) {
      const isTold = choices.told?.has(body.actor) ?? true;
      table.flag(body, Flag.untold, !isTold);
      table.flag(body, Flag.present, isTold || body.isStatic);
    }
  }

  private markPicked() {
    const { picked } = this.choices;
    for (const body of this.picked) this.table.flag(body, Flag.picked, false);
    this.picked = picked.length ? [...this.table.bodies.values()].filter((body) => picked.includes(body.actor)) : [];
    for (const body of this.picked) this.table.flag(body, Flag.picked, true);
  }

  private listen(canvas: HTMLCanvasElement, onClick: (actor?: string) => void) {
    let pressed = { x: 0, y: 0 };
    canvas.addEventListener("pointerdown", ({ x, y }) => {
      pressed = { x, y };
    });
    canvas.addEventListener("click", ({ x, y, offsetX, offsetY }) => {
      if (Math.hypot(x - pressed.x, y - pressed.y) > CLICK_PIXELS) return;
      this.prepare();
      const slot = slotAt(offsetX, offsetY, this.renderer, this.scene, this.lens, this.materials);
      onClick(slot === undefined ? undefined : this.table.bySlot[slot]?.actor);
    });
    canvas.addEventListener("webglcontextrestored", () => this.resize());
    this.lens.controls.addEventListener("change", () => {
      this.steered = this.stale = true;
    });
  }

  private resize() {
    const [width, height] = [Math.max(this.stage.clientWidth, 1), Math.max(this.stage.clientHeight, 1)];
    this.renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    this.lens.resize(width, height);
    if (!this.steered) this.fit();
    this.stale = true;
    this.draw();
  }

  private prepare() {
    this.lens.focus();
    this.batches.refresh(this.lens, this.table.bySlot.length);
    this.materials.uniforms.pixels.value = this.lens.height;
    this.materials.uniforms.pixelRatio.value = devicePixelRatio;
  }

  /** Only a survey or the user causes a frame. Drawing in between would keep a slow page from reading its stream. */
  private draw() {
    const { overlay, choices } = this;
    if (!this.stale) return;
    this.prepare();
    this.renderer.render(this.scene, this.lens.camera);
    this.stale = false;
    const now = performance.now();
    this.flashes = this.flashes.filter((flash) => now - flash.since < FLASH_MS);
    const isShown = (label: number) => {
      const body = this.table.bodies.get(label);
      return !body || !(choices.hidden.has(body.order) || body.flags & Flag.untold);
    };
    overlay.clear();
    if (this.dimensions === 2) overlay.grid();
    else overlay.axes();
    overlay.names(choices.names ? this.shown() : [], this.picked);
    const contacts = this.contacts.filter(({ labels }) => labels.every(isShown));
    overlay.contacts(contacts, this.flashes, now);
  }
}
