import type { Game } from '../../sim/game.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { casual } from './bots/casual.ts';
import { expert } from './bots/expert.ts';
import { idle } from './bots/idle.ts';
import { checks } from './checks.ts';
import { columns } from './columns.ts';
import { economy } from './economy.ts';
import { schemas } from './generated/schemas.js';
import type { Command } from './generated/types.ts';
import { describeMap, mapFigures } from './map-picture.ts';
import { loadContent } from './rules/content.ts';
import type { HexContent } from './rules/content.ts';
import type { HexEvent } from './rules/events.ts';
import { generate } from './rules/island.ts';
import { rules } from './rules/rules.ts';
import type { HexState } from './rules/state.ts';
import { stringIds } from './string-ids.ts';

const LONGEST_RUN_HOURS = 10;

export const game: Game<HexContent, HexState, Command, HexEvent> = {
  id: 'hex-defense',
  rulesVersion: 2,
  schemas,
  strings: stringIds,
  tickLimit: LONGEST_RUN_HOURS * 3600 * TICKS_PER_SECOND,
  load: loadContent,
  checks,
  generate,
  rules,
  bots: { idle, casual, expert },
  handicappedBots: {
    'expert-no-maze': (stream) => expert(stream, { maze: false }),
    'expert-no-crafting': (stream) => expert(stream, { crafting: false }),
    'expert-no-ore': (stream) => expert(stream, { ore: false }),
  },
  // A wave that has just been started counts, so a reload cannot take back the last keep.
  bookmark: (_, { phase, waveTicks, wave, score, health }) =>
    phase === 'build' || phase === 'select' || (phase === 'wave' && waveTicks === 0)
      ? { wave, score, health }
      : undefined,
  leadIn: {
    bot: 'expert',
    // The bot's first move of a round is to switch back on what it had switched off to save ore.
    hasReached: (_, { wave: current, plan }, wave) =>
      current > wave || (current === wave && !plan.towers.some(({ off }) => off)),
    shield: { type: 'god-mode' },
    supply: { type: 'debug-refill' },
  },
  columns,
  economy,
  describeMap,
  mapFigures,
};
