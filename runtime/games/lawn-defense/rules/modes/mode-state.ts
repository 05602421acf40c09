import type { Climb } from './climb.ts';
import type { Alley } from './bowling-state.ts';
import type { SurvivalState } from './survival.ts';

interface Brains {
  type: 'i-zombie';
  /** The share that is left of each lane's. */
  brains: number[];
}

/** A mode's own data, told apart by `type`. A mode that needs none leaves `state.mode` out. */
export type ModeState = Alley | Brains | SurvivalState | Climb;
