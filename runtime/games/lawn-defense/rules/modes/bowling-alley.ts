// Ways to the state and the content of Wall-nut Bowling.
import type { BowlingDocument, Nut } from '../../generated/types.ts';
import type { LawnContent } from '../content.ts';
import type { LawnState } from '../state.ts';
import type { Alley } from './bowling-state.ts';

export function alleyOf({ state }: { state: LawnState }): Alley {
  if (state.mode?.type !== 'bowling') throw new Error('This run is not Wall-nut Bowling.');
  return state.mode;
}

export function bowlingRules({ catalog }: LawnContent): BowlingDocument {
  return catalog.document(catalog.nameOf('nut'), 'lawn-defense/bowling');
}

export function nutsOf({ catalog }: LawnContent): ReadonlyMap<string, Nut> {
  return catalog.rows('nut', 'lawn-defense/bowling');
}
