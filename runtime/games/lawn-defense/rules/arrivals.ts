// How a zombie comes onto the lawn.
import { nextBetween, pickWeighted } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { Zombie } from '../generated/types.ts';
import type { Battle } from './battle.ts';
import { STREET_X } from './field.ts';
import { isWaterLane } from './lawn.ts';
import type { Lawn } from './lawn.ts';
import { markPlant } from './raids.ts';
import { count } from './state.ts';
import type { Walker } from './state.ts';

export function lanesFor(lawn: Lawn, { lanes }: Zombie): number[] {
  return [...lawn.ground.keys()].filter(
    (lane) => lanes === 'any' || (lanes === 'water') === isWaterLane(lawn, lane),
  );
}

/** Favours the lanes that have had the fewest. Undefined if the lawn has none for this zombie. */
export function chooseLane(battle: Battle, type: string, stream: Stream): number | undefined {
  const lanes = lanesFor(battle.lawn, battle.zombie(type)).map((lane) => ({
    lane,
    load: battle.state.laneLoads[lane] ?? 0,
  }));
  const least = Math.min(...lanes.map(({ load }) => load));
  const weighted = lanes.map(({ lane, load }) => ({
    lane,
    weight: 1 / (1 + battle.rules.zombies.evenLanes * (load - least) * (load - least)),
  }));
  return pickWeighted(stream, weighted)?.lane;
}

export function addZombie(battle: Battle, type: string, lane: number, wave: number): Walker {
  const { state, rules } = battle;
  const { raid, boss } = battle.zombie(type).does;
  const { paceSpread } = rules.zombies;
  const walker: Walker = {
    id: state.nextId++,
    type,
    lane,
    x: STREET_X,
    wave,
    gait: nextBetween(state.streams.zombies, 1 - paceSpread, 1 + paceSpread),
    ageSeconds: 0,
    damage: 0,
    armourDamage: 0,
    activity: 'walk',
    activitySeconds: 0,
    biteSeconds: 0,
    trickDone: false,
    haul: null,
    chillSeconds: 0,
    chillFactor: 1,
    frozenSeconds: 0,
    burnSeconds: 0,
    burnPerSecond: 0,
    burnedBy: '',
    mire: 1,
    fight: null,
  };
  if (boss) {
    walker.x = boss.standsAt;
    walker.lane = Math.floor(battle.laneCount / 2);
    walker.activity = 'stand';
    walker.fight = { phase: 0, turn: 0, target: null, stagger: 0, blastDamage: 0, stoopSeconds: 0 };
  }
  state.zombies.push(walker);
  count(state, `met.${type}`);
  battle.emit({ type: 'arrived', zombie: type, id: walker.id });
  if (raid && !boss) markPlant(battle, walker);
  return walker;
}
