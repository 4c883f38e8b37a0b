/** Keys and a mouse, or a finger and the two buttons. */

import type { Place } from "./lobby";

export class Controls {
  /** In the page's pixels. */
  pointer: Place = [innerWidth, innerHeight / 2];
  private readonly held = new Set<string>();
  /** A click may be over before the next frame, and still has to count. */
  private readonly tapped = new Set<string>();

  constructor(canvas: HTMLCanvasElement) {
    addEventListener("keydown", (event) => this.press(event.code));
    addEventListener("keyup", (event) => this.held.delete(event.code));
    addEventListener("blur", () => this.held.clear());
    addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.onpointermove = (event) => {
      this.pointer = [event.x, event.y];
    };
    canvas.onpointerdown = (event) => {
      this.pointer = [event.x, event.y];
      this.hold(canvas, event, event.pointerType === "touch" ? "finger" : event.button === 2 ? "ray" : "bullet");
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

  private hold(element: HTMLElement, event: PointerEvent, name: string) {
    this.press(name);
    element.setPointerCapture(event.pointerId);
    element.onpointerup = element.onpointercancel = () => this.held.delete(name);
  }
}
