import type { Battle } from '../../rules/battle.ts';
import { bossFight } from './boss-fight.ts';
import { bowling } from './bowling.ts';
import { iZombie } from './i-zombie.ts';
import type { ModeInterface } from './mode-interface.ts';
import { survival } from './survival.ts';
import { roguelike } from './roguelike.ts';

/** By a level's `mode`. */
const INTERFACES = new Map<string, ModeInterface>([
  ['survival', survival],
  ['bowling', bowling],
  ['i-zombie', iZombie],
  ['zomboss', bossFight],
  ['boss-rush', bossFight],
  ['roguelike', roguelike],
]);

export function interfaceOf({ level }: Battle): ModeInterface {
  return INTERFACES.get(level.mode) ?? {};
}
