import type { Pose } from './collision.ts';
import type { Blow } from './events.ts';
import type { Point } from './geometry.ts';

/** What a "seconds since" holds before the first time. */
export const LONG_AGO = 1000;

export interface Monster extends Pose {
  /** One tick earlier. Headings are not wrapped, so a view may interpolate straight between the two. */
  before: Pose;
  /** The direction that it was told to walk in, at most 1 long. */
  move: Point;
  /** How fast it really moved in the last tick, in units a second. */
  speed: number;
  /** The whole distance that it has covered. */
  walked: number;
}

export interface Claw {
  held: boolean;
  /** A press that has not had its swipe yet. */
  pressed: boolean;
  cooldownSeconds: number;
  secondsSince: number;
}

export interface Stomp {
  /** 0 when it is ready. */
  cooldownSeconds: number;
  secondsSince: number;
}

export interface BuildingState {
  /** 0 once it has fallen. */
  health: number;
  /** Since the last blow that damaged it: for a fallen building, since it fell. */
  secondsSinceHit: number;
}

/** `lift` and `progress` run from 0 to 1. A parked car is where the layout has it. */
export type CarState =
  | { state: 'parked' }
  | { state: 'held'; lift: number }
  | { state: 'flying'; from: Point; to: Point; progress: number }
  | { state: 'wrecked'; at: Point };

/** Buildings and cars go by their index in the layout. */
export interface MonsterState {
  level: string;
  seed: string;
  character: string;
  phase: 'playing' | 'cleared' | 'time-up';
  ticks: number;
  secondsLeft: number;
  monster: Monster;
  claw: Claw;
  stomp: Stomp;
  buildings: BuildingState[];
  cars: CarState[];
  /** The building ahead that a claw or a throw goes for. With a car in hand it may be far off. */
  marked: number | undefined;
  /** Whether a swipe would hit the marked building. */
  markedInReach: boolean;
  /** The car that a grab would take. There is none while one is held. */
  carInReach: number | undefined;
  heldCar: number | undefined;
  score: number;
  combo: number;
  comboSecondsLeft: number;
  bestCombo: number;
  destroyed: number;
  /** For each kind of blow, how many were dealt, hit or miss, and the health that they took. */
  blows: Record<Blow, { count: number; damage: number }>;
}

export function isStanding(state: MonsterState, building: number): boolean {
  return (state.buildings[building]?.health ?? 0) > 0;
}
