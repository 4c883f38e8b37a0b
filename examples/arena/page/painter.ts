/** Draws the match on a canvas. */

import type { Actor } from "hitpoint-client";
import type { Game } from "./game";
import type { Place, Player } from "./lobby";

const COLOURS = ["#c0d860", "#ff6b81", "#ffa94d", "#b197fc", "#4cc2ff", "#5fe3a1", "#f783d8", "#3bd5d5"];
const [NIGHT, FLOOR, WALL, RIM] = ["#0c1018", "#161d2c", "#2c3854", "#586a94"];
const [BEAM_TICKS, SPARK_MS] = [18, 300];
/** The page's shorter side shows at most this much of the map. */
const MOST_SHOWN = 720;

export const colourOf = (player?: Player) => (player ? COLOURS[player.colour % COLOURS.length] : "#ffffff");

export class Painter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly walls = new Path2D();
  private readonly size = [0, 0];
  private view = new DOMMatrix();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly game: Game,
  ) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    for (const wall of game.welcome.walls) this.trace(wall);
  }

  /** From the page's pixels to the map's. */
  toMap([x, y]: Place): Place {
    const point = this.view.inverse().transformPoint({ x, y });
    return [point.x, point.y];
  }

  paint(here: Place, players: Player[]) {
    const { pen, game } = this;
    const playerOf = (id: unknown) => players.find((player) => player.id === id);
    this.follow(here);
    this.floor(here);
    // The outline goes first, and the fill hides its half inside the walls and between their cells.
    Object.assign(pen, { strokeStyle: RIM, fillStyle: WALL, lineWidth: 3 });
    pen.stroke(this.walls);
    pen.fill(this.walls);
    for (const { actor, position, rotation } of game.others) {
      const kind = game.kinds.get(actor);
      if (kind?.channel === "Pickup") this.pickup(position, kind.public === "Health");
      if (kind?.channel === "Bullet") this.disc(position, 4, colourOf(playerOf(kind.public)), 12);
      if (kind?.channel === "Player") this.player(position, Number(rotation), playerOf(actor));
    }
    for (const player of players) this.beam(player);
    this.player(here, game.aim, playerOf(game.welcome.id));
    for (const { place, since } of game.sparks) {
      const age = (performance.now() - since) / SPARK_MS;
      if (age < 1) this.disc(place, 4 + 12 * age, `rgb(255 224 102 / ${0.6 * (1 - age)})`);
    }
  }

  private trace({ position: [x, y], rotation, colliders }: Actor) {
    const path = new Path2D();
    for (const { shape } of colliders) {
      if (shape.type === "circle") path.arc(0, 0, shape.radius, 0, 2 * Math.PI);
      if (shape.type === "box") path.rect(-shape.size[0] / 2, -shape.size[1] / 2, shape.size[0], shape.size[1]);
      if (shape.type === "polygon") path.addPath(new Path2D(`M${shape.points.join("L")}Z`));
      if (shape.type !== "tiles") continue;
      const [width, height] = shape.cell_size;
      for (const [row, cells] of shape.rows.entries())
        for (const [column, cell] of cells.entries()) if (cell) path.rect(column * width, row * height, width, height);
      this.size.splice(0, 2, shape.rows[0].length * width, shape.rows.length * height);
    }
    this.walls.addPath(path, new DOMMatrix().translate(x, y).rotate((Number(rotation ?? 0) * 180) / Math.PI));
  }

  /** Shows the whole map where it fits, and follows the player where it doesn't. */
  private follow(here: Place) {
    const page = [innerWidth, innerHeight];
    const zoom = Math.max(Math.min(...page) / MOST_SHOWN, 0.75);
    const [x, y] = page.map((length, axis) => {
      const spare = length - zoom * this.size[axis];
      return spare > 0 ? spare / 2 : Math.min(Math.max(length / 2 - zoom * here[axis], spare), 0);
    });
    this.view = new DOMMatrix().translate(x, y).scale(zoom);
    // Setting the size also clears the canvas.
    [this.canvas.width, this.canvas.height] = page.map((length) => length * devicePixelRatio);
    this.pen.setTransform(new DOMMatrix().scale(devicePixelRatio).multiply(this.view));
  }

  /** It is lit as far as the player sees. */
  private floor([x, y]: Place) {
    const { pen, size } = this;
    const light = pen.createRadialGradient(x, y, 0, x, y, this.game.welcome.rules.sight);
    light.addColorStop(0, "#1e283d");
    light.addColorStop(0.9, FLOOR);
    light.addColorStop(1, NIGHT);
    pen.fillStyle = light;
    pen.fillRect(0, 0, size[0], size[1]);
    pen.fillStyle = `${NIGHT}66`;
    for (let line = 0; line < size[0]; line += 32) pen.fillRect(line, 0, 1, size[1]);
    for (let line = 0; line < size[1]; line += 32) pen.fillRect(0, line, size[0], 1);
  }

  private player([x, y]: Place, aim: number, player?: Player) {
    const { pen } = this;
    const { radius, health } = this.game.welcome.rules;
    this.line([x, y], [x + 22 * Math.cos(aim), y + 22 * Math.sin(aim)], "#dfe5f1", 6);
    this.disc([x, y], radius, colourOf(player), 14);
    this.disc([x, y], 5, NIGHT);
    if (!player) return;
    this.line([x - 15, y - 25], [x + 15, y - 25], "#ffffff22", 3);
    this.line([x - 15, y - 25], [x - 15 + (30 * player.health) / health, y - 25], colourOf(player), 3);
    Object.assign(pen, { fillStyle: "#dfe5f1", font: "600 11px Inter, system-ui, sans-serif", textAlign: "center" });
    pen.fillText(player.name, x, y - 32);
  }

  private pickup([x, y]: Place, heals: boolean) {
    const colour = heals ? "#5fe3a1" : "#ffe066";
    this.disc([x, y], 12 + Math.sin(performance.now() / 250), `${colour}2e`);
    this.pen.fillStyle = colour;
    const sign = heals ? "m-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z" : "m2-8l-7 9h4l-1 7l7-9h-4z";
    this.pen.fill(new Path2D(`M${x} ${y}${sign}`));
  }

  private beam(player: Player) {
    const left = 1 - (this.game.stream.tick - player.fired_at) / BEAM_TICKS;
    if (!player.beam || left <= 0) return;
    this.line(...player.beam, `${colourOf(player)}66`, 10 * left);
    this.line(...player.beam, "#ffffff", 3 * left);
  }

  private disc([x, y]: Place, radius: number, colour: string, glow = 0) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: colour, shadowColor: colour, shadowBlur: glow });
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.shadowBlur = 0;
  }

  private line(from: Place, to: Place, colour: string, width: number) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
    this.pen.stroke(new Path2D(`M${from}L${to}`));
  }
}
