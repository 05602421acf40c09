import { Color, Vector3 } from 'three';
import type { Key, Track } from '../content/generated/types.ts';

export type Property = Track['property'];

/** Every value is three numbers: a colour is linear red, green and blue, and `visible` is 1 or 0 in x. */
export interface Curve {
  property: Property;
  keys: readonly { time: number; value: Vector3; ease: Key['ease'] }[];
}

/** From the share of the time between two keys to the share of the way. */
const EASINGS: Record<NonNullable<Key['ease']>, (share: number) => number> = {
  in: (share) => share * share,
  out: (share) => share * (2 - share),
  'in-out': (share) => share * share * (3 - 2 * share),
  hold: () => 0,
};

const scratch = new Color();

export function colorValue(color: string, into = new Vector3()): Vector3 {
  return into.setFromColor(scratch.set(color));
}

function valueOf({ value }: Key): Vector3 {
  if (typeof value === 'string') return colorValue(value);
  return typeof value === 'boolean' ? new Vector3(Number(value)) : new Vector3(...value);
}

export function compileCurve({ property, keys }: Track): Curve {
  return { property, keys: keys.map((key) => ({ time: key.time, value: valueOf(key), ease: key.ease })) };
}

/** Holds the first key before it and the last after it. `visible` steps; everything else follows its key's easing. */
export function sampleCurve({ property, keys }: Curve, time: number, into: Vector3): Vector3 {
  let index = 0;
  while (index + 1 < keys.length && (keys[index + 1]?.time ?? 0) <= time) index++;
  const key = keys[index];
  const next = keys[index + 1];
  if (!key) return into;
  if (!next || time <= key.time || property === 'visible') return into.copy(key.value);
  const share = (time - key.time) / (next.time - key.time);
  return into.lerpVectors(key.value, next.value, key.ease ? EASINGS[key.ease](share) : share);
}

/** Where in a clip a time falls. A loop also runs backwards from zero. */
export function clipTime(clip: { loop: boolean; seconds: number }, time: number): number {
  return clip.loop && clip.seconds > 0 ? time - Math.floor(time / clip.seconds) * clip.seconds : time;
}
