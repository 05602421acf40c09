import type { Game } from '../../sim/game.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { casual } from './bots/casual.ts';
import { expert } from './bots/expert.ts';
import { idle } from './bots/idle.ts';
import { inEveryMode } from './bots/modes/bots.ts';
import { career } from './career/career.ts';
import { chanceBonuses } from './chance-bonuses.ts';
import { checks } from './checks.ts';
import { columns } from './columns.ts';
import { economy } from './economy.ts';
import { schemas } from './generated/schemas.js';
import type { Command } from './generated/types.ts';
import { describeMap, mapFigures } from './map-picture.ts';
import { loadContent } from './rules/content.ts';
import type { LawnContent } from './rules/content.ts';
import type { LawnEvent } from './rules/events.ts';
import { generate } from './rules/graveyard.ts';
import { bookmark, rules } from './rules/rules.ts';
import type { LawnState } from './rules/state.ts';
import { isWaveAtHand } from './rules/waves.ts';
import { stringIds } from './string-ids.ts';

const LONGEST_RUN_HOURS = 1;

export const game: Game<LawnContent, LawnState, Command, LawnEvent> = {
  id: 'lawn-defense',
  rulesVersion: 1,
  schemas,
  strings: stringIds,
  tickLimit: LONGEST_RUN_HOURS * 3600 * TICKS_PER_SECOND,
  load: loadContent,
  checks,
  generate,
  rules,
  career,
  bookmark,
  leadIn: { bot: 'expert', hasReached: isWaveAtHand },
  columns,
  chanceBonuses,
  economy,
  describeMap,
  mapFigures,
  bots: {
    idle: inEveryMode('idle', idle),
    casual: inEveryMode('casual', casual),
    expert: inEveryMode('expert', expert),
  },
};
