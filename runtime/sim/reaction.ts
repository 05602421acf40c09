import { nextBetween } from './random.ts';
import type { Stream } from './random.ts';
import { TICKS_PER_SECOND } from './time.ts';

/** How long a person takes over something, which a bot waits out. */
export interface Reaction {
  leastSeconds: number;
  mostSeconds: number;
}

export function reactionTicks(stream: Stream, { leastSeconds, mostSeconds }: Reaction): number {
  return Math.round(nextBetween(stream, leastSeconds, mostSeconds) * TICKS_PER_SECOND);
}
