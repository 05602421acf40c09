// Motion as formulas of time, for the games' views.
import { MathUtils } from 'three';

export const TURN = 2 * Math.PI;

/** From 0 up to 1, and always the same for the same whole numbers, so that no frame need remember it. */
export function chance(first: number, second = 0, third = 0): number {
  return MathUtils.seededRandom(first * 7919 + second * 104_729 + third * 1_299_709);
}

/** As `chance`, from -1 up to 1. */
export function eitherWay(first: number, second = 0, third = 0): number {
  return 2 * chance(first, second, third) - 1;
}

/** How far along a stretch of time an age is, held between 0 and 1. */
export function shareOf(age: number, seconds: number): number {
  return MathUtils.clamp(age / seconds, 0, 1);
}

/** Starts fast and comes to rest. */
export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** The height of a throw: 0 at both ends, and 1 half way. */
export function arc(share: number): number {
  return 4 * share * (1 - share);
}

/** A swing that dies away. It is 0 before it begins and after it ends. */
export function wobble(
  { amount, seconds, swings }: { amount: number; seconds: number; swings: number },
  age: number,
): number {
  const share = shareOf(age, seconds);
  return amount * Math.sin(share * swings * Math.PI) * (1 - share) ** 2;
}

/** How much of the way to its goal something covers, the same however the time is cut into frames. */
export function catchUp(elapsedSeconds: number, halfLifeSeconds: number): number {
  return halfLifeSeconds > 0 ? 1 - 0.5 ** (elapsedSeconds / halfLifeSeconds) : 1;
}
