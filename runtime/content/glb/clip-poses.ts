import type { GLTF } from '@gltf-transform/core';
import { sumOf } from '../../sim/sums.ts';
import { damaged, itemOf } from './glb.ts';
import type { Glb } from './glb.ts';
import type { Pose } from './rig.ts';

const POSES_PER_SECOND = 60;
/** Between the keys of one clip, so that a key at a wild time cannot hang a bake. */
const MOST_POSES = 1200;
const WIDTHS: Partial<Record<Curve['path'], number>> = { translation: 3, rotation: 4, scale: 3 };

interface Curve {
  node: number;
  path: GLTF.IAnimationChannelTarget['path'];
  interpolation: GLTF.IAnimationSampler['interpolation'];
  times: Float32Array;
  values: Float32Array;
}

function blend(...terms: [value: Float32Array, share: number][]): number[] {
  return Array.from(terms[0]?.[0] ?? [], (_, at) =>
    sumOf(terms, ([value, share]) => (value[at] ?? 0) * share),
  );
}

function slerp(from: Float32Array, to: Float32Array, share: number): number[] {
  const cosine = from.reduce((sum, part, at) => sum + part * (to[at] ?? 0), 0);
  const angle = Math.acos(Math.min(Math.abs(cosine), 1));
  const weight = (part: number): number => (angle < 1e-4 ? part : Math.sin(part * angle) / Math.sin(angle));
  return blend([from, weight(1 - share)], [to, cosine < 0 ? -weight(share) : weight(share)]);
}

function valueAt({ path, interpolation, times, values }: Curve, seconds: number): number[] {
  // A spline's key is three values: the slope in, the value, and the slope out.
  const isSpline = interpolation === 'CUBICSPLINE';
  const width = values.length / times.length / (isSpline ? 3 : 1);
  const part = (key: number, beside = 0): Float32Array => {
    const start = (isSpline ? key * 3 + 1 + beside : key) * width;
    return values.subarray(start, start + width);
  };
  const key = Math.max(
    times.findLastIndex((time) => time <= seconds),
    0,
  );
  const [start = 0, end] = [times[key], times[key + 1]];
  if (end === undefined || seconds <= start || interpolation === 'STEP') return [...part(key)];
  const t = (seconds - start) / (end - start);
  if (!isSpline)
    return path === 'rotation'
      ? slerp(part(key), part(key + 1), t)
      : blend([part(key), 1 - t], [part(key + 1), t]);
  const eased = t * t * (3 - 2 * t);
  const bend = (end - start) * t * (1 - t);
  const value = blend(
    [part(key), 1 - eased],
    [part(key, 1), bend * (1 - t)],
    [part(key + 1), eased],
    [part(key + 1, -1), -bend * t],
  );
  return path === 'rotation' ? value.map((each) => each / Math.hypot(...value)) : value;
}

/** What a clip moves. Reading it finds any damage in it. */
export function curvesOf(glb: Glb, clip: number): Curve[] {
  const { channels, samplers } = itemOf(glb.json.animations, clip, 'clip');
  return channels.flatMap(({ target: { node, path }, sampler }): Curve[] => {
    if (node === undefined) return [];
    const { input, output, interpolation } = itemOf(samplers, sampler, 'sampler');
    const [times, values] = [glb.numbers(input), glb.numbers(output)];
    if (values.length < times.length * (WIDTHS[path] ?? 1) * (interpolation === 'CUBICSPLINE' ? 3 : 1))
      throw damaged('a clip has keys without values');
    return [{ node, path, interpolation, times, values }];
  });
}

/** The poses of a clip at each of its keys, and at short steps between them. */
export function* clipPoses(glb: Glb, clip: number): Generator<Pose> {
  const curves = curvesOf(glb, clip);
  const moments = new Set(curves.flatMap(({ times }) => [...times]));
  const seconds = [...moments].reduce((latest, time) => Math.max(latest, time), 0);
  const steps = Math.min(Math.ceil(seconds * POSES_PER_SECOND), MOST_POSES);
  for (let step = 1; step < steps; step++) moments.add(Math.fround((seconds * step) / steps));
  for (const moment of moments) {
    const pose = new Map<number, Record<string, number[]>>();
    for (const curve of curves)
      pose.set(curve.node, { ...pose.get(curve.node), [curve.path]: valueAt(curve, moment) });
    yield pose;
  }
}
