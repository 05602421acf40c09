import type { Stream } from '../../../sim/random.ts';
import type { ModeState } from './modes/mode-state.ts';

/** Health is counted as damage taken throughout, so that an edit to health reaches those on the lawn. */
export interface Planted {
  id: number;
  type: string;
  lane: number;
  column: number;
  damage: number;
  plantedAt: number;
  /** Until it can attack or swallow again. */
  attackSeconds: number;
  sunSeconds: number;
  /** Zombies swallowed since it last chewed. */
  swallowed: number;
  chewing: boolean;
}

export type Activity =
  | 'walk'
  | 'eat'
  | 'rise'
  | 'vault'
  | 'gape'
  | 'flee'
  /** The four steps of a raid. */
  | 'mark'
  | 'drop'
  | 'hang'
  | 'lift'
  /** A boss at rest, and signalling its next attack. */
  | 'stand'
  | 'warn'
  /** Dead or fled. It leaves the list at the end of the tick. */
  | 'gone';

/** A block of cells, with both ends included. */
export interface Area {
  firstLane: number;
  lastLane: number;
  firstColumn: number;
  lastColumn: number;
}

export interface Fight {
  /** From 0. */
  phase: number;
  /** How many attacks of this phase are over. */
  turn: number;
  /** Where the signalled attack will land. */
  target: Area | null;
  /** Damage taken since the warning began, before the guard. */
  stagger: number;
  blastDamage: number;
  stoopSeconds: number;
}

export interface Walker {
  id: number;
  type: string;
  lane: number;
  /** In cells from the house. */
  x: number;
  /** The wave that brought it, from 1, or 0 for one that a boss called. */
  wave: number;
  /** Its own gait, as a factor near 1. */
  gait: number;
  ageSeconds: number;
  damage: number;
  armourDamage: number;
  activity: Activity;
  /** Of its own time, which a chill slows, since the activity began. */
  activitySeconds: number;
  biteSeconds: number;
  /** Its vault is spent, its rage has begun, or it has stolen a plant. */
  trickDone: boolean;
  /** The type of the plant that it is carrying off. */
  haul: string | null;
  chillSeconds: number;
  chillFactor: number;
  frozenSeconds: number;
  burnSeconds: number;
  burnPerSecond: number;
  /** The type of the plant that set it alight. */
  burnedBy: string;
  /** How much the ground under it slows it on this tick. */
  mire: number;
  fight: Fight | null;
}

/** A shot needs nothing more of its plant than the type, as the plant may be gone when it lands. */
export interface Shot {
  id: number;
  plant: string;
  lane: number;
  x: number;
  endX: number;
  /** The later shots of a volley wait unseen. */
  waitSeconds: number;
  /** The zombies that it has passed through. */
  pierced: number[];
}

export interface Lob {
  id: number;
  plant: string;
  lane: number;
  fromX: number;
  target: number;
  /** Where the target was last seen. */
  toX: number;
  /** From 0 to 1. */
  flown: number;
}

export interface Lava {
  id: number;
  plant: string;
  area: Area;
  secondsLeft: number;
}

export interface Ball {
  id: number;
  element: 'ice' | 'fire';
  scene: string;
  lane: number;
  x: number;
  speed: number;
}

export interface Mower {
  lane: number;
  x: number;
  status: 'parked' | 'running' | 'spent';
}

export interface Rake {
  /** The id of the zombie that it was laid for. It kills whichever treads on it first. */
  zombie: number;
  lane: number;
  x: number;
  laidAt: number;
  sprungAt: number | null;
}

export interface Grave {
  lane: number;
  column: number;
  zombie: string | null;
}

/** Sun or loot, lying where it lands. The view gives it its fall or its bounce. */
export interface Drop {
  id: number;
  /** A resource, or null for sun. */
  item: string | null;
  count: number;
  x: number;
  y: number;
  /** Where it sprang from, or null if it fell from the sky. */
  from: { x: number; y: number } | null;
  droppedAt: number;
}

export interface Card {
  plant: string;
  /** The tick on which it was last used, or null if it is charged whatever the time. */
  usedAt: number | null;
}

export interface Arrival {
  zombie: string;
  lane: number;
  wave: number;
  dueAt: number;
}

export interface LawnState {
  level: string;
  seed: string;
  upgrades: Record<string, number>;
  unlocked: string[];
  phase: 'battle' | 'won' | 'lost';
  tick: number;
  sun: number;
  score: number;
  cards: Card[];
  /** Replaced whenever one comes or goes, which lets the grid be cached by identity. */
  plants: readonly Planted[];
  zombies: Walker[];
  shots: Shot[];
  lobs: Lob[];
  lava: Lava[];
  balls: Ball[];
  mowers: Mower[];
  /** Absent until one is laid. */
  rakes?: Rake[];
  graves: Grave[];
  drops: Drop[];
  /** How many waves have begun. */
  wave: number;
  waveSeconds: number;
  nextWaveSeconds: number;
  /** What the last wave came with, armour included. */
  waveHealth: number;
  /** The next wave is a flag, and has been announced. */
  warned: boolean;
  arrivals: Arrival[];
  /** How many zombies each lane has been sent, so that none is left alone for long. */
  laneLoads: number[];
  skySeconds: number;
  /** Counts that become the outcome's metrics, such as `kills`, `loot.coins` and `damage.peashooter`. */
  tally: Record<string, number>;
  streams: { sky: Stream; combat: Stream; loot: Stream; zombies: Stream };
  nextId: number;
  mode?: ModeState;
}

export function count(state: LawnState, key: string, amount = 1): void {
  state.tally[key] = (state.tally[key] ?? 0) + amount;
}
