/** Keys and a captured mouse. */

const RADIANS_A_PIXEL = 0.002;
const STEEPEST_PITCH = 1.5;

export class Controls {
  yaw = 0;
  pitch = 0;
  private readonly held = new Set<string>();
  /** A tap may be over before the next input is due, and still has to count. */
  private readonly tapped = new Set<string>();

  constructor(canvas: HTMLElement) {
    addEventListener("keydown", (event) => this.press(event.code));
    addEventListener("keyup", (event) => this.held.delete(event.code));
    addEventListener("mouseup", (event) => this.held.delete(`Mouse${event.button}`));
    addEventListener("blur", () => this.held.clear());
    addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.onmousedown = (event) => {
      if (document.pointerLockElement) this.press(`Mouse${event.button}`);
      else canvas.requestPointerLock();
    };
    canvas.onmousemove = ({ movementX, movementY }) => {
      if (!document.pointerLockElement) return;
      this.yaw = (this.yaw - movementX * RADIANS_A_PIXEL) % (2 * Math.PI);
      this.pitch = Math.min(Math.max(this.pitch - movementY * RADIANS_A_PIXEL, -STEEPEST_PITCH), STEEPEST_PITCH);
    };
  }

  /** In the level's axes. At a yaw of 0, ahead is -z. */
  get direction(): number[] {
    const right = Number(this.isHeld("KeyD")) - Number(this.isHeld("KeyA"));
    const back = Number(this.isHeld("KeyS")) - Number(this.isHeld("KeyW"));
    const [sine, cosine] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    return [right * cosine + back * sine, 0, back * cosine - right * sine];
  }

  isHeld(code: string): boolean {
    return this.held.has(code);
  }

  take(code: string): boolean {
    return this.tapped.delete(code) || this.isHeld(code);
  }

  takeTrigger(): "shot" | "grenade" | undefined {
    if (this.take("KeyG") || this.take("Mouse2")) return "grenade";
    return this.take("KeyF") || this.take("Mouse0") ? "shot" : undefined;
  }

  private press(code: string) {
    this.held.add(code);
    this.tapped.add(code);
  }
}
