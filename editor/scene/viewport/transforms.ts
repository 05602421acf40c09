// What a motion of the gizmo makes of the nodes' own position, rotation and scale.
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { childOf } from '../../../runtime/content/pointer.ts';
import { memberTag } from '../../../runtime/content/schema.ts';
import type { Joint } from '../../../runtime/scene/joint.ts';
import type { Model } from '../../../runtime/scene/model.ts';
import type { OpenScene } from '../open-scene.ts';
import { nodeSchemas, outlineOf } from '../outline.ts';
import { AXES } from './axes.ts';
import { isWithin } from './selecting.ts';

export const TRANSFORM_FIELDS = ['position', 'rotation', 'scale'] as const;
export type TransformField = (typeof TRANSFORM_FIELDS)[number];
type Triple = [number, number, number];
export type Fields = Partial<Record<TransformField, Triple>>;
/** By resolved id. */
export type Changes = ReadonlyMap<string, Fields>;

/** Along the gizmo's own axes. */
export type Motion =
  | { type: 'move'; by: Vector3 }
  | { type: 'rotate'; axis: Readonly<Vector3>; degrees: number }
  | { type: 'scale'; by: Vector3 };

export const FIELD_OF = { move: 'position', rotate: 'rotation', scale: 'scale' } as const;

/** A point and three axes, in the world. */
export interface Frame {
  origin: Vector3;
  turn: Quaternion;
}

/** A node as it stood when a drag began. */
export interface Subject extends Record<TransformField, Vector3> {
  id: string;
  offered: readonly TransformField[];
  frame: Frame;
  /** From the world to its parent's space. */
  toParent: Matrix4;
}

const DECIMALS = { position: 3, rotation: 1, scale: 3 };
/** The schemas' bound on a vector's parts. */
const MOST = 100_000;
const UNMOVED = 1e-6;

/** Tells which of a node's fields an edit can write. */
function offersOf(scene: OpenScene): (joint: Joint) => TransformField[] {
  const byType = new Map(
    nodeSchemas(scene).map((schema) => [
      memberTag(schema),
      TRANSFORM_FIELDS.filter((field) => schema.properties?.[field]),
    ]),
  );
  const outline = outlineOf(scene);
  return ({ node }) => {
    const { kind, type = '' } = outline.find(node.id) ?? {};
    if (kind === 'instanced') return TRANSFORM_FIELDS.filter((field) => childOf(node, field));
    return (kind === 'own' && byType.get(type)) || [];
  };
}

function quaternionOf({ x, y, z }: Vector3): Quaternion {
  const { DEG2RAD } = MathUtils;
  return new Quaternion().setFromEuler(new Euler(x * DEG2RAD, y * DEG2RAD, z * DEG2RAD, 'YXZ'));
}

function subjectOf(joint: Joint, offered: readonly TransformField[]): Subject {
  // Rotations are chained, since a stretched, mirrored or flattened matrix does not give its own back.
  const turn = new Quaternion();
  for (let above: Joint | undefined = joint; above; above = above.parent)
    turn.premultiply(quaternionOf(above.posed('rotation')));
  return {
    id: joint.node.id,
    offered,
    position: joint.posed('position').clone(),
    rotation: joint.posed('rotation').clone(),
    scale: joint.posed('scale').clone(),
    frame: { origin: new Vector3().setFromMatrixPosition(joint.world), turn },
    toParent: joint.parent?.world.clone().invert() ?? new Matrix4(),
  };
}

/** The selected nodes that the gizmo may change. One that another of them carries just goes along. */
export function subjectsOf(scene: OpenScene, model: Model): Subject[] {
  const { selected, locked } = scene.viewing;
  const offeredBy = offersOf(scene);
  const free = selected.flatMap((id) => {
    const joint = model.joint(id);
    const offered = joint?.shown && !isWithin(joint, locked) ? offeredBy(joint) : [];
    return joint && offered.length > 0 ? [{ joint, offered }] : [];
  });
  const ids = new Set(free.map(({ joint }) => joint.node.id));
  return free
    .filter(({ joint }) => !isWithin(joint.parent, ids) && joint.parent?.world.determinant() !== 0)
    .map(({ joint, offered }) => subjectOf(joint, offered));
}

/** Of all the angles that make one rotation, those nearest to `near`, so that 170° goes on to 190°. */
function anglesOf(turn: Quaternion, near: Vector3): Vector3 {
  const { x, y, z } = new Vector3()
    .setFromEuler(new Euler().setFromQuaternion(turn, 'YXZ'))
    .multiplyScalar(MathUtils.RAD2DEG);
  const unwound = (angles: Vector3): Vector3 =>
    angles.add(near.clone().sub(angles).divideScalar(360).round().multiplyScalar(360));
  const [plain, flipped] = [unwound(new Vector3(x, y, z)), unwound(new Vector3(180 - x, y + 180, z + 180))];
  return flipped.distanceTo(near) < plain.distanceTo(near) ? flipped : plain;
}

function moved(
  subject: Subject,
  motion: Motion,
  { origin, turn }: Frame,
  nearAngles: Vector3,
): Partial<Record<TransformField, Vector3>> {
  const { frame, toParent } = subject;
  const back = turn.clone().invert();
  const offset = frame.origin.clone().sub(origin).applyQuaternion(back);
  const positionAt = (to: Vector3): Vector3 => to.applyQuaternion(turn).add(origin).applyMatrix4(toParent);
  if (motion.type === 'move') return { position: positionAt(offset.add(motion.by)) };
  if (motion.type === 'scale') {
    // A node cannot be sheared, so each of its axes stretches as the gizmo's do that it lies along.
    const factors = AXES.map(({ direction }) => {
      const along = direction.clone().applyQuaternion(frame.turn).applyQuaternion(back);
      return along.multiply(along).dot(motion.by);
    });
    return {
      position: positionAt(offset.multiply(motion.by)),
      scale: new Vector3(...factors).multiply(subject.scale),
    };
  }
  const radians = MathUtils.degToRad(motion.degrees);
  const own = quaternionOf(subject.rotation);
  const axis = motion.axis.clone().applyQuaternion(turn);
  const isMirrored = toParent.determinant() < 0;
  if (isMirrored) axis.transformDirection(toParent).negate();
  else axis.applyQuaternion(frame.turn.clone().invert()).applyQuaternion(own);
  return {
    position: positionAt(offset.applyAxisAngle(motion.axis, radians)),
    rotation: anglesOf(own.premultiply(new Quaternion().setFromAxisAngle(axis, radians)), nearAngles),
  };
}

/** A part that has not moved keeps every digit that was typed for it. */
function rounded(field: TransformField, value: Vector3, before: Vector3): Triple {
  const part = (now: number, was: number): number => {
    if (Math.abs(now - was) < UNMOVED) return was;
    const near = Number(MathUtils.clamp(now, -MOST, MOST).toFixed(DECIMALS[field])) + 0;
    // Nothing could be scaled back up from zero.
    return field === 'scale' && near === 0 ? was : near;
  };
  return [part(value.x, before.x), part(value.y, before.y), part(value.z, before.z)];
}

/** The fields that differ. With no `shared` frame each node has its own. `latest` is the drag's last answer. */
export function changesFor(
  subjects: readonly Subject[],
  motion: Motion,
  shared: Frame | undefined,
  latest?: Changes,
): Changes {
  const changes = new Map<string, Fields>();
  for (const subject of subjects) {
    const angles = latest?.get(subject.id)?.rotation;
    const values = moved(
      subject,
      motion,
      shared ?? subject.frame,
      angles ? new Vector3(...angles) : subject.rotation,
    );
    const fields: Fields = {};
    for (const field of subject.offered) {
      const value = values[field] && rounded(field, values[field], subject[field]);
      if (value?.some((part, index) => part !== subject[field].getComponent(index))) fields[field] = value;
    }
    if (Object.keys(fields).length > 0) changes.set(subject.id, fields);
  }
  return changes;
}
