import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { sameValue } from '../../project/edits/field.ts';
import { Refused } from '../../project/refused.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { ancestorsOf, nodeSchema } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';

const DECIMALS = 4;
const NO_DIFFERENCE = 1e-9;
const ORDER = 'YXZ';

function vectorOf(value: unknown, fallback: number): Vector3 {
  const part = (index: number): number =>
    Array.isArray(value) && typeof value[index] === 'number' ? value[index] : fallback;
  return new Vector3(part(0), part(1), part(2));
}

function localMatrix({ position, rotation, scale }: NodeFields): Matrix4 {
  const turn = new Euler().setFromVector3(vectorOf(rotation, 0).multiplyScalar(MathUtils.DEG2RAD), ORDER);
  return new Matrix4().compose(
    vectorOf(position, 0),
    new Quaternion().setFromEuler(turn),
    vectorOf(scale, 1),
  );
}

/** From a node's own space to the scene's. Without a node, the scene's own. */
export function worldMatrix(node: OutlineNode | undefined): Matrix4 {
  const chain = node ? [node, ...ancestorsOf(node)] : [];
  return chain.reduce((matrix, { fields }) => matrix.premultiply(localMatrix(fields)), new Matrix4());
}

function onlyShifts(matrix: Matrix4): boolean {
  const { elements } = matrix.clone().setPosition(0, 0, 0);
  return new Matrix4().elements.every((part, at) => Math.abs(part - (elements[at] ?? 0)) < NO_DIFFERENCE);
}

function rounded(vector: Vector3): number[] {
  // Adding zero turns -0 into 0.
  return vector.toArray().map((part) => Number(part.toFixed(DECIMALS)) + 0);
}

/**
 * The fields to change so that a node from the space `from` stands as before under `parent`. Undefined is the
 * default. A transform cannot shear, so under a stretched parent a turned node keeps its place but not its shape.
 */
export function keepingPlace(
  scene: OpenScene,
  fields: NodeFields,
  from: Matrix4,
  parent: OutlineNode | undefined,
): NodeFields {
  const properties = nodeSchema(scene, fields.type)?.properties;
  const to = worldMatrix(parent);
  if (!properties?.position || from.equals(to)) return {};
  if (to.determinant() === 0)
    throw new Refused(`${parent?.label} is scaled to nothing, so it can carry no node.`);
  const change = to.invert().multiply(from);
  const matrix = change.clone().multiply(localMatrix(fields));
  const values = new Map([['position', new Vector3().setFromMatrixPosition(matrix)]]);
  // A flat node has no rotation to read back, and a mere shift leaves angles such as 270 as they were typed.
  if (!onlyShifts(change) && matrix.determinant() !== 0) {
    const [turn, scale] = [new Quaternion(), new Vector3()];
    matrix.decompose(new Vector3(), turn, scale);
    const angles = new Vector3().setFromEuler(new Euler().setFromQuaternion(turn.normalize(), ORDER));
    values.set('rotation', angles.multiplyScalar(MathUtils.RAD2DEG)).set('scale', scale);
  }
  return Object.fromEntries(
    [...values].flatMap(([key, vector]) => {
      const [value, fallback] = [rounded(vector), properties[key]?.default];
      if (!properties[key] || sameValue(value, fields[key] ?? fallback)) return [];
      return [[key, sameValue(value, fallback) ? undefined : value]];
    }),
  );
}
