import type { Climb } from './climb.ts';
import type { SurvivalState } from './survival.ts';

/** A mode's own data, told apart by `type`. A mode that needs none leaves `state.mode` out. */
export type ModeState = SurvivalState | Climb;
