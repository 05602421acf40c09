import { createStream, nextBetween } from '../../../sim/random.ts';
import type { Tree } from '../generated/types.ts';

/** Each tree has a stream of its own, so adding one moves no other. */
export function spotOf(seed: string, { id, x, scatter }: Tree): { x: number; z: number } {
  const stream = createStream(seed, 'spot', id);
  return { x: x + nextBetween(stream, -scatter, scatter), z: nextBetween(stream, -scatter, scatter) };
}
