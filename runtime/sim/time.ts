export const TICKS_PER_SECOND = 50;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** Sums of 0.02 drift in their last bits, which must not cost a timer a whole tick. */
const TOLERANCE_SECONDS = 1e-9;

export function isDue(secondsLeft: number): boolean {
  return secondsLeft <= TOLERANCE_SECONDS;
}

/**
 * A timer one tick later. The tick on which it falls due leaves its remainder, so that adding the next interval
 * keeps the average exact; a timer that then goes unused rests at zero and banks nothing.
 */
export function countDown(secondsLeft: number): number {
  return isDue(secondsLeft) ? 0 : secondsLeft - TICK_SECONDS;
}
