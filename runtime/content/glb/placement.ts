import type { GroupNode } from '../generated/types.ts';
import { compose, IDENTITY, multiply } from './matrix.ts';
import type { Matrix } from './matrix.ts';
import type { Bounds } from './rig.ts';

export type NodeTransform = Pick<GroupNode, 'position' | 'rotation' | 'scale'>;

function turnAbout(axis: number, degrees: number): Matrix {
  const half = (degrees * Math.PI) / 360;
  return compose({ rotation: [0, 0, 0, Math.cos(half)].with(axis, Math.sin(half)) });
}

/** Scales a model to a height, centres it, and stands it on the ground. */
function fit({ min, max }: Bounds, height: number): Matrix {
  const scale = height / (max[1] - min[1] || 1);
  const pivot = [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2];
  return compose({ translation: pivot.map((part) => -part * scale), scale: [scale, scale, scale] });
}

/** Where a scene draws a model file: through the nodes from its root down to the model node, with that node's height. */
export function placementOf(
  chain: readonly NodeTransform[],
  height: number | undefined,
  bounds: Bounds,
): Matrix {
  const steps = chain.flatMap(({ position, rotation: [x, y, z], scale }) => [
    compose({ translation: position }),
    turnAbout(1, y),
    turnAbout(0, x),
    turnAbout(2, z),
    compose({ scale }),
  ]);
  return [...steps, height === undefined ? IDENTITY : fit(bounds, height)].reduce(multiply);
}
