import { pick } from '../../../sim/random.ts';
import { isDue } from '../../../sim/time.ts';
import type { RaidBehaviour } from '../generated/types.ts';
import type { Battle } from './battle.ts';
import { begin } from './damage.ts';
import { COLUMNS, middleOf } from './field.ts';
import { removePlant } from './planting.ts';
import type { Planted, Walker } from './state.ts';

/** It prefers a plant that is worth having and has room behind it for others to shoot from. */
export function markPlant(battle: Battle, walker: Walker): void {
  const { state } = battle;
  const isMarked = ({ lane, column }: Planted): boolean =>
    state.zombies.some((other) => other.lane === lane && other.x === middleOf(column));
  const free = state.plants.filter(
    (plant) => battle.plantAt(plant.lane, plant.column) === plant && !isMarked(plant),
  );
  const prizes = free.filter(({ type, column }) => column > 0 && !battle.plant(type).does.carry);
  const prize = pick(state.streams.zombies, prizes.length > 0 ? prizes : free);
  walker.lane = prize?.lane ?? walker.lane;
  walker.x = middleOf(prize?.column ?? Math.floor(COLUMNS / 2));
  begin(walker, 'mark');
  battle.emit({ type: 'marked', zombie: walker.type, id: walker.id });
}

export function escape(battle: Battle, walker: Walker): void {
  walker.activity = 'gone';
  battle.emit({ type: 'escaped', zombie: walker.type, id: walker.id });
}

export function raid(battle: Battle, walker: Walker, behaviour: RaidBehaviour): void {
  const isOver = (seconds: number): boolean => isDue(seconds - walker.activitySeconds);
  if (walker.activity === 'mark' && isOver(behaviour.markSeconds)) {
    begin(walker, 'drop');
    battle.emit({ type: 'dropping', zombie: walker.type, id: walker.id });
  } else if (walker.activity === 'drop' && isOver(behaviour.dropSeconds)) begin(walker, 'hang');
  else if (walker.activity === 'hang' && isOver(behaviour.hangSeconds)) {
    const prize = battle.plantAt(walker.lane, Math.floor(walker.x));
    if (prize) removePlant(battle, prize, 'stolen');
    walker.haul = prize?.type ?? null;
    walker.trickDone = prize !== undefined;
    begin(walker, 'lift');
  } else if (walker.activity === 'lift' && isOver(behaviour.liftSeconds)) escape(battle, walker);
}
