import { TICKS_PER_SECOND } from '../sim/time.ts';

/** After a stall the game goes on from where it was, and does not race to catch up. */
export const LONGEST_FRAME_SECONDS = 0.5;

/** Turns real time into whole ticks. Speed is more ticks, never longer ones, so it cannot change a result. */
export class Clock {
  paused = false;
  speed = 1;
  /** The part of a tick that is left over, which the view interpolates by. */
  alpha = 0;

  advance(realSeconds: number): number {
    if (this.paused) return 0;
    const due = this.alpha + Math.min(realSeconds, LONGEST_FRAME_SECONDS) * this.speed * TICKS_PER_SECOND;
    this.alpha = due % 1;
    return Math.floor(due);
  }
}
