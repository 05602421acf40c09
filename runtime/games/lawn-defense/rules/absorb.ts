import { unlessFaulty } from '../../../content/problem.ts';
import type { Refusal } from '../../../sim/game.ts';
import { battleOf } from './battle.ts';
import { attackOf } from './boss.ts';
import type { LawnContent } from './content.ts';
import { begin } from './damage.ts';
import { readLawn } from './lawn.ts';
import { modeOf, sceneOf } from './modes/modes.ts';
import type { LawnState } from './state.ts';

/** What the run was laid out from. The biome, the fog and the slope may change under it. */
function groundPlan(content: LawnContent, state: LawnState): string | undefined {
  return unlessFaulty(() => {
    const { ground, graves, plants } = readLawn(content, sceneOf(content, state), state.seed);
    return JSON.stringify([
      ground,
      graves.map(({ lane, column, zombie }) => [lane, column, zombie]),
      plants.map(({ lane, column, plant }) => [lane, column, plant]),
    ]);
  });
}

/** An attack lands only after its own warning, and never where another was aimed. */
function withdrawChangedWarnings(before: LawnContent, after: LawnContent, state: LawnState): void {
  for (const walker of state.zombies) {
    if (!walker.fight?.target) continue;
    const [signalled, coming] = [before, after].map((content) =>
      JSON.stringify(attackOf(battleOf(content, state), walker)),
    );
    if (signalled === coming) continue;
    Object.assign(walker.fight, { target: null, stoopSeconds: 0 });
    begin(walker, 'stand');
  }
}

export function absorb(before: LawnContent, after: LawnContent, state: LawnState): Refusal | undefined {
  const isSameMode = modeOf(before, state.level) === modeOf(after, state.level);
  if (!isSameMode || groundPlan(before, state) !== groundPlan(after, state))
    return { reason: 'refusal.map-changed' };
  const plants = [
    ...[...state.cards, ...state.shots, ...state.lobs, ...state.lava].map(({ plant }) => plant),
    ...state.plants.map(({ type }) => type),
    ...state.zombies.flatMap(({ haul, burnedBy }) => [haul ?? [], burnedBy || []].flat()),
  ];
  const zombies = [...state.zombies.map(({ type }) => type), ...state.arrivals.map(({ zombie }) => zombie)];
  const gone =
    plants.find((id) => !after.plants.has(id)) ??
    zombies.find((id) => !after.zombies.has(id)) ??
    modeOf(after, state.level).deletedUnit?.(after, state) ??
    state.drops.find(({ item }) => item !== null && !after.resources.has(item))?.item ??
    state.balls.find(({ scene }) => !after.catalog.find(scene))?.scene;
  if (gone) return { reason: 'refusal.unit-deleted', values: { id: gone } };
  withdrawChangedWarnings(before, after, state);
  return undefined;
}
