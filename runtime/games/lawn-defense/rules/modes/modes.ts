import { rowOf } from '../../../../content/catalog.ts';
import type { LawnContent } from '../content.ts';
import type { LawnState } from '../state.ts';
import { bossFight } from './boss-fight.ts';
import { bowling } from './bowling.ts';
import { iZombie } from './i-zombie.ts';
import type { Mode } from './mode.ts';
import { survival } from './survival.ts';
import { roguelike } from './roguelike.ts';

const adventure: Mode = {};

/** By a level's `mode`. `standard` is that of a level that names none. */
export const MODES: ReadonlyMap<string, Mode> = new Map([
  ['adventure', adventure],
  ['standard', adventure],
  ['survival', survival],
  ['bowling', bowling],
  ['i-zombie', iZombie],
  ['zomboss', bossFight],
  ['boss-rush', bossFight],
  ['roguelike', roguelike],
]);

/** Validation reports a level whose mode is unknown. */
export function modeOf({ levels }: LawnContent, level: string): Mode {
  return MODES.get(rowOf(levels, level).mode) ?? adventure;
}

/** The lawn that is in play. */
export function sceneOf(content: LawnContent, state: LawnState): string {
  return modeOf(content, state.level).scene?.(content, state) ?? rowOf(content.levels, state.level).scene;
}
