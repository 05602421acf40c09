import type { Bot } from '../../../sim/game.ts';
import type { Command } from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';
import type { LawnState } from '../rules/state.ts';

/** Leaves it all to the mowers. */
export const idle = (): Bot<LawnContent, LawnState, Command> => ({ act() {} });
