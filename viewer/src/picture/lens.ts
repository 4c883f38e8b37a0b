/** The camera and its controls. It works around the table's origin, and in 2D its y may be mirrored. */

import {
  Box3,
  Frustum,
  MathUtils,
  Matrix4,
  MOUSE,
  OrthographicCamera,
  PerspectiveCamera,
  Sphere,
  TOUCH,
  Vector3,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Dimensions } from "../level/survey";

const FIELD_OF_VIEW = 35;
const SLOPE = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
const MARGIN = 1.14;

const seen = new Vector3();

export class Lens {
  readonly camera: OrthographicCamera | PerspectiveCamera;
  readonly controls: OrbitControls;
  /** Multiplies the level's axes. */
  readonly mirror = new Vector3(1, 1, 1);
  width = 1;
  height = 1;
  /** Of the whole level, for the far plane. */
  reach = 1;
  private readonly frustum = new Frustum();
  private readonly probe = new Sphere();

  constructor(
    element: HTMLElement,
    dimensions: Dimensions,
    private readonly origin: Vector3,
  ) {
    this.camera = dimensions === 2 ? new OrthographicCamera(-1, 1, 1, -1, 0, 2) : new PerspectiveCamera(FIELD_OF_VIEW);
    this.camera.position.copy(dimensions === 2 ? new Vector3(0, 0, 1) : new Vector3(5, 6, 9));
    this.controls = new OrbitControls(this.camera, element);
    this.controls.zoomToCursor = true;
    this.controls.listenToKeyEvents(element);
    if (dimensions === 2) {
      this.controls.enableRotate = false;
      this.controls.mouseButtons.LEFT = MOUSE.PAN;
      this.controls.touches.ONE = TOUCH.PAN;
    }
  }

  resize(width: number, height: number) {
    const { camera } = this;
    [this.width, this.height] = [width, height];
    if (camera instanceof PerspectiveCamera) camera.aspect = width / height;
    else Object.assign(camera, { left: -width / 2, right: width / 2, top: height / 2, bottom: -height / 2 });
  }

  /** Shows a box of that size about the origin. */
  frame(size: Vector3) {
    const { camera, controls } = this;
    const away = camera.position.clone().sub(controls.target).normalize();
    controls.target.set(0, 0, 0);
    camera.position.copy(away);
    if (camera instanceof PerspectiveCamera) camera.position.multiplyScalar(distanceToShow(size, camera));
    else camera.zoom = Math.min(this.width / size.x, this.height / size.y) / MARGIN;
    controls.update();
  }

  setYDown(down: boolean) {
    if (down === this.mirror.y < 0) return;
    for (const vector of [this.mirror, this.camera.position, this.controls.target]) vector.y *= -1;
  }

  /** Call it before drawing or projecting. */
  focus() {
    const { camera } = this;
    if (camera instanceof PerspectiveCamera) {
      camera.near = this.controls.getDistance() / 200;
      camera.far = 100 * (camera.position.length() + this.reach);
    }
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.frustum.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  }

  /** The radius on screen of a ball in the level, or 0 if none of it is in view. */
  pixelsOf(centre: Vector3, radius: number): number {
    const { probe } = this;
    probe.center.subVectors(centre, this.origin).multiply(this.mirror);
    probe.radius = radius;
    return this.frustum.intersectsSphere(probe) ? radius / this.pixelAt(centre) : 0;
  }

  /** From the level to pixels. `z` is within -1 to 1 for what is in front of the camera. */
  toScreen(point: Vector3, into = new Vector3()): Vector3 {
    const { x, y, z } = into.subVectors(point, this.origin).multiply(this.mirror).project(this.camera);
    return into.set(((1 + x) * this.width) / 2, ((1 - y) * this.height) / 2, z);
  }

  shows({ x, y, z }: Vector3): boolean {
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height && Math.abs(z) <= 1;
  }

  /** From pixels to the level, in 2D. */
  toLevel(x: number, y: number): Vector3 {
    const point = new Vector3((2 * x) / this.width - 1, 1 - (2 * y) / this.height, 0);
    return point.unproject(this.camera).multiply(this.mirror).add(this.origin).setZ(0);
  }

  /** How long a pixel is in the level, at that point. */
  pixelAt(point: Vector3): number {
    const { camera } = this;
    if (camera instanceof OrthographicCamera) return 1 / camera.zoom;
    const depth = -seen.subVectors(point, this.origin).applyMatrix4(camera.matrixWorldInverse).z;
    return (2 * Math.max(depth, camera.near) * SLOPE) / this.height;
  }
}

/** The least at which the camera sees all eight corners. */
function distanceToShow(size: Vector3, camera: PerspectiveCamera): number {
  const { min, max } = new Box3().setFromCenterAndSize(new Vector3(), size);
  const toCamera = camera.quaternion.clone().invert();
  const distances = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
    const corner = new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z);
    const { x, y, z } = corner.applyQuaternion(toCamera);
    return z + Math.max(Math.abs(x) / camera.aspect, Math.abs(y)) / SLOPE;
  });
  return Math.max(...distances);
}
