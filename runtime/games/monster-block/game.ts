import type { Game } from '../../sim/game.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { casual } from './bots/casual.ts';
import { expert } from './bots/expert.ts';
import { idle } from './bots/idle.ts';
import { checkCharacters } from './characters/checks.ts';
import { footprintBaker } from './characters/footprint-baker.ts';
import { checks } from './checks.ts';
import { columns } from './columns.ts';
import { schemas } from './generated/schemas.js';
import type { Command } from './generated/types.ts';
import { describeMap, mapFigures } from './map-picture.ts';
import { generate } from './rules/city.ts';
import { loadContent } from './rules/content.ts';
import type { MonsterContent } from './rules/content.ts';
import type { MonsterEvent } from './rules/events.ts';
import { ignoresSeed } from './rules/layout.ts';
import { rules } from './rules/rules.ts';
import type { MonsterState } from './rules/state.ts';
import { stringIds } from './string-ids.ts';

/** The longest round that the schema allows. */
const LONGEST_ROUND_SECONDS = 3600;

export const game: Game<MonsterContent, MonsterState, Command, MonsterEvent> = {
  id: 'monster-block',
  rulesVersion: 1,
  schemas,
  strings: stringIds,
  tickLimit: LONGEST_ROUND_SECONDS * TICKS_PER_SECOND,
  load: loadContent,
  checks: [checkCharacters, ...checks],
  bakers: [footprintBaker],
  generate,
  rules,
  bots: { idle, casual, expert },
  columns,
  ignoresSeed,
  describeMap,
  mapFigures,
};
