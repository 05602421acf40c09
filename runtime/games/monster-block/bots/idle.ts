import type { MonsterBot } from './controls.ts';

/** Stands still until the time is up. */
export function idle(): MonsterBot {
  return { act() {} };
}
