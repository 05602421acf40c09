// What a plant does just by standing where it stands.
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { ResonateBehaviour, TaintBehaviour } from '../generated/types.ts';
import type { Awake, Battle } from './battle.ts';
import { hurt } from './damage.ts';
import { COLUMNS, middleOf } from './field.ts';
import type { Planted } from './state.ts';

/** A plant's poison runs from its own cell up to this column, and stops at the next plant that has its own. */
export function taintEnd(battle: Battle, plant: Planted, { cells }: TaintBehaviour): number {
  const { lane, column } = plant;
  if (battle.plantAt(lane, column) !== plant) return column;
  const end = Math.min(COLUMNS, column + cells + 1);
  for (let next = column + 1; next < end; next++) {
    const other = battle.plantAt(lane, next);
    const kit = other && battle.plant(other.type);
    if (kit?.does.taint && !battle.isAsleep(kit)) return next;
  }
  return end;
}

export function poison(battle: Battle, { plant, kit }: Awake, taint: TaintBehaviour): void {
  const end = taintEnd(battle, plant, taint);
  for (const walker of battle.targets[plant.lane] ?? []) {
    if (!walker.fight && walker.x >= plant.column && walker.x < end)
      hurt(battle, walker, taint.damagePerSecond * TICK_SECONDS, 'within', kit);
  }
}

/** Gives the sun that the neighbours add. */
export function resonance(
  battle: Battle,
  { lane, column }: Planted,
  { bonus, effect }: ResonateBehaviour,
): number {
  const neighbours = battle.awake.filter(
    ({ plant, kit }) =>
      kit.does.produce && Math.abs(plant.lane - lane) + Math.abs(plant.column - column) === 1,
  );
  const to = { x: middleOf(column), lane };
  for (const { plant } of neighbours)
    battle.emit({ type: 'resonated', effect, from: { x: middleOf(plant.column), lane: plant.lane }, to });
  return neighbours.length * bonus;
}
