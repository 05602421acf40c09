import { sha256 } from '@noble/hashes/sha2.js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { sumOf } from './sums.ts';

/** A random generator as plain data, so that it can live in a run's state. Drawing changes it in place. */
export interface Stream {
  words: readonly number[];
}

/**
 * A stream for one purpose, such as `createStream(seed, 'map')`. Streams with different names are unrelated,
 * so drawing more from one never changes another.
 */
export function createStream(seed: string, ...name: (string | number)[]): Stream {
  const digest = new DataView(sha256(new TextEncoder().encode(JSON.stringify([seed, ...name]))).buffer);
  return { words: [0, 4, 8, 12].map((offset) => digest.getInt32(offset)) };
}

/** From 0 up to, but not including, 1. */
export function nextFloat(stream: Stream): number {
  const generator = xoroshiro128plusFromState(stream.words);
  const value = uniformFloat64(generator);
  stream.words = generator.getState();
  return value;
}

export function nextBetween(stream: Stream, least: number, most: number): number {
  return least + nextFloat(stream) * (most - least);
}

/** Both ends included. Every draw takes the same from the stream, so changing a range shifts no later luck. */
export function nextInt(stream: Stream, least: number, most: number): number {
  return least + Math.floor(nextFloat(stream) * (most - least + 1));
}

export function pick<T>(stream: Stream, items: readonly T[]): T | undefined {
  return items[nextInt(stream, 0, items.length - 1)];
}

export function pickWeighted<T extends { weight: number }>(
  stream: Stream,
  items: readonly T[],
): T | undefined {
  const target = nextFloat(stream) * sumOf(items, (item) => item.weight);
  let reached = 0;
  return items.find((item) => target < (reached += item.weight));
}

export function shuffled<T>(stream: Stream, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, rank: nextFloat(stream) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
