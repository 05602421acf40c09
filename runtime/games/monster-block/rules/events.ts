import type { Emit } from '../../../sim/game.ts';

export type Blow = 'claw' | 'stomp' | 'car';

/** `building` and `car` are indexes into the layout. */
export type MonsterEvent =
  | { type: 'claw'; hit: boolean }
  | { type: 'hit'; building: number; points: number; by: Blow }
  | { type: 'collapse'; building: number; points: number; combo: number; multiplier: number }
  | { type: 'stomp'; x: number; z: number; radius: number }
  | { type: 'grab' | 'throw'; car: number }
  /** A thrown car has landed. `points` is its bonus, or 0 when it damaged nothing. */
  | { type: 'blast'; car: number; x: number; z: number; radius: number; points: number }
  /** A footfall. */
  | { type: 'step' }
  | { type: 'stomp-ready' }
  /** The multiplier has risen. */
  | { type: 'multiplier'; multiplier: number }
  /** `combo` is what it had reached. */
  | { type: 'combo-lost'; combo: number }
  | { type: 'countdown'; secondsLeft: number }
  | { type: 'end'; cleared: boolean; bonus: number };

export type MonsterEmit = Emit<MonsterEvent>;
