import type { Battle } from '../../rules/battle.ts';
import type { ModeInterface } from './mode-interface.ts';

/** By a level's `mode`. */
const INTERFACES = new Map<string, ModeInterface>([
  // The campaign's interface is the one that the others change.
  ['adventure', {}],
]);

export function interfaceOf({ level }: Battle): ModeInterface {
  return INTERFACES.get(level.mode) ?? {};
}
