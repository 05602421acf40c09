import { MathUtils, OrthographicCamera, PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';
import type { Box3, Ray, Vector2Like, Vector3Like } from 'three';
import { childOf, listAt } from '../../../runtime/content/pointer.ts';
import type { Side } from './settings.ts';

const FIELD_OF_VIEW = 32;
const SPREAD = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
const RADIANS_PER_PIXEL = 0.007;
const DISTANCE = { least: 0.05, most: 500_000 };
/** As shares of the distance to the target. */
const CLIP = { near: 0.03, far: 300 };
/** An orthographic camera stands this many times further back, so that zooming in cuts nothing away. */
const STAND_BACK = 100;
const FRAME_MARGIN = 1.15;
const QUARTER = Math.PI / 2;

const SIDES: Record<Side, readonly [yaw: number, pitch: number]> = {
  front: [0, 0],
  back: [Math.PI, 0],
  right: [QUARTER, 0],
  left: [-QUARTER, 0],
  top: [0, QUARTER],
  bottom: [0, -QUARTER],
};

/** `side` is orthographic only until the next orbit, as in Godot. */
type Projection = 'perspective' | 'orthographic' | 'side';

const scratch = new Vector3();

export function cornersOf({ min, max }: Box3): Vector3[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
    return new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z);
  });
}

/** The designer's camera, which turns around a target. Screen points are in CSS pixels from the top left. */
export class OrbitCamera {
  readonly target = new Vector3();
  readonly size = new Vector2(1, 1);
  /** Rises whenever it moves. */
  version = 0;
  #yaw = 0.6;
  #pitch = 0.45;
  #distance = 10;
  #projection: Projection = 'perspective';
  readonly #perspective = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly #orthographic = new OrthographicCamera();

  constructor() {
    this.#place();
  }

  get isOrthographic(): boolean {
    return this.#projection !== 'perspective';
  }

  get active(): PerspectiveCamera | OrthographicCamera {
    return this.isOrthographic ? this.#orthographic : this.#perspective;
  }

  get distance(): number {
    return this.#distance;
  }

  /** The side that it squarely faces, if any. */
  get side(): string | undefined {
    const isNear = (a: number, b: number): boolean => Math.cos(a - b) > 1 - 1e-9;
    return Object.entries(SIDES).find(
      ([, [yaw, pitch]]) => isNear(yaw, this.#yaw) && isNear(pitch, this.#pitch),
    )?.[0];
  }

  toJSON(): unknown {
    return { view: [...this.target, this.#yaw, this.#pitch, this.#distance], projection: this.#projection };
  }

  /** Takes what `toJSON` gave. False, with nothing changed, for anything else. */
  restore(kept: unknown): boolean {
    const view = listAt(kept, 'view').filter((part): part is number => Number.isFinite(part));
    const [x = 0, y = 0, z = 0, yaw = 0, pitch = 0, distance] = view;
    if (distance === undefined) return false;
    const projection = childOf(kept, 'projection');
    this.#projection = projection === 'side' || projection === 'orthographic' ? projection : 'perspective';
    this.target.set(x, y, z);
    [this.#yaw, this.#pitch, this.#distance] = [yaw, pitch, distance];
    this.#place();
    return true;
  }

  resize(width: number, height: number): void {
    this.size.set(Math.max(1, width), Math.max(1, height));
    this.#place();
  }

  orbit(dxPixels: number, dyPixels: number): void {
    if (this.#projection === 'side') this.#projection = 'perspective';
    this.#yaw -= dxPixels * RADIANS_PER_PIXEL;
    this.#pitch += dyPixels * RADIANS_PER_PIXEL;
    this.#place();
  }

  /** What is as far away as the target follows the pointer. */
  pan(dxPixels: number, dyPixels: number): void {
    const shift = new Vector3(-dxPixels, dyPixels, 0).multiplyScalar(this.pixelSizeAt(this.target));
    this.target.add(shift.applyQuaternion(this.active.quaternion));
    this.#place();
  }

  /** A factor above 1 comes nearer. What is under `point` stays there. */
  zoom(factor: number, point: Vector2Like = this.size.clone().divideScalar(2)): void {
    const [dx, dy] = [point.x - this.size.x / 2, point.y - this.size.y / 2];
    this.pan(-dx, -dy);
    this.#distance /= factor;
    this.#place();
    this.pan(dx, dy);
  }

  lookFrom(side: Side | 'opposite'): void {
    const isUpright = Math.abs(this.#pitch) === QUARTER;
    [this.#yaw, this.#pitch] =
      side === 'opposite'
        ? [this.#yaw + (isUpright ? 0 : Math.PI), isUpright ? -this.#pitch : this.#pitch]
        : SIDES[side];
    if (side !== 'opposite' && !this.isOrthographic) this.#projection = 'side';
    this.#place();
  }

  standAt(position: Vector3Like, target: Vector3Like): void {
    const { x, y, z } = scratch.subVectors(position, this.target.copy(target));
    [this.#yaw, this.#pitch, this.#distance] = [
      Math.atan2(x, z),
      Math.atan2(y, Math.hypot(x, z)),
      scratch.length(),
    ];
    this.#place();
  }

  toggleProjection(): void {
    this.#projection = this.isOrthographic ? 'perspective' : 'orthographic';
    this.#place();
  }

  /** Centres a box and fills the view with it. A mere point is only centred. */
  frame(box: Box3, margin = FRAME_MARGIN): void {
    box.getCenter(this.target);
    const toView = this.active.quaternion.clone().invert();
    const distances = cornersOf(box).map((corner) => {
      const { x, y, z } = corner.sub(this.target).applyQuaternion(toView);
      const reach = Math.max(Math.abs(y), (Math.abs(x) * this.size.y) / this.size.x);
      return (reach * margin) / SPREAD + (this.isOrthographic ? 0 : z);
    });
    this.#distance = Math.max(...distances) || this.#distance;
    this.#place();
  }

  /** Frames a wide box with as much room above as below, though perspective enlarges its near side. */
  fill(box: Box3, margin: number): void {
    this.frame(box, margin);
    if (this.isOrthographic) return;
    const { quaternion } = this.active;
    const toView = quaternion.clone().invert();
    const corners = cornersOf(box).map((corner) => corner.sub(this.target).applyQuaternion(toView));
    const slope = margin / SPREAD;
    const needs = (reach: (corner: Vector3) => number): number =>
      Math.max(...corners.map((corner) => reach(corner) * slope + corner.z));
    const [above, below] = [needs(({ y }) => y), needs(({ y }) => -y)];
    this.target.add(new Vector3(0, (above - below) / (2 * slope), 0).applyQuaternion(quaternion));
    this.#distance = Math.max(
      (above + below) / 2,
      needs(({ x }) => (Math.abs(x) * this.size.y) / this.size.x),
    );
    this.#place();
  }

  rayThrough({ x, y }: Vector2Like): Ray {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2((2 * x) / this.size.x - 1, 1 - (2 * y) / this.size.y), this.active);
    return raycaster.ray;
  }

  /** How far beyond the near plane a point is. Below zero it cannot be seen. */
  depthOf(point: Vector3Like): number {
    return -scratch.copy(point).applyMatrix4(this.active.matrixWorldInverse).z - this.active.near;
  }

  project(point: Vector3Like): Vector2 {
    const { x, y } = scratch.copy(point).project(this.active);
    return new Vector2(((x + 1) / 2) * this.size.x, ((1 - y) / 2) * this.size.y);
  }

  /** The length that one pixel covers there. */
  pixelSizeAt(point: Vector3Like): number {
    const distance = this.isOrthographic ? this.#distance : this.depthOf(point) + this.active.near;
    return (2 * distance * SPREAD) / this.size.y;
  }

  /** The direction from a point to the eye. */
  towardsEye(point: Vector3Like): Vector3 {
    return this.active.position
      .clone()
      .sub(this.isOrthographic ? this.target : point)
      .normalize();
  }

  #place(): void {
    this.#pitch = MathUtils.clamp(this.#pitch, -QUARTER, QUARTER);
    const distance = (this.#distance = MathUtils.clamp(this.#distance, DISTANCE.least, DISTANCE.most));
    const [camera, aspect] = [this.active, this.size.x / this.size.y];
    if (camera instanceof PerspectiveCamera) camera.aspect = aspect;
    else {
      camera.bottom = -(camera.top = distance * SPREAD);
      camera.left = -(camera.right = camera.top * aspect);
    }
    camera.near = distance * CLIP.near;
    camera.far = distance * CLIP.far;
    camera.rotation.set(-this.#pitch, this.#yaw, 0, 'YXZ');
    camera.position.copy(this.target);
    camera.translateZ(distance * (this.isOrthographic ? STAND_BACK : 1));
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.version++;
  }
}
