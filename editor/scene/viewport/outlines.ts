import { Box3, Matrix4, Vector3 } from 'three';
import type { Joint } from '../../../runtime/scene/joint.ts';
import { cornersOf } from './orbit-camera.ts';
import type { Pen } from './pen.ts';
import type { StagedScene } from './staged-scene.ts';

export const SELECTED = '#ffa23e';
/** Past this many, nodes get a dot each and one box around them all. */
const MOST_OUTLINED = 150;
/** A corner's index has a bit for each axis. */
const BITS = [1, 2, 4];
const EDGES = BITS.flatMap((bit) =>
  [0, 1, 2, 3, 4, 5, 6, 7].filter((from) => !(from & bit)).map((from) => ({ from, bit })),
);

/** Where the selected nodes are, measured once for any number of frames. */
export class Outlines {
  /** The eight corners of each. */
  readonly #boxes: Vector3[][] = [];
  readonly #dots: Vector3[] = [];
  /** From a camera to what it looks at, and from a sun to where it shines. */
  readonly #aims: Vector3[][] = [];

  constructor(staged: StagedScene, joints: readonly Joint[]) {
    if (joints.length > MOST_OUTLINED) {
      this.#dots = joints.map(({ world }) => new Vector3().setFromMatrixPosition(world));
      this.#boxes.push(cornersOf(new Box3().setFromPoints(this.#dots)));
      return;
    }
    for (const joint of joints) {
      const { node, world } = joint;
      const space = world.determinant() === 0 ? new Matrix4() : world;
      const box = staged.boundsOf(joint, space.clone().invert());
      if (box.isEmpty()) this.#dots.push(staged.pointOf(joint));
      else this.#boxes.push(cornersOf(box).map((corner) => corner.applyMatrix4(space)));
      if (node.type === 'camera') this.#aims.push([staged.pointOf(joint), new Vector3(...node.target)]);
      if (node.type === 'light' && node.light === 'sun')
        this.#aims.push([staged.pointOf(joint), new Vector3()]);
    }
  }

  draw(pen: Pen): void {
    const [near, far]: [Vector3[][], Vector3[][]] = [[], []];
    for (const corners of this.#boxes) {
      const at = (index: number): Vector3 => corners[index] ?? new Vector3();
      for (const { from, bit } of EDGES) {
        const eye = pen.camera.towardsEye(at(from));
        // An edge is seen when either face that meets there is turned to the eye.
        const isSeen = BITS.some(
          (other) =>
            other !== bit &&
            at(from)
              .clone()
              .sub(at(from ^ other))
              .dot(eye) >= 0,
        );
        (isSeen ? near : far).push([at(from), at(from | bit)]);
      }
    }
    pen.faintly(() => pen.lines([...far, ...this.#aims], SELECTED, 1));
    pen.lines(near, SELECTED, 2);
    pen.dots(this.#dots, SELECTED);
  }
}
