import { countDown, isDue, TICK_SECONDS } from '../../../sim/time.ts';
import type { BustBehaviour, ProduceBehaviour } from '../generated/types.ts';
import { attack } from './attacks.ts';
import { poison, resonance } from './auras.ts';
import type { Awake, Battle } from './battle.ts';
import { detonate } from './blasts.ts';
import { dropSun } from './drops.ts';
import { areaAround, holds, middleOf } from './field.ts';
import { removePlant } from './planting.ts';
import type { Planted } from './state.ts';

function hasStood(battle: Battle, plant: Planted, seconds: number): boolean {
  return isDue(seconds - battle.secondsSince(plant.plantedAt));
}

function announceAt(battle: Battle, plant: Planted, seconds: number, type: 'armed' | 'grown'): void {
  if (hasStood(battle, plant, seconds) && !hasStood(battle, plant, seconds + TICK_SECONDS))
    battle.emit({ type, plant: plant.type, id: plant.id });
}

function dropSunAt(battle: Battle, { lane, column }: Planted, sun: number): void {
  dropSun(battle, sun, { x: middleOf(column), y: middleOf(lane) });
}

function makeSun(battle: Battle, { plant, kit, pace }: Awake, produce: ProduceBehaviour): void {
  const { grow, heal, resonate } = kit.does;
  if (grow) announceAt(battle, plant, grow.seconds, 'grown');
  if (!isDue((plant.sunSeconds = countDown(plant.sunSeconds)))) return;
  plant.sunSeconds += produce.intervalSeconds / pace;
  battle.emit({ type: 'produced', plant: plant.type, id: plant.id });
  const grown = grow && hasStood(battle, plant, grow.seconds) ? grow.extraSun : 0;
  dropSunAt(battle, plant, produce.sun + grown + (resonate ? resonance(battle, plant, resonate) : 0));
  if (!heal) return;
  const area = areaAround(plant.lane, plant.column, heal.radius);
  for (const other of battle.state.plants) {
    if (other.damage === 0 || !holds(area, other)) continue;
    other.damage = Math.max(0, other.damage - heal.amount);
    battle.emit({ type: 'healed', plant: other.type, id: other.id });
  }
}

function bustGrave(battle: Battle, plant: Planted, { sun }: BustBehaviour): void {
  const { state } = battle;
  const { lane, column } = plant;
  state.graves = state.graves.filter((grave) => grave.lane !== lane || grave.column !== column);
  removePlant(battle, plant, 'spent');
  battle.emit({ type: 'grave-busted', lane, column });
  if (sun > 0) dropSunAt(battle, plant, sun);
}

function act(battle: Battle, awake: Awake): void {
  const { plant, kit, pace } = awake;
  const { produce, regrow, explode, bust, taint } = kit.does;
  if (taint) poison(battle, awake, taint);
  if (produce && !battle.mode.playsZombies) makeSun(battle, awake, produce);
  if (regrow) plant.damage = Math.max(0, plant.damage - regrow.healthPerSecond * TICK_SECONDS);
  if (explode && hasStood(battle, plant, explode.armSeconds)) {
    if (detonate(battle, plant, kit, explode)) return;
    announceAt(battle, plant, explode.armSeconds, 'armed');
  }
  if (bust && hasStood(battle, plant, bust.seconds)) return bustGrave(battle, plant, bust);
  if (!isDue((plant.attackSeconds = countDown(plant.attackSeconds)))) return;
  if (battle.targets[plant.lane]?.length === 0 && !plant.chewing) return;
  const interval = attack(battle, plant, kit);
  if (interval !== undefined) plant.attackSeconds += interval / pace;
}

export function tickPlants(battle: Battle): void {
  for (const awake of battle.awake) act(battle, awake);
}
