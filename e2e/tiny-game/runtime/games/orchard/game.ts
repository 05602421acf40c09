import { rowOf } from '../../content/catalog.ts';
import type { Catalog } from '../../content/catalog.ts';
import type { Game } from '../../sim/game.ts';
import { rollLoot } from '../../sim/loot.ts';
import { createStream } from '../../sim/random.ts';
import type { Stream } from '../../sim/random.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/time.ts';
import { schemas } from './generated/schemas.js';
import type { Command, Tree } from './generated/types.ts';

function load(catalog: Catalog) {
  return {
    trees: catalog.rows('tree', 'orchard/trees'),
    fruits: catalog.rows('item', 'orchard/fruits'),
    harvests: catalog.rows('loot', 'loot'),
  };
}

export type Content = ReturnType<typeof load>;

export interface State {
  tick: number;
  lastTick: number;
  score: number;
  shakenAt: Record<string, number>;
  loot: Stream;
}

export function ripeness(state: State, tree: Tree): number {
  return Math.min(1, ((state.tick - (state.shakenAt[tree.id] ?? 0)) * TICK_SECONDS) / tree.ripenSeconds);
}

export const game: Game<Content, State, Command, never> = {
  id: 'orchard',
  rulesVersion: 1,
  schemas,
  strings: ['unripe'],
  tickLimit: 1000 * TICKS_PER_SECOND,
  load,
  checks: [],
  rules: {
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
    absorb: () => undefined,
  },
  bots: {
    idle: () => ({ act() {} }),
    eager: () => ({ act: ({ trees }, _state, send) => trees.forEach(({ id }) => send({ shake: id })) }),
  },
  columns: [
    {
      schema: 'orchard/trees',
      title: 'Harvests a minute',
      value: ({ trees }, id) => 60 / rowOf(trees, id).ripenSeconds,
    },
  ],
};
