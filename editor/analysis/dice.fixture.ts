// A game of one throw, whose odds are known exactly. A test puts it in place of the registry's games.
import {
  document,
  indexDocuments,
  smallContent,
  table,
} from '../../runtime/content/small-content.fixture.ts';
import { rollLoot } from '../../runtime/sim/loot.ts';
import { createStream } from '../../runtime/sim/random.ts';
import { sumOf } from '../../runtime/sim/sums.ts';

const count = (tables, id, seed) => sumOf(rollLoot(tables, id, createStream(seed, id)), (drop) => drop.count);

export const game = {
  id: 'dice',
  rulesVersion: 1,
  schemas: {},
  strings: [],
  tickLimit: 10,
  checks: [],
  load: (catalog) => catalog.rows('loot', 'loot'),
  bots: { idle: () => ({ act() {} }) },
  rules: {
    start(tables, { seed }) {
      if (seed === '13') throw new Error('Unlucky.');
      return { seed, hits: count(tables, 'win', seed), score: count(tables, 'points', seed) };
    },
    tick() {},
    outcome: (_, { seed, hits, score }) =>
      seed === '99999'
        ? undefined
        : { result: hits > 0 ? 'won' : 'lost', score, metrics: hits > 0 ? { 'loot.gold': hits } : {} },
  },
};

export const registry = { loadGame: async (id) => (id === game.id ? game : undefined) };

/** Half of all runs are won. The score is that of twenty coins. */
export const { checkSmall: checkDice, smallCatalog: diceCatalog } = smallContent(game, () => ({
  ...indexDocuments(game, { item: ['materials'], material: ['materials'], rules: [] }),
  levels: table('levels', [{ id: 'table', name: 'name', scene: 'scenes/felt' }]),
  'scenes/felt': document('scene', { nodes: [{ id: 'cup', type: 'group', position: [1, 2, 3] }] }),
  materials: table('materials', [{ id: 'gold', color: '#ffcc00' }]),
  recipes: table('recipes', []),
  loot: table('loot', [
    { id: 'win', entries: [{ item: 'gold', chance: 0.5 }] },
    { id: 'points', rolls: 20, entries: [{ item: 'gold', weight: 3 }, { weight: 3 }] },
  ]),
}));

/** From 100, clear of the seed that throws. */
export const seeds = (length, first = 100) => Array.from({ length }, (_, index) => String(first + index));
