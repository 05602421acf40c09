import type { Emit } from '../../../sim/game.ts';
import type { BossAttack, Nut } from '../generated/types.ts';
import type { Ground } from './lawn.ts';
import type { Area, Drop, Planted, Walker } from './state.ts';

export type Spot = Pick<Walker, 'x' | 'lane'>;
export type PlantFate = 'dug' | 'eaten' | 'crushed' | 'stolen' | 'spent';
export type Death = 'shot' | 'blast' | 'swallowed' | 'mown' | 'raked';

/** `plant` and `zombie` are types, so that a cue can match them. `effect` is the name of a scene. */
export type LawnEvent =
  | { type: 'planted'; plant: string; id: number; lane: number; column: number; ground: Ground }
  | { type: 'plant-gone'; plant: string; fate: PlantFate; planted: Planted }
  | { type: 'fired'; plant: string; id: number; attack: 'shoot' | 'lob' | 'fume' }
  | { type: 'chomped' | 'produced' | 'armed' | 'grown' | 'healed' | 'bitten'; plant: string; id: number }
  | { type: 'exploded'; plant: string; effect: string; area: Area }
  | { type: 'splashed'; plant: string; effect: string; lane: number; x: number; radius: number }
  /** Something passed between two places on the lawn. */
  | { type: 'arced' | 'leeched' | 'resonated'; effect: string | undefined; from: Spot; to: Spot }
  /** `floor` counts from 1. */
  | { type: 'floor-started' | 'floor-cleared'; floor: number; id: string }
  | { type: 'drafted'; kind: 'seed' | 'relic'; option: string }
  | { type: 'grave-busted'; lane: number; column: number }
  | {
      type: 'hit';
      plant: string;
      zombie: string;
      id: number;
      lane: number;
      x: number;
      on: 'body' | 'helmet' | 'shield' | 'guard';
      crit: boolean;
    }
  /** A straight shot ran into the roof. */
  | { type: 'hit-slope'; plant: string; lane: number; x: number }
  | {
      type:
        | 'arrived'
        | 'rose'
        | 'armour-fell'
        | 'frozen'
        | 'vaulted'
        | 'enraged'
        | 'fleeing'
        | 'escaped'
        | 'marked'
        | 'dropping';
      zombie: string;
      id: number;
    }
  | { type: 'killed'; zombie: string; death: Death; walker: Walker }
  | {
      type: 'boss-warning' | 'boss-attack' | 'boss-staggered';
      id: number;
      attack: BossAttack['type'];
      area: Area;
    }
  /** `phase` counts from 1. */
  | { type: 'boss-phase'; id: number; phase: number }
  | { type: 'ball-stopped'; element: 'ice' | 'fire'; lane: number; x: number }
  | { type: 'mower-started'; lane: number; ground: Ground }
  /** `item` is a resource, or `sun`. `suns` counts those collected since the last essence. */
  | { type: 'dropped' | 'collected'; item: string; drop: Drop; suns: number }
  | { type: 'nut-delivered' | 'bowled'; nut: string }
  /** `combo` counts the zombies that this nut has hit. */
  | { type: 'nut-hit'; onHit: Nut['onHit']; lane: number; x: number; combo: number }
  | { type: 'nut-bounced'; lane: number; x: number }
  | { type: 'brain-reached'; lane: number }
  | { type: 'brain-eaten'; lane: number; eaten: number }
  | { type: 'flag-warning'; last: boolean }
  | { type: 'wave-started'; wave: number; flag: boolean; last: boolean }
  | { type: 'flag-held'; flags: number }
  | { type: 'round-beaten'; round: number }
  | { type: 'breached'; lane: number; id: number };

export type LawnEmit = Emit<LawnEvent>;
