// Turns a clip's motion into as few keys as reproduce it.
import { Vector3 } from 'three';
import type { Bone } from './figure.ts';
import { offsetOf, type Clip } from './poses.ts';
import { rotationOf, vector } from './solids.ts';

export interface Key {
  seconds: number;
  value: number[];
}

export interface Track {
  bone: string;
  path: 'translation' | 'rotation' | 'scale';
  keys: Key[];
}

const SAMPLES_PER_SECOND = 50;
const TOLERANCE = 0.004;

/** Where a bone rests, seen from its parent. */
export function restingPlace(bone: Bone, bones: Bone[]): Vector3 {
  const parent = bones.find(({ name }) => name === bone.parent);
  return vector(bone.at).sub(parent ? vector(parent.at) : new Vector3());
}

function gap(first: number[], second: number[]): number {
  return Math.max(...first.map((part, index) => Math.abs(part - (second[index] ?? 0))));
}

/** Keeps the ends and, as Douglas and Peucker do, whichever key a straight line would miss most. */
function thin(keys: Key[]): Key[] {
  const [first, last] = [keys[0], keys.at(-1)];
  if (!first || !last) return keys;
  const misses = keys.map(({ seconds, value }) => {
    const share = (seconds - first.seconds) / (last.seconds - first.seconds);
    return gap(
      value,
      first.value.map((part, index) => part + ((last.value[index] ?? 0) - part) * share),
    );
  });
  const worst = Math.max(...misses);
  if (worst < TOLERANCE) return [first, last];
  const split = misses.findIndex((miss) => miss > worst - 1e-9);
  return [...thin(keys.slice(0, split + 1)), ...thin(keys.slice(split)).slice(1)];
}

/** A track for whatever the clip moves. All else stays at rest. */
export function tracksOf(clip: Clip, bones: Bone[]): Track[] {
  const steps = Math.round(clip.seconds * SAMPLES_PER_SECOND);
  const poses = Array.from({ length: steps + 1 }, (_, step) => clip.motion(step / steps));
  return bones.flatMap((bone) => {
    const rest = restingPlace(bone, bones);
    const transforms = [{}, ...poses].map((pose) => {
      const offset = offsetOf(pose, bone.name);
      const { forward = 0, up = 0, out = 0, stretch = 0, shut = 0 } = offset;
      const girth = 1 / Math.sqrt(1 + stretch);
      return {
        translation: vector([forward, up, out]).add(rest).toArray(),
        rotation: rotationOf(offset).toArray(),
        scale: [girth, (1 + stretch) * (1 - shut), girth],
      };
    });
    return (['translation', 'rotation', 'scale'] as const).flatMap((path) => {
      const [resting = [], ...values] = transforms.map((transform): number[] => transform[path]);
      if (values.every((value) => gap(value, resting) < TOLERANCE)) return [];
      const keys = values.map((value, step) => ({ seconds: (clip.seconds * step) / steps, value }));
      return [{ bone: bone.name, path, keys: thin(keys) }];
    });
  });
}
