import {
  Box2,
  MathUtils,
  OrthographicCamera,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Spherical,
  Vector2,
  Vector3,
} from 'three';
import type { Ray, Vector2Like, Vector3Like } from 'three';
import type { Viewpoint } from '../scene/setting.ts';

const DEFAULT_VIEWPOINT: Viewpoint = {
  position: new Vector3(0, 10, 10),
  target: new Vector3(),
  fieldOfView: 40,
};
const ZOOM = { perStep: 1.15, least: 0.7, most: 8 };
const RADIANS_PER_PIXEL = 0.006;
/** From straight down. It never reaches the horizon or the pole. */
const TILT = { least: 0.02, most: 1.35 };
/** As shares of the distance to the target. */
const CLIP = { near: 0.1, far: 10 };
/** Of the viewpoint's tilt, the least that is left when a tall canvas steepens the view. */
const LEAST_TILT_SHARE = 0.65;
const MOST_FOOT_SHARE = 0.25;
const FIT_PASSES = 5;
/** A canvas is narrow if its width is under this share of its height. */
const NARROW_ASPECT = 0.8;
/** The turns among which a narrow canvas finds the one that shows its subject largest. */
const NARROW_TURNS = [0, -30, 30, -60, 60].map((degrees) => MathUtils.degToRad(degrees));

/** Where a game's view puts the camera. */
export interface Steering {
  position: Vector3Like;
  target: Vector3Like;
  /** From top to bottom, in degrees. */
  fieldOfView: number;
  /** How far right of and below the canvas's middle the target shows, in CSS pixels. */
  offset?: Vector2Like | undefined;
}

/** How wide some points lie across the view of a camera with this yaw. */
function breadthOf(points: readonly Vector3[], yaw: number): number {
  const across = points.map(({ x, z }) => x * Math.cos(yaw) - z * Math.sin(yaw));
  return Math.max(...across) - Math.min(...across);
}

const scratch = new Vector3();
const right = new Vector3();
const ahead = new Vector3();
const aimedAt = new Vector3();
const NO_OFFSET = new Vector2();

/** The player's camera: a scene's viewpoint, fitted to the canvas, with zoom, orbit and pan on top. */
export class CameraRig {
  readonly #perspective = new PerspectiveCamera();
  readonly #orthographic = new OrthographicCamera();
  readonly #raycaster = new Raycaster();
  readonly #size = new Vector2(1, 1);
  #viewpoint = DEFAULT_VIEWPOINT;
  readonly #steering = {
    position: new Vector3(),
    target: new Vector3(),
    fieldOfView: 0,
    offset: new Vector2(),
  };
  #isSteered = false;
  #subject: readonly Vector3[] = [];
  #essentials: readonly Vector3[] = [];
  #footPixels = 0;
  readonly #home = { target: new Vector3(), offset: new Spherical(), halfHeight: 1 };
  /** What the player has done to it, kept apart so that it outlives a resize or a live edit. */
  readonly #moved = { zoom: 1, yaw: 0, tilt: 0, pan: new Vector3(), orthographic: false };

  constructor() {
    this.#fit();
  }

  get active(): PerspectiveCamera | OrthographicCamera {
    return this.#moved.orthographic ? this.#orthographic : this.#perspective;
  }

  /** Of the canvas, in CSS pixels. */
  get size(): { readonly width: number; readonly height: number } {
    return this.#size;
  }

  /** Takes the place of the scene's viewpoint and of `frame`, until it is given undefined. Cheap enough for every frame. */
  steer(steering: Steering | undefined): void {
    if (!steering && !this.#isSteered) return;
    this.#isSteered = steering !== undefined;
    this.#steering.offset.copy(steering?.offset ?? NO_OFFSET);
    if (steering) {
      this.#steering.position.copy(steering.position);
      this.#steering.target.copy(steering.target);
      this.#steering.fieldOfView = steering.fieldOfView;
    }
    this.#fit();
  }

  resize(width: number, height: number): void {
    this.#size.set(Math.max(1, width), Math.max(1, height));
    this.#fit();
  }

  useViewpoint(viewpoint = DEFAULT_VIEWPOINT): void {
    if (viewpoint === this.#viewpoint) return;
    this.#viewpoint = viewpoint;
    this.#fit();
  }

  /**
   * Chooses the narrowest field of view that holds these points above a strip at the foot of the canvas.
   * With no points, it is the viewpoint's own. Given `essentials`, a narrow canvas turns to hold only those.
   */
  frame(subject: readonly Vector3[], footPixels = 0, essentials: readonly Vector3[] = []): void {
    this.#essentials = essentials;
    this.#subject = subject;
    this.#footPixels = footPixels;
    this.#fit();
  }

  /** Positive steps zoom in. */
  zoom(steps: number): void {
    this.magnify(ZOOM.perStep ** steps, { x: this.#size.x / 2, y: this.#size.y / 2 });
  }

  /** Zooms by a factor and turns the ground clockwise, both around a point of the canvas. */
  magnify(factor: number, { x, y }: Vector2Like, radians = 0): void {
    const ground = new Plane(this.active.up, -this.#home.target.y);
    const under = (): Vector3 | null => this.rayThrough(x, y).intersectPlane(ground, new Vector3());
    const before = under();
    this.#moved.zoom = MathUtils.clamp(this.#moved.zoom * factor, ZOOM.least, ZOOM.most);
    this.#moved.yaw += radians;
    this.#place();
    const after = under();
    if (before && after) this.#shift(before.sub(after));
  }

  orbit(dxPixels: number, dyPixels: number): void {
    const { phi } = this.#home.offset;
    const tilt = this.#moved.tilt - dyPixels * RADIANS_PER_PIXEL;
    this.#moved.yaw -= dxPixels * RADIANS_PER_PIXEL;
    this.#moved.tilt = MathUtils.clamp(tilt, TILT.least - phi, TILT.most - phi);
    this.#place();
  }

  /** The ground follows the pointer. */
  pan(dxPixels: number, dyPixels: number): void {
    const { halfHeight, offset } = this.#home;
    const perPixel = (2 * halfHeight) / this.#moved.zoom / this.#size.y;
    const tilt = Math.min(offset.phi + this.#moved.tilt, TILT.most);
    right.setFromMatrixColumn(this.active.matrixWorld, 0);
    ahead.crossVectors(this.active.up, right);
    this.#shift(
      right
        .multiplyScalar(-dxPixels * perPixel)
        .addScaledVector(ahead, (dyPixels * perPixel) / Math.cos(tilt)),
    );
  }

  toggleProjection(): void {
    this.#moved.orthographic = !this.#moved.orthographic;
    this.#fit();
  }

  /** Undoes zoom, orbit and pan. */
  reset(): void {
    Object.assign(this.#moved, { zoom: 1, yaw: 0, tilt: 0 }).pan.set(0, 0, 0);
    this.#place();
  }

  /** Through a point of the canvas, in CSS pixels. The ray is used again by the next call. */
  rayThrough(x: number, y: number): Ray {
    const point = new Vector2((2 * x) / this.#size.x - 1, 1 - (2 * y) / this.#size.y);
    this.#raycaster.setFromCamera(point, this.active);
    return this.#raycaster.ray;
  }

  /** In CSS pixels from the canvas's top left. */
  project(point: Vector3Like): { x: number; y: number } {
    const { x, y } = scratch.copy(point).project(this.active);
    return { x: ((x + 1) / 2) * this.#size.x, y: ((1 - y) / 2) * this.#size.y };
  }

  /** Never so far that the subject is lost. */
  #shift(by: Vector3): void {
    this.#moved.pan.add(by).clampLength(0, this.#home.halfHeight * Math.max(1, this.#size.x / this.#size.y));
    this.#place();
  }

  #fit(): void {
    const { position, target, fieldOfView } = this.#isSteered ? this.#steering : this.#viewpoint;
    const home = this.#home;
    home.target.copy(target);
    home.offset.setFromVector3(scratch.subVectors(position, target)).makeSafe();
    home.offset.radius ||= 1;
    home.halfHeight = home.offset.radius * Math.tan(MathUtils.degToRad(fieldOfView / 2));
    if (!this.#isSteered && this.#essentials.length > 0 && this.#size.x < this.#size.y * NARROW_ASPECT) {
      const breadths = NARROW_TURNS.map((turn) => breadthOf(this.#essentials, home.offset.theta + turn));
      home.offset.theta += NARROW_TURNS[breadths.indexOf(Math.min(...breadths))] ?? 0;
      this.#fitSubject(this.#essentials);
    } else if (!this.#isSteered && this.#subject.length > 0) this.#fitSubject(this.#subject);
    this.#place();
  }

  #fitSubject(subject: readonly Vector3[]): void {
    const home = this.#home;
    const steepest = Math.cos(home.offset.phi * LEAST_TILT_SHARE);
    const foot = Math.min(this.#footPixels / this.#size.y, MOST_FOOT_SHARE);
    // Perspective shifts the subject's middle as the target moves, so it takes a few passes to settle.
    for (let pass = 0; pass < FIT_PASSES; pass++) {
      this.#aim(home.target, home.offset.phi, home.offset.theta, home.halfHeight);
      const seen = new Box2();
      for (const point of subject)
        seen.expandByPoint(new Vector2().copy(scratch.copy(point).project(this.active)));
      seen.min.y -= (seen.max.y - seen.min.y) * (foot / (1 - foot));
      const [middle, size] = [seen.getCenter(new Vector2()), seen.getSize(new Vector2())];
      const depth = scratch.copy(home.target).project(this.active).z;
      home.target.set(middle.x, middle.y, depth).unproject(this.active);
      home.halfHeight *= Math.max(size.x, size.y) / 2 || 1;
      // From higher up, a flat subject uses more of a canvas that has height to spare.
      if (pass === 0 && size.x > size.y) {
        home.offset.phi = Math.acos(Math.min(steepest, (Math.cos(home.offset.phi) * size.x) / size.y));
      }
    }
  }

  #place(): void {
    const { target, offset, halfHeight } = this.#home;
    const { pan, tilt, yaw, zoom } = this.#moved;
    this.#aim(aimedAt.addVectors(target, pan), offset.phi + tilt, offset.theta + yaw, halfHeight / zoom);
  }

  #aim(target: Vector3, tilt: number, yaw: number, halfHeight: number): void {
    const distance = this.#home.offset.radius;
    const aspect = this.#size.x / this.#size.y;
    const halfWidth = halfHeight * aspect;
    const camera = this.active;
    if (camera instanceof PerspectiveCamera) {
      camera.fov = MathUtils.radToDeg(2 * Math.atan(halfHeight / distance));
    } else {
      camera.left = -(camera.right = halfWidth);
      camera.bottom = -(camera.top = halfHeight);
    }
    camera.near = distance * CLIP.near;
    camera.far = distance * CLIP.far;
    camera.position.setFromSphericalCoords(distance, tilt, yaw).add(target);
    camera.lookAt(target);
    const { width, height } = this.#size;
    // This also sets the aspect and updates the projection.
    camera.setViewOffset(width, height, -this.#steering.offset.x, -this.#steering.offset.y, width, height);
    camera.updateMatrixWorld();
  }
}
