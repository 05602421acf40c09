import type { Emit } from '../../../sim/game.ts';
import type { Cell } from './grid.ts';

export interface Point {
  x: number;
  y: number;
}

/** `effect` is the name of a scene. */
export type HexEvent =
  | { type: 'placed'; cell: Cell }
  /** A draft was kept, merged or downgraded, and so gained `levels`. `consumed` have become walls. */
  | { type: 'kept'; cell: Cell; consumed: Cell[]; levels: number }
  | { type: 'crafted'; cell: Cell; consumed: Cell[] }
  | { type: 'wave-started'; wave: number; boss: boolean }
  | { type: 'wave-ended'; wave: number }
  /** `path` runs along the links from the miner on the vein that paid to the tower. */
  | { type: 'fired'; cell: Cell; tower: string; aim: Point; path: readonly Cell[] }
  | { type: 'vein-dry'; vein: number }
  /** An instant shot from the tower on `cell`, or without one a fork from an impact. */
  | { type: 'beam'; effect: string; cell?: Cell; from: Point; to: Point }
  /** A pulse around a tower, or a burst around an impact. */
  | { type: 'area'; effect: string; at: Point; radius: number }
  | { type: 'hit'; enemy: number; at: Point }
  /** An enemy stepped onto a live channel. */
  | { type: 'discharge'; enemy: number; cell: Cell }
  | { type: 'checkpoint'; enemy: number; cell: Cell; next: Cell }
  /** `distance` is how far along the route it got. */
  | { type: 'killed'; enemy: number; enemyType: string; at: Point; distance: number }
  | { type: 'leaked'; enemy: number; damage: number }
  | { type: 'level-up'; level: number };

export type HexEmit = Emit<HexEvent>;
