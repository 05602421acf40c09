import type { Stream } from '../../../../sim/random.ts';

export interface WaitingNut {
  id: number;
  /** Its row in the table of nuts. */
  nut: string;
}

export interface RollingNut extends WaitingNut {
  x: number;
  /** Across the lanes, in cells. */
  y: number;
  /** 0 until it first glances off; then -1 towards lane 0, or 1 away from it. */
  veer: number;
  /** The zombies that it has hit. Their number is its combo. */
  struck: number[];
  /** It hits nothing more in the lane that it glanced off, until an edge sends it back. */
  lastLane: number | null;
}

export interface Alley {
  type: 'bowling';
  belt: WaitingNut[];
  /** Until the next nut. */
  beltSeconds: number;
  rolling: RollingNut[];
  stream: Stream;
}
