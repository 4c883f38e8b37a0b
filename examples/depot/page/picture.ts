/** Draws the battle with three.js, from the same glTF file that the server collides with. */

import type { Pose } from "hitpoint-client";
import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  DirectionalLight,
  GridHelper,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  WebGLRenderer,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const COLOURS = ["#c0d860", "#ff6b81", "#ffa94d", "#b197fc", "#4cc2ff", "#5fe3a1"].map(
  (color) => new MeshLambertMaterial({ color }),
);
const DARK = new MeshLambertMaterial({ color: "#15181f" });
const [BALL, CUBE] = [new SphereGeometry(1, 16, 12), new BoxGeometry()];
/** As battle.py has them: the height of the eyes, and of the trunk. */
const sizesIn = (stance?: string | null) => (stance ? { eyes: -0.05, trunk: 0.6 } : { eyes: 0.65, trunk: 1.3 });

export class Picture {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(70, 1, 0.05, 100);
  private readonly renderer: WebGLRenderer;
  private readonly figures = new Group();
  private eyes = sizesIn().eyes;

  private constructor(
    canvas: HTMLCanvasElement,
    private readonly map: Object3D,
  ) {
    const sun = new DirectionalLight("#fff4e0", 2);
    sun.position.set(3, 8, 5);
    const grid = new GridHelper(32, 16, "#5a6273", "#5a6273").translateY(0.01);
    this.scene.background = new Color("#9fc4e8");
    this.scene.add(map, grid, sun, new HemisphereLight("#ffffff", "#444450", 1.2), this.figures);
    this.renderer = new WebGLRenderer({ canvas });
  }

  static async load(canvas: HTMLCanvasElement): Promise<Picture> {
    return new Picture(canvas, (await new GLTFLoader().loadAsync("depot.gltf")).scene);
  }

  draw([x, y, z]: number[], stance: string | null, { yaw, pitch }: { yaw: number; pitch: number }, others: Pose[]) {
    const { camera, renderer } = this;
    this.figures.clear();
    for (const pose of others) {
      const figure = this.map.getObjectByName(pose.actor) ?? this.figure(pose);
      figure.position.fromArray(pose.position);
      if (Array.isArray(pose.rotation)) figure.quaternion.fromArray(pose.rotation);
    }
    this.eyes += 0.3 * (sizesIn(stance).eyes - this.eyes);
    camera.position.set(x, y + this.eyes, z);
    camera.rotation.set(pitch, yaw, 0, "YXZ");
    if (renderer.domElement.width !== innerWidth || renderer.domElement.height !== innerHeight) {
      renderer.setSize(innerWidth, innerHeight);
      camera.aspect = innerWidth / innerHeight;
      camera.updateProjectionMatrix();
    }
    renderer.render(this.scene, camera);
  }

  /** A player is drawn as its hitboxes. */
  private figure({ actor, stance }: Pose): Object3D {
    const figure = new Group();
    const colour = COLOURS[Number(actor.split(" ").at(-1)) % COLOURS.length];
    const add = (shape: BufferGeometry, material: MeshLambertMaterial, size: number[], y = 0, z = 0) => {
      const part = new Mesh(shape, material).translateY(y).translateZ(z);
      part.scale.fromArray(size);
      figure.add(part);
    };
    const { eyes, trunk } = sizesIn(stance);
    if (actor.startsWith("grenade")) add(BALL, colour, [0.12, 0.12, 0.12]);
    if (actor.startsWith("player")) {
      add(BALL, colour, [0.24, 0.24, 0.24], eyes);
      add(CUBE, DARK, [0.34, 0.1, 0.2], eyes, -0.16);
      add(CUBE, colour, [0.7, trunk, 0.45], trunk / 2 - 0.9);
    }
    this.figures.add(figure);
    return figure;
  }
}
