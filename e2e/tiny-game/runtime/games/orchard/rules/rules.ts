import { rowOf } from '../../../content/catalog.ts';
import type { Rules } from '../../../sim/game.ts';
import { rollLoot } from '../../../sim/loot.ts';
import { createStream } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Command, Tree } from '../generated/types.ts';
import type { Content } from './content.ts';

export interface State {
  tick: number;
  lastTick: number;
  score: number;
  /** By the id of a tree. */
  shakenAt: Record<string, number>;
  loot: Stream;
}

export function ripeness(state: State, tree: Tree): number {
  return Math.min(1, ((state.tick - (state.shakenAt[tree.id] ?? 0)) * TICK_SECONDS) / tree.ripenSeconds);
}

export const rules: Rules<Content, State, Command, never> = {
  start: (_content, { seed, options }) => ({
    tick: 0,
    lastTick: Number(options.seconds) * TICKS_PER_SECOND,
    score: 0,
    shakenAt: {},
    loot: createStream(seed, 'loot'),
  }),
  apply({ trees, fruits, harvests }, state, { shake }) {
    const tree = trees.get(shake);
    if (!tree || ripeness(state, tree) < 1) return { reason: 'unripe' };
    state.shakenAt[tree.id] = state.tick;
    for (const { item, count } of rollLoot(harvests, tree.harvest, state.loot))
      state.score += rowOf(fruits, item).points * count;
    return undefined;
  },
  tick(_content, state) {
    state.tick++;
  },
  outcome: (_content, { tick, lastTick, score }) =>
    tick < lastTick ? undefined : { result: score > 0 ? 'won' : 'lost', score, metrics: {} },
  // Nothing in the state depends on a row that an edit could take away.
  absorb: () => undefined,
};
