import { Vector3 } from 'three';

export interface Axis {
  name: 'x' | 'y' | 'z';
  direction: Readonly<Vector3>;
  color: string;
}

export const AXES: readonly [Axis, Axis, Axis] = [
  { name: 'x', direction: new Vector3(1, 0, 0), color: '#f5566c' },
  { name: 'y', direction: new Vector3(0, 1, 0), color: '#84cc34' },
  { name: 'z', direction: new Vector3(0, 0, 1), color: '#4a9bf7' },
];
