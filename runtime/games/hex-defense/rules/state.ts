import type { DamageType } from '../generated/types.ts';
import type { Cell } from './grid.ts';

export type Phase = 'build' | 'select' | 'wave' | 'won' | 'lost';

/** A tower, a draft or a wall. Its hex is its identity. */
export interface PlacedTower {
  cell: Cell;
  type: string;
  level: number;
  /** Which of this round's drafts it is, from 1. It is 0 for a wall and for a tower that has been kept. */
  draft: number;
  off: boolean;
  cooldownSeconds: number;
  /** Where a sweeping beam points, in radians from east towards south. */
  sweepAngle: number;
}

/** A link that the player made in line mode, and the one that it took the place of. */
export interface PinnedLink {
  anchor: Cell;
  to: Cell;
  from: Cell;
}

/**
 * What the player arranges, and so what undo restores. Each change replaces the plan and its lists,
 * which lets the route and the energy net be cached by identity. Only a tower's timers change in place.
 */
export interface Plan {
  towers: readonly PlacedTower[];
  pins: readonly PinnedLink[];
  draftsPlaced: number;
  keepsUsed: number;
  /** The type of every tower that has been kept or crafted in this run. */
  picks: readonly string[];
}

export interface Slow {
  factor: number;
  secondsLeft: number;
}

export interface Dose {
  /** An index into the ledger. */
  source: number;
  /** The type of the tower that gave it. Of one kind's doses, the `stacks` strongest work. */
  kind: string;
  stacks: number;
  damagePerSecond: number;
  damageType: DamageType;
  secondsLeft: number;
}

export interface Walker {
  id: number;
  type: string;
  /** Health is counted as damage taken, so that an edit to an enemy's health reaches those on the field. */
  damageTaken: number;
  healthScale: number;
  /** Steps along the route. */
  distance: number;
  /** The index of the waypoint that it is heading for. */
  leg: number;
  x: number;
  y: number;
  slows: Slow[];
  doses: Dose[];
}

export interface Shot {
  id: number;
  /** An index into the ledger. The shot needs nothing more of its tower, which may be gone when it lands. */
  source: number;
  /** Signal decay and the poor-ore bonus, as they were when it was fired. */
  strength: number;
  target: number;
  x: number;
  y: number;
  /** Where the target was last seen. */
  targetX: number;
  targetY: number;
}

/** Who has dealt how much this wave. The channels' entry has an empty type. */
export interface LedgerEntry {
  cell: Cell;
  type: string;
  level: number;
  damage: number;
}

export interface HexState {
  level: string;
  /** Each roll has a stream of its own, named after its wave and draft, so undo cannot change one. */
  seed: string;
  phase: Phase;
  /** The wave that is being prepared or fought, from 1. */
  wave: number;
  health: number;
  experience: number;
  score: number;
  /** What is left in each of the layout's veins. */
  ore: number[];
  plan: Plan;
  undo: { phase: Phase; plan: Plan }[];
  waveTicks: number;
  /** How many of each of the wave's groups have come. */
  spawned: number[];
  /** Furthest along the route first. */
  enemies: Walker[];
  shots: Shot[];
  /** It lasts until the next wave starts, so the build phase can show it. */
  ledger: LedgerEntry[];
  /** What each type of tower dealt in the waves before the ledger's. */
  pastDamage: Readonly<Record<string, number>>;
  nextId: number;
  totals: { kills: number; leaks: number; crafts: number; oreSpent: number };
  /** The last listed wave has been beaten. */
  beaten: boolean;
  godMode: boolean;
  /** A run that used a debug command sets no record. */
  usedDebug: boolean;
}
