// Poses are offsets from rest, so they add up: a run, plus a blink, plus a swinging tail.
import { MathUtils } from 'three';

const CHANNELS = ['pitch', 'yaw', 'roll', 'forward', 'up', 'out', 'stretch', 'shut'] as const;

/**
 * A bone's turn in degrees and its move. `stretch` makes it taller and thinner, or squashes it when negative;
 * `shut` flattens an eye. A bone on the left mirrors all this, so `out` is away from the body on both sides.
 */
export type Offset = Partial<Record<(typeof CHANNELS)[number], number>>;

/** Offsets by bone. `arm` stands for both `armR` and `armL`. */
export type Pose = Record<string, Offset>;

/** The pose at a share of a clip, from 0 to 1. */
export type Motion = (phase: number) => Pose;

export interface Clip {
  name: string;
  seconds: number;
  motion: Motion;
}

function mix(...terms: [pose: Pose, share: number][]): Pose {
  const mixed: Pose = {};
  for (const [pose, share] of terms) {
    for (const [bone, offset] of Object.entries(pose)) {
      const total = (mixed[bone] ??= {});
      for (const channel of CHANNELS) total[channel] = (total[channel] ?? 0) + (offset[channel] ?? 0) * share;
    }
  }
  return mixed;
}

export function together(...motions: (Motion | Pose)[]): Motion {
  return (phase) =>
    mix(
      ...motions.map((motion): [Pose, number] => [typeof motion === 'function' ? motion(phase) : motion, 1]),
    );
}

export function offsetOf(pose: Pose, bone: string): Offset {
  const side = /[RL]$/.exec(bone)?.[0];
  const both = side ? pose[bone.slice(0, -1)] : undefined;
  const offset = mix([{ bone: pose[bone] ?? {} }, 1], [{ bone: both ?? {} }, 1]).bone ?? {};
  const { yaw = 0, roll = 0, out = 0 } = offset;
  return side === 'L' ? { ...offset, yaw: -yaw, roll: -roll, out: -out } : offset;
}

/** Puts some bones of the right side in a pose, whatever the motion would do with them. */
export function keeping(kept: Pose, motion: Motion): Motion {
  return (phase) => {
    const pose = motion(phase);
    const undone = Object.fromEntries(Object.keys(kept).map((bone) => [bone, offsetOf(pose, bone)]));
    return mix([pose, 1], [undone, -1], [kept, 1]);
  };
}

/** Eases from each key pose to the next, and holds the first and the last. */
export function keyed(...keys: [phase: number, pose: Pose][]): Motion {
  return (phase) => {
    const from = keys.findLast(([at]) => at <= phase) ?? keys[0];
    const to = keys.find(([at]) => at > phase) ?? from;
    if (!from || !to || from === to) return from?.[1] ?? {};
    const share = MathUtils.smoothstep(phase, from[0], to[0]);
    return mix([from[1], 1 - share], [to[1], share]);
  };
}

/** A sine with one period in each whole phase. */
export function wave(phase: number): number {
  return Math.sin(2 * Math.PI * phase);
}

/** Swings to a pose and to its opposite, `times` in a clip, and `lag` of a swing late. */
export function sway(pose: Pose, times = 1, lag = 0): Motion {
  return (phase) => mix([pose, wave(phase * times - lag)]);
}

/** A wobble that starts at a phase and has died away by the end of the clip: the follow-through of a blow. */
export function quiver(pose: Pose, start: number, times: number): Motion {
  return (phase) => {
    const share = Math.max(phase - start, 0) / (1 - start);
    return mix([pose, wave(share * times) * (1 - share)]);
  };
}
