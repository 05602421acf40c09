import { rowOf } from '../../../content/catalog.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { speedFactor, tickAfflictions } from './afflictions.ts';
import { placeOnRoute } from './board.ts';
import type { HexContent } from './content.ts';
import { dealDamage, fullHealth, healthLeft, ledgerIndex } from './damage.ts';
import { playerLevel } from './drafts.ts';
import type { EnergyNetwork } from './energy-network.ts';
import type { HexEmit } from './events.ts';
import type { Route } from './routing.ts';
import type { HexState, Walker } from './state.ts';

const CHANNELS = { cell: 0, type: '', level: 0 };

export function walkEnemies(
  content: HexContent,
  state: HexState,
  route: Route,
  { liveCells }: EnergyNetwork,
  emit: HexEmit,
): void {
  const { cells, stops } = route;
  const cellUnder = (walker: Walker): number => cells[Math.round(walker.distance)] ?? 0;
  let isInOrder = true;
  let ahead = Infinity;
  for (const walker of state.enemies) {
    const left = cellUnder(walker);
    walker.distance += rowOf(content.enemies, walker.type).speed * speedFactor(walker) * TICK_SECONDS;
    placeOnRoute(walker, route, walker.distance);
    isInOrder &&= walker.distance <= ahead;
    ahead = walker.distance;

    const stop = stops[walker.leg] ?? 0;
    if (walker.distance >= stop && walker.leg < stops.length - 1) {
      walker.leg++;
      emit({
        type: 'checkpoint',
        enemy: walker.id,
        cell: cells[stop] ?? 0,
        next: cells[stops[walker.leg] ?? 0] ?? 0,
      });
    }
    const cell = cellUnder(walker);
    if (liveCells.has(cell)) {
      if (cell !== left) emit({ type: 'discharge', enemy: walker.id, cell });
      const damage = content.rules.energy.channelDamagePerSecond * TICK_SECONDS;
      dealDamage(content, state, walker, damage, 'pure', ledgerIndex(state, CHANNELS));
    }
    tickAfflictions(content, state, walker);
  }
  if (!isInOrder) state.enemies.sort((a, b) => b.distance - a.distance);
}

function kill(content: HexContent, state: HexState, walker: Walker, emit: HexEmit): void {
  const { experience, score } = rowOf(content.enemies, walker.type);
  const before = playerLevel(content, state.experience);
  state.experience += experience;
  state.score += score;
  state.totals.kills++;
  const { id, type, x, y, distance } = walker;
  emit({ type: 'killed', enemy: id, enemyType: type, at: { x, y }, distance });
  const level = playerLevel(content, state.experience);
  if (level > before) emit({ type: 'level-up', level });
}

function leak(content: HexContent, state: HexState, walker: Walker, emit: HexEmit): void {
  const { leakDamage, boss } = rowOf(content.enemies, walker.type);
  const damage = boss
    ? Math.ceil((leakDamage * healthLeft(content, walker)) / fullHealth(content, walker))
    : leakDamage;
  if (!state.godMode) state.health = Math.max(0, state.health - damage);
  state.totals.leaks++;
  emit({ type: 'leaked', enemy: walker.id, damage });
}

/** Takes the dead and those at the exit off the field. One that dies on the threshold does no harm. */
export function settleEnemies(content: HexContent, state: HexState, route: Route, emit: HexEmit): void {
  let staying = 0;
  for (const walker of state.enemies) {
    if (walker.damageTaken > 0 && healthLeft(content, walker) === 0) kill(content, state, walker, emit);
    else if (walker.distance >= route.cells.length - 1) leak(content, state, walker, emit);
    else state.enemies[staying++] = walker;
  }
  if (staying < state.enemies.length) state.enemies.length = staying;
}
