// Each attack gives the seconds until the next, or undefined when nothing was in range.
import { nextFloat } from '../../../sim/random.ts';
import type { FumeBehaviour, LobBehaviour, ShootBehaviour, SwallowBehaviour } from '../generated/types.ts';
import type { Battle } from './battle.ts';
import { healthLeft, kill } from './damage.ts';
import { middleOf, STREET_X } from './field.ts';
import { strike } from './impacts.ts';
import type { PlantKit } from './kits.ts';
import { count } from './state.ts';
import type { Planted, Walker } from './state.ts';
import { firstBetween, isBetween } from './targets.ts';

function firstInRange(battle: Battle, { lane, column }: Planted, range: number): Walker | undefined {
  return firstBetween(battle, lane, middleOf(column), middleOf(column) + range);
}

/** Where a straight shot from a column ends. */
export function reachOf({ lawn, rules }: Battle, column: number, range: number): number {
  const slopeX =
    column < lawn.slopeColumns
      ? Math.min(middleOf(column) + rules.shots.slopeReach, lawn.slopeColumns)
      : STREET_X;
  return Math.min(middleOf(column) + range, slopeX);
}

function shoot(battle: Battle, plant: Planted, behaviour: ShootBehaviour): number | undefined {
  if (!firstInRange(battle, plant, behaviour.range)) return undefined;
  const { state } = battle;
  const hasExtra = behaviour.extraChance > 0 && nextFloat(state.streams.combat) < behaviour.extraChance;
  for (let index = 0; index < behaviour.count + Number(hasExtra); index++) {
    state.shots.push({
      id: state.nextId++,
      plant: plant.type,
      lane: plant.lane,
      x: middleOf(plant.column),
      endX: reachOf(battle, plant.column, behaviour.range),
      waitSeconds: index * battle.rules.shots.volleySeconds,
      pierced: [],
    });
  }
  battle.emit({ type: 'fired', plant: plant.type, id: plant.id, attack: 'shoot' });
  return behaviour.intervalSeconds;
}

function lob(battle: Battle, plant: Planted, behaviour: LobBehaviour): number | undefined {
  const target = firstInRange(battle, plant, behaviour.range);
  if (!target) return undefined;
  const { state } = battle;
  state.lobs.push({
    id: state.nextId++,
    plant: plant.type,
    lane: plant.lane,
    fromX: middleOf(plant.column),
    target: target.id,
    toX: target.x,
    flown: 0,
  });
  battle.emit({ type: 'fired', plant: plant.type, id: plant.id, attack: 'lob' });
  return behaviour.intervalSeconds;
}

function fume(battle: Battle, plant: Planted, kit: PlantKit, behaviour: FumeBehaviour): number | undefined {
  if (!firstInRange(battle, plant, behaviour.range)) return undefined;
  battle.emit({ type: 'fired', plant: plant.type, id: plant.id, attack: 'fume' });
  const x = middleOf(plant.column);
  for (const walker of battle.targets[plant.lane] ?? []) {
    if (isBetween(walker, x, x + behaviour.range))
      strike(battle, kit, walker, plant.lane, behaviour.damage, 'around');
  }
  return behaviour.intervalSeconds;
}

function swallow(
  battle: Battle,
  plant: Planted,
  kit: PlantKit,
  behaviour: SwallowBehaviour,
): number | undefined {
  plant.chewing = false;
  const target = firstInRange(battle, plant, behaviour.range);
  if (!target || target.activity === 'vault') return undefined;
  battle.emit({ type: 'chomped', plant: plant.type, id: plant.id });
  if (target.fight) {
    strike(battle, kit, target, plant.lane, behaviour.damage, 'straight');
    return behaviour.gulpSeconds;
  }
  count(battle.state, kit.damageKey, healthLeft(battle.zombie(target.type), target));
  kill(battle, target, 'swallowed');
  if (++plant.swallowed < behaviour.count) return behaviour.gulpSeconds;
  plant.swallowed = 0;
  plant.chewing = true;
  return behaviour.chewSeconds;
}

/** A plant with several attacks uses the first of these that finds a target. */
export function attack(battle: Battle, plant: Planted, kit: PlantKit): number | undefined {
  const { does } = kit;
  return (
    (does.swallow && swallow(battle, plant, kit, does.swallow)) ??
    (does.fume && fume(battle, plant, kit, does.fume)) ??
    (does.shoot && shoot(battle, plant, does.shoot)) ??
    (does.lob && lob(battle, plant, does.lob))
  );
}
