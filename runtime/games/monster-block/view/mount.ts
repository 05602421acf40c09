import { Quaternion, Vector3 } from 'three';
import type { Camera, Vector3Like } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import type { Placement } from '../../../scene/placement.ts';

export const UP = new Vector3(0, 1, 0);
const ORIGIN = new Vector3();
/** How much of the way to the eye a sign is moved. */
const SIGN_PULL = 0.6;

const axis = new Vector3();
const turn = new Quaternion();

/** A space that several scenes stand in and move with, such as a storey and its windows. */
export class Mount {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  readonly scale = new Vector3(1, 1, 1);

  stand(at: Vector3Like, yaw: number): this {
    this.position.copy(at);
    this.rotation.setFromAxisAngle(UP, yaw);
    this.scale.setScalar(1);
    return this;
  }

  /** Tips its top towards a level direction of the world. */
  lean(direction: Vector3Like, radians: number): this {
    this.rotation.premultiply(turn.setFromAxisAngle(axis.crossVectors(UP, direction), radians));
    return this;
  }

  twist(radians: number): this {
    this.rotation.multiply(turn.setFromAxisAngle(UP, radians));
    return this;
  }

  /** A scene at a spot of this space, turned about its upright. */
  place(layer: Layer, scene: string, id: string, spot: Vector3Like = ORIGIN, yaw = 0): Placement {
    const placement = layer.place(scene, id);
    placement.position.copy(spot).multiply(this.scale).applyQuaternion(this.rotation).add(this.position);
    placement.scale.copy(this.scale);
    return placement.orient(turn.setFromAxisAngle(UP, yaw).premultiply(this.rotation));
  }
}

/** Turns it to the screen and brings it before the city. It shrinks as it nears, so it looks the same size. */
export function asSign(placement: Placement, eye: Camera): Placement {
  placement.position.lerp(eye.position, SIGN_PULL);
  placement.scale.multiplyScalar(1 - SIGN_PULL);
  return placement.orient(eye.quaternion);
}
