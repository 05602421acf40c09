// Every joint of every unit is posed each frame. These do three.js's sums, less the row that only a projection needs.
import { MathUtils, Vector3 } from 'three';
import type { Box3, Matrix4 } from 'three';

/** The sixteen numbers of a matrix, by column. */
type Elements = Matrix4['elements'];

/** The rotation is in degrees, around Z, then X, then Y. */
export function composeAffine(position: Vector3, rotation: Vector3, scale: Vector3, into: Matrix4): Matrix4 {
  const { DEG2RAD } = MathUtils;
  const { x, y, z } = rotation;
  // Most joints turn around one axis at most.
  const sinX = x && Math.sin(x * DEG2RAD);
  const sinY = y && Math.sin(y * DEG2RAD);
  const sinZ = z && Math.sin(z * DEG2RAD);
  const cosX = x ? Math.cos(x * DEG2RAD) : 1;
  const cosY = y ? Math.cos(y * DEG2RAD) : 1;
  const cosZ = z ? Math.cos(z * DEG2RAD) : 1;
  const out = into.elements;
  out[0] = (cosY * cosZ + sinY * sinX * sinZ) * scale.x;
  out[1] = cosX * sinZ * scale.x;
  out[2] = (cosY * sinX * sinZ - sinY * cosZ) * scale.x;
  out[4] = (sinY * sinX * cosZ - cosY * sinZ) * scale.y;
  out[5] = cosX * cosZ * scale.y;
  out[6] = (sinY * sinZ + cosY * sinX * cosZ) * scale.y;
  out[8] = sinY * cosX * scale.z;
  out[9] = -sinX * scale.z;
  out[10] = cosY * cosX * scale.z;
  out[12] = position.x;
  out[13] = position.y;
  out[14] = position.z;
  return into;
}

function multiplyRow(
  a: Elements,
  b: Elements,
  out: Elements,
  x: 0 | 1 | 2,
  y: 4 | 5 | 6,
  z: 8 | 9 | 10,
  w: 12 | 13 | 14,
): void {
  const ax = a[x];
  const ay = a[y];
  const az = a[z];
  out[x] = ax * b[0] + ay * b[1] + az * b[2];
  out[y] = ax * b[4] + ay * b[5] + az * b[6];
  out[z] = ax * b[8] + ay * b[9] + az * b[10];
  out[w] = ax * b[12] + ay * b[13] + az * b[14] + a[w];
}

/** `into` must not be `b`. */
export function multiplyAffine(a: Matrix4, b: Matrix4, into: Matrix4): void {
  multiplyRow(a.elements, b.elements, into.elements, 0, 4, 8, 12);
  multiplyRow(a.elements, b.elements, into.elements, 1, 5, 9, 13);
  multiplyRow(a.elements, b.elements, into.elements, 2, 6, 10, 14);
}

const middle = new Vector3();
const reach = new Vector3();
const corner = new Vector3();

/** Grows a box to hold another that a matrix has moved, without visiting that one's eight corners. */
export function encloseAffine(box: Box3, matrix: Matrix4, into: Box3): void {
  const { abs } = Math;
  const m = matrix.elements;
  const { x, y, z } = reach.subVectors(box.max, box.min).multiplyScalar(0.5);
  middle.addVectors(box.min, reach).applyMatrix4(matrix);
  reach.set(
    abs(m[0]) * x + abs(m[4]) * y + abs(m[8]) * z,
    abs(m[1]) * x + abs(m[5]) * y + abs(m[9]) * z,
    abs(m[2]) * x + abs(m[6]) * y + abs(m[10]) * z,
  );
  into.min.min(corner.subVectors(middle, reach));
  into.max.max(corner.addVectors(middle, reach));
}
