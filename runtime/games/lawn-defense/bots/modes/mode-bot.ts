import type { Stream } from '../../../../sim/random.ts';
import type { LawnBot } from '../gardener.ts';

export type Skill = 'idle' | 'casual' | 'expert';

/** Makes a mode's bot. `usual` makes the campaign's bot of that skill, to hand the battle to. */
export type ModeBot = (skill: Skill, stream: Stream, usual: () => LawnBot) => LawnBot;
