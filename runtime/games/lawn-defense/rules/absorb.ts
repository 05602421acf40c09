import { ContentFault } from '../../../content/problem.ts';
import type { Refusal } from '../../../sim/game.ts';
import type { LawnContent } from './content.ts';
import { lawnOf } from './lawn.ts';
import type { LawnState } from './state.ts';

/** What the run was laid out from. The biome, the fog and the slope may change under it. */
function groundPlan(content: LawnContent, state: LawnState): string | undefined {
  try {
    const { ground, graves, plants } = lawnOf(content, state);
    return JSON.stringify([
      ground,
      graves.map(({ lane, column, zombie }) => [lane, column, zombie]),
      plants.map(({ lane, column, plant }) => [lane, column, plant]),
    ]);
  } catch (error) {
    if (error instanceof ContentFault) return undefined;
    throw error;
  }
}

export function absorb(before: LawnContent, after: LawnContent, state: LawnState): Refusal | undefined {
  if (groundPlan(before, state) !== groundPlan(after, state)) return { reason: 'refusal.map-changed' };
  const plants = [
    ...[...state.cards, ...state.shots, ...state.lobs, ...state.lava].map(({ plant }) => plant),
    ...state.plants.map(({ type }) => type),
    ...state.zombies.flatMap(({ haul, burnedBy }) => [haul ?? [], burnedBy || []].flat()),
  ];
  const zombies = [...state.zombies.map(({ type }) => type), ...state.arrivals.map(({ zombie }) => zombie)];
  const gone =
    plants.find((id) => !after.plants.has(id)) ??
    zombies.find((id) => !after.zombies.has(id)) ??
    state.drops.find(({ item }) => item !== null && !after.resources.has(item))?.item ??
    state.balls.find(({ scene }) => !after.catalog.find(scene))?.scene;
  return gone ? { reason: 'refusal.unit-deleted', values: { id: gone } } : undefined;
}
