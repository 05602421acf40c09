import { rowOf } from '../../content/catalog.ts';
import type { Game } from '../../sim/game.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { schemas } from './generated/schemas.js';
import type { Command } from './generated/types.ts';
import { describeMap } from './map-picture.ts';
import { load } from './rules/content.ts';
import type { Content } from './rules/content.ts';
import { ripeness, rules } from './rules/rules.ts';
import type { State } from './rules/rules.ts';

export const game: Game<Content, State, Command, never> = {
  id: 'orchard',
  rulesVersion: 1,
  schemas,
  strings: ['unripe', 'score'],
  tickLimit: 1000 * TICKS_PER_SECOND,
  load,
  checks: [],
  rules,
  bots: {
    idle: () => ({ act() {} }),
    casual: () => ({
      act({ trees }, state, send) {
        for (const tree of trees.values()) if (ripeness(state, tree) === 1) send({ shake: tree.id });
      },
    }),
  },
  describeMap,
  columns: [
    {
      schema: 'orchard/trees',
      title: 'Harvests a minute',
      value: ({ trees }, id) => 60 / rowOf(trees, id).ripenSeconds,
    },
  ],
};
