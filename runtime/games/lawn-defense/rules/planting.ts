import type { Refusal } from '../../../sim/game.ts';
import { isDue } from '../../../sim/time.ts';
import type { Battle } from './battle.ts';
import { rechargeSecondsLeft } from './cards.ts';
import type { PlantFate } from './events.ts';
import { holds } from './field.ts';
import { refuse } from './refusals.ts';
import { count } from './state.ts';
import type { Area, Planted } from './state.ts';

/** Why the ground will not take a plant, whatever the sun and the card. */
export function groundRefusal(
  battle: Battle,
  type: string,
  lane: number,
  column: number,
): Refusal | undefined {
  const ground = battle.lawn.ground[lane]?.[column];
  if (!ground) return refuse('off-lawn');
  const needs = battle.plant(type).ground;
  const under = battle.plantAt(lane, column);
  if (under) {
    const isCarried = battle.plant(under.type).does.carry && !battle.plant(type).does.carry;
    return isCarried && needs === 'soil' ? undefined : refuse('occupied');
  }
  const hasGrave = battle.state.graves.some((grave) => grave.lane === lane && grave.column === column);
  if (needs === 'grave') return hasGrave ? undefined : refuse('only-grave');
  if (hasGrave) return refuse('grave');
  if (needs !== 'soil') return needs === ground ? undefined : refuse(`only-${needs}`);
  return ground === 'grass' ? undefined : refuse(ground === 'water' ? 'needs-pad' : 'needs-pot');
}

/** Why a card cannot be played just now, wherever that is. */
export function cardRefusal(battle: Battle, type: string): Refusal | undefined {
  const card = battle.state.cards.find(({ plant }) => plant === type);
  if (!card) return refuse('no-card');
  if (!isDue(rechargeSecondsLeft(battle, card))) return refuse('recharging');
  return battle.state.sun < battle.plant(type).cost ? refuse('needs-sun') : undefined;
}

export function addPlant(battle: Battle, type: string, lane: number, column: number): Planted {
  const { state } = battle;
  const plant: Planted = {
    id: state.nextId++,
    type,
    lane,
    column,
    damage: 0,
    plantedAt: state.tick,
    attackSeconds: 0,
    sunSeconds: battle.plant(type).does.produce?.firstSeconds ?? 0,
    swallowed: 0,
    chewing: false,
  };
  state.plants = [...state.plants, plant];
  return plant;
}

export function playCard(battle: Battle, type: string, lane: number, column: number): Refusal | undefined {
  const refusal = cardRefusal(battle, type) ?? groundRefusal(battle, type, lane, column);
  if (refusal) return refusal;
  const { state } = battle;
  state.sun -= battle.plant(type).cost;
  for (const card of state.cards) if (card.plant === type) card.usedAt = state.tick;
  count(state, 'planted');
  count(state, `picks.${type}`);
  const { id } = addPlant(battle, type, lane, column);
  const ground = battle.lawn.ground[lane]?.[column] ?? 'grass';
  battle.emit({ type: 'planted', plant: type, id, lane, column, ground });
  return undefined;
}

export function removePlant(battle: Battle, planted: Planted, fate: PlantFate): void {
  const { state } = battle;
  state.plants = state.plants.filter((other) => other !== planted);
  if (fate !== 'dug' && fate !== 'spent') count(state, 'plantsLost');
  battle.emit({ type: 'plant-gone', plant: planted.type, fate, planted });
  if (fate === 'eaten') battle.mode.onPlantEaten?.(battle, planted);
}

export function crushPlants(battle: Battle, area: Area): void {
  for (const plant of battle.state.plants) if (holds(area, plant)) removePlant(battle, plant, 'crushed');
}

export function dig(battle: Battle, lane: number, column: number): Refusal | undefined {
  const plant = battle.plantAt(lane, column);
  if (!plant) return refuse('nothing-to-dig');
  removePlant(battle, plant, 'dug');
  return undefined;
}
