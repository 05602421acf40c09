// The gizmo's shape on screen, and what a drag of each of its grips means.
import { Line3, MathUtils, Plane, Quaternion, Vector3 } from 'three';
import type { Vector2 } from 'three';
import { AXES } from './axes.ts';
import type { Axis } from './axes.ts';
import type { OrbitCamera } from './orbit-camera.ts';
import type { Mode, SnapSteps } from './settings.ts';
import { FIELD_OF } from './transforms.ts';
import type { Frame, Motion, Subject } from './transforms.ts';

export interface Grip {
  type: Motion['type'];
  shape: 'arm' | 'square' | 'ring' | 'hub';
  /** What an arm lies along, and what a square or a ring lies across. */
  axis: Axis;
  /** On screen. */
  outline: Vector2[];
  /** A point of it in the world. */
  grasp: Vector3;
}

/** In pixels. */
const SIZE = { armFrom: 16, arm: 92, ring: 70, squareFrom: 20, squareTo: 38, reach: 8, perDoubling: 100 };
const RING_SEGMENTS = 64;
/** An arm that points nearly at the eye, or a plane that is seen nearly from its edge, is no use to drag. */
const LEAST_FACING = 0.2;
const LEAST_FACTOR = 0.01;
const TYPES = { select: ['move', 'rotate'], move: ['move'], rotate: ['rotate'], scale: ['scale'] } as const;

function distanceTo({ outline, shape }: Grip, point: Vector2): number {
  const flat = ({ x, y }: Vector2): Vector3 => new Vector3(x, y);
  if (shape === 'hub') return (outline[0]?.distanceTo(point) ?? Infinity) - SIZE.reach / 2;
  const edges = outline.slice(1).map((end, index) => new Line3(flat(outline[index] ?? end), flat(end)));
  const sides = edges.map(({ start, end }) =>
    Math.sign(end.clone().sub(start).cross(flat(point).sub(start)).z),
  );
  if (shape === 'square' && new Set(sides).size === 1) return 0;
  return Math.min(
    ...edges.map((edge) =>
      edge.closestPointToPoint(flat(point), true, new Vector3()).distanceTo(flat(point)),
    ),
  );
}

export class Gizmo {
  readonly frame: Frame;
  readonly grips: Grip[] = [];
  readonly #eye: Vector3;
  readonly #pixel: number;

  constructor(
    private readonly camera: OrbitCamera,
    readonly subjects: readonly Subject[],
    mode: Mode,
    isLocal: boolean,
  ) {
    const origin = new Vector3();
    for (const { frame } of subjects) origin.addScaledVector(frame.origin, 1 / subjects.length);
    // A node can be stretched only along its own axes.
    const isTurned = isLocal || (mode === 'scale' && subjects.length === 1);
    this.frame = { origin, turn: (isTurned ? subjects.at(-1)?.frame.turn : undefined) ?? new Quaternion() };
    this.#eye = camera.towardsEye(origin);
    this.#pixel = camera.pixelSizeAt(origin);
    if (camera.depthOf(origin) <= 0) return;
    for (const type of TYPES[mode]) {
      if (!subjects.some(({ offered }) => offered.includes(FIELD_OF[type]))) continue;
      for (const axis of AXES) {
        // Seen from its edge, a ring would lie right on an arm.
        const isInTheWay = mode === 'select' && type === 'rotate' && this.#facing(axis) < LEAST_FACING;
        if (!isInTheWay) this.#addGrips(type, axis);
      }
      if (type === 'scale') this.#add(type, 'hub', AXES[0], [new Vector3()], new Vector3());
    }
  }

  directionOf({ direction }: Axis): Vector3 {
    return direction.clone().applyQuaternion(this.frame.turn);
  }

  gripAt(point: Vector2): Grip | undefined {
    const distances = this.grips.map((grip) => distanceTo(grip, point));
    const least = Math.min(...distances);
    return least <= SIZE.reach ? this.grips[distances.indexOf(least)] : undefined;
  }

  /** For a drag of the nodes themselves, held at a point: over the ground, or across a view from the side. */
  bodyGrip(grasp: Vector3): Grip | undefined {
    const squares = this.grips.filter(({ shape }) => shape === 'square');
    const square =
      squares.find(({ axis }) => axis.name === 'y') ??
      squares.toSorted((a, b) => this.#facing(b.axis) - this.#facing(a.axis))[0];
    return square && { ...square, grasp };
  }

  /** Follows a drag from a point. It answers nothing while the pointer is beyond the horizon. */
  drag(grip: Grip, from: Vector2): (to: Vector2, steps?: SnapSteps) => Motion | undefined {
    const { type, shape, axis, grasp } = grip;
    const snap = (value: number, steps?: SnapSteps): number =>
      steps ? Math.round(value / steps[type]) * steps[type] : value;
    if (type === 'rotate') {
      const degreesAt = this.#turning(axis, from);
      return (to, steps) => ({ type, axis: axis.direction, degrees: snap(degreesAt(to), steps) });
    }
    const direction = this.directionOf(axis);
    const normal = shape === 'square' ? direction : this.#eye.clone().projectOnPlane(direction).normalize();
    const start = this.#pointOn(normal, from, grasp);
    const factor = (ratio: number, steps?: SnapSteps): number =>
      Math.max(LEAST_FACTOR, 1 + snap(ratio - 1, steps));
    return (to, steps) => {
      if (shape === 'hub') {
        const ratio = 2 ** ((to.x - from.x - (to.y - from.y)) / SIZE.perDoubling);
        return { type, by: new Vector3().setScalar(factor(ratio, steps)) };
      }
      const point = this.#pointOn(normal, to, grasp);
      if (!start || !point) return undefined;
      if (type === 'scale')
        return {
          type,
          by: new Vector3(1, 1, 1).addScaledVector(
            axis.direction,
            factor(point[axis.name] / start[axis.name], steps) - 1,
          ),
        };
      const by = point.sub(start);
      for (const { name } of AXES)
        by[name] = (name === axis.name) === (shape === 'arm') ? snap(by[name], steps) : 0;
      return { type, by };
    };
  }

  /** 1 for an axis that points at the eye, and 0 for one that lies across the view. */
  #facing(axis: Axis): number {
    return Math.abs(this.directionOf(axis).dot(this.#eye));
  }

  /** Where the pointer meets a plane, along the gizmo's axes. */
  #pointOn(normal: Vector3, point: Vector2, through = this.frame.origin): Vector3 | undefined {
    const { origin, turn } = this.frame;
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, through);
    return this.camera
      .rayThrough(point)
      .intersectPlane(plane, new Vector3())
      ?.sub(origin)
      .applyQuaternion(turn.clone().invert());
  }

  /** The degrees turned so far, whole turns and all. */
  #turning(axis: Axis, from: Vector2): (to: Vector2) => number {
    const { camera, frame } = this;
    const direction = this.directionOf(axis);
    if (this.#facing(axis) < LEAST_FACING) {
      // Seen from its edge, a ring is rolled like a wheel.
      const ahead = direction.cross(this.#eye).setLength(this.#pixel).add(frame.origin);
      const along = camera.project(ahead).sub(camera.project(frame.origin)).normalize();
      return (to) => MathUtils.radToDeg(to.clone().sub(from).dot(along) / SIZE.ring);
    }
    let [last, radians] = [this.#pointOn(direction, from), 0];
    return (to) => {
      const point = this.#pointOn(direction, to);
      if (last && point)
        radians += Math.atan2(last.clone().cross(point).dot(axis.direction), last.dot(point));
      last = point ?? last;
      return MathUtils.radToDeg(radians);
    };
  }

  #addGrips(type: Grip['type'], axis: Axis): void {
    const direction = this.directionOf(axis);
    const facing = this.#facing(axis);
    const [u = direction, v = direction] = AXES.filter((other) => other !== axis).map((other) =>
      this.directionOf(other),
    );
    if (type === 'rotate') {
      // Only the near half shows, unless the ring faces the eye.
      const isWhole = facing > 1 - LEAST_FACING / 4;
      const near = (isWhole ? u.clone() : this.#eye.clone().projectOnPlane(direction)).setLength(SIZE.ring);
      const at = (share: number): Vector3 =>
        near.clone().applyAxisAngle(direction, share * Math.PI * (isWhole ? 2 : 1));
      const arc = Array.from({ length: RING_SEGMENTS + 1 }, (_, step) => at(step / RING_SEGMENTS - 0.5));
      this.#add(type, 'ring', axis, arc, at(isWhole ? 1 / 8 : 0));
      return;
    }
    const along = (pixels: number): Vector3 => direction.clone().multiplyScalar(pixels);
    if (Math.sqrt(1 - facing ** 2) > LEAST_FACING)
      this.#add(type, 'arm', axis, [along(SIZE.armFrom), along(SIZE.arm)], along(SIZE.arm - 4));
    if (type === 'scale' || facing < LEAST_FACING) return;
    const { squareFrom: a, squareTo: b } = SIZE;
    const corner = (s: number, t: number): Vector3 => u.clone().multiplyScalar(s).addScaledVector(v, t);
    this.#add(
      type,
      'square',
      axis,
      [corner(a, a), corner(b, a), corner(b, b), corner(a, b), corner(a, a)],
      corner((a + b) / 2, (a + b) / 2),
    );
  }

  /** Its points are in pixels from the origin, along the world's axes. */
  #add(type: Grip['type'], shape: Grip['shape'], axis: Axis, points: Vector3[], grasp: Vector3): void {
    const inWorld = (point: Vector3): Vector3 => point.multiplyScalar(this.#pixel).add(this.frame.origin);
    const outline = points.map((point) => this.camera.project(inWorld(point)));
    this.grips.push({ type, shape, axis, outline, grasp: inWorld(grasp) });
  }
}
