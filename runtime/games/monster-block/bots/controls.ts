import type { Bot } from '../../../sim/game.ts';
import type { Command } from '../generated/types.ts';
import type { MonsterContent } from '../rules/content.ts';
import type { MonsterState } from '../rules/state.ts';

export type MonsterBot = Bot<MonsterContent, MonsterState, Command>;
