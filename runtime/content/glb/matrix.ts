/** Sixteen numbers, column by column, as glTF and three have them. */
export type Matrix = ArrayLike<number>;

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export interface Transform {
  translation?: readonly number[];
  /** A quaternion. */
  rotation?: readonly number[];
  scale?: readonly number[];
}

export function multiply(a: Matrix, b: Matrix): Matrix {
  const product = new Float64Array(16);
  for (let at = 0; at < 16; at++) {
    const row = at % 4;
    let sum = 0;
    for (let step = 0; step < 4; step++) sum += (a[step * 4 + row] ?? 0) * (b[at - row + step] ?? 0);
    product[at] = sum;
  }
  return product;
}

export function compose({ translation = [], rotation = [], scale = [] }: Transform): Matrix {
  const [right = 0, up = 0, ahead = 0] = translation;
  const [x = 0, y = 0, z = 0, w = 1] = rotation;
  const [width = 1, height = 1, depth = 1] = scale;
  const column = (size: number, ...parts: number[]): number[] => [...parts.map((part) => part * size), 0];
  return [
    ...column(width, 1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
    ...column(height, 2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
    ...column(depth, 2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    ...[right, up, ahead].concat(1),
  ];
}
