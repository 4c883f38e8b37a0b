/** Keys and a mouse, or a finger and the two buttons. */

import type { Place } from "./lobby";

const MOUSE_BUTTONS = [
  [1, "bullet"],
  [2, "ray"],
] as const;

export class Controls {
  /** In the page's pixels. */
  pointer: Place = [innerWidth, innerHeight / 2];
  private readonly held = new Set<string>();
  /** A click may be over before the next frame, and still has to count. */
  private readonly tapped = new Set<string>();

  constructor(canvas: HTMLCanvasElement) {
    addEventListener("keydown", (event) => this.press(event.code));
    addEventListener("keyup", (event) => this.held.delete(event.code));
    addEventListener("pointerup", (event) => event.pointerType !== "touch" && this.followButtons(event));
    addEventListener("blur", () => this.held.clear());
    addEventListener("contextmenu", (event) => event.preventDefault());
    // A button that is pressed or let go while another is down comes as a move.
    canvas.onpointermove = (event) => {
      this.pointer = [event.x, event.y];
      if (event.pointerType !== "touch") this.followButtons(event);
    };
    canvas.onpointerdown = (event) => {
      this.pointer = [event.x, event.y];
      if (event.pointerType === "touch") this.hold(canvas, event, "finger");
      else this.followButtons(event);
    };
    for (const button of document.querySelectorAll<HTMLButtonElement>("#triggers button"))
      button.onpointerdown = (event) => this.hold(button, event, button.value);
  }

  /** A unit vector, or zero. A finger walks the way that it aims. */
  heading(aim: number): Place {
    if (this.held.has("finger")) return [Math.cos(aim), Math.sin(aim)];
    const any = (...codes: string[]) => Number(codes.some((code) => this.held.has(code)));
    const x = any("KeyD", "ArrowRight") - any("KeyA", "ArrowLeft");
    const y = any("KeyS", "ArrowDown") - any("KeyW", "ArrowUp");
    const length = Math.hypot(x, y) || 1;
    return [x / length, y / length];
  }

  takeTrigger(): "bullet" | "ray" | undefined {
    const pulled = new Set([...this.held, ...this.tapped]);
    this.tapped.clear();
    if (pulled.has("ray") || pulled.has("Space")) return "ray";
    return pulled.has("bullet") ? "bullet" : undefined;
  }

  private press(name: string) {
    this.held.add(name);
    this.tapped.add(name);
  }

  private followButtons({ buttons }: PointerEvent) {
    for (const [bit, name] of MOUSE_BUTTONS) {
      if (buttons & bit) this.press(name);
      else this.held.delete(name);
    }
  }

  private hold(element: HTMLElement, event: PointerEvent, name: string) {
    this.press(name);
    element.setPointerCapture(event.pointerId);
    element.onpointerup = element.onpointercancel = () => this.held.delete(name);
  }
}
