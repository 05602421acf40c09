import { unlessFaulty } from '../../../content/problem.ts';
import type { Refusal } from '../../../sim/game.ts';
import { clamp } from '../../../sim/portable-math.ts';
import type { HexContent } from './content.ts';
import { layoutOf } from './layout.ts';
import type { Layout } from './survey.ts';
import type { HexState } from './state.ts';

/** What towers and enemies rely on. Heights, colours and amounts of ore may change under a run. */
function groundPlan({ heights, rocks, walls, waypoints, veins }: Layout): string {
  return JSON.stringify([[...heights.keys()], [...rocks], walls, waypoints, veins.map(({ cells }) => cells)]);
}

export function absorb(before: HexContent, after: HexContent, state: HexState): Refusal | undefined {
  const [was, now] = [layoutOf(before, state), unlessFaulty(() => layoutOf(after, state))];
  if (!now || groundPlan(was) !== groundPlan(now)) return { reason: 'refusal.map-changed' };

  const towers = [state, ...state.undo].flatMap(({ plan }) => plan.towers);
  const dealers = state.ledger.filter(({ type }) => type !== '');
  const gone =
    [...towers, ...dealers].find(({ type }) => !after.towers.has(type)) ??
    state.enemies.find(({ type }) => !after.enemies.has(type));
  if (gone) return { reason: 'refusal.unit-deleted', values: { id: gone.type } };

  // Starting amounts that were edited move what is left by as much, but an edit never ends a run.
  const healthGain = after.rules.player.health - before.rules.player.health;
  if (healthGain !== 0 && state.health > 0) state.health = Math.max(1, state.health + healthGain);
  state.ore = now.veins.map(({ ore }, vein) =>
    clamp((state.ore[vein] ?? 0) + (ore - (was.veins[vein]?.ore ?? 0)), 0, ore),
  );
  return undefined;
}
