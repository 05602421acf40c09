import { length } from '../../../sim/portable-math.ts';
import type { Battle } from './battle.ts';
import { COLUMNS } from './field.ts';

/** Fog hides a cell from players and bots. Plants see through it. */
export function isFogged(battle: Battle, lane: number, column: number): boolean {
  const { fogColumns } = battle.lawn;
  if (fogColumns === 0 || column < COLUMNS - fogColumns) return false;
  return !battle.awake.some(({ plant, kit }) => {
    const { light } = kit.does;
    return light && length(plant.lane - lane, plant.column - column) <= light.radius;
  });
}
