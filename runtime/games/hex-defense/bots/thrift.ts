// Ore is saved by firing only the thriftiest towers that will still finish the wave in time.
import { rowOf } from '../../../content/catalog.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { Enemy } from '../generated/types.ts';
import { boardOf } from '../rules/board.ts';
import type { HexContent } from '../rules/content.ts';
import { armourMultiplier, healthLeft } from '../rules/damage.ts';
import { buildNetwork, poorOreBonus } from '../rules/energy-network.ts';
import type { PoweredTower } from '../rules/energy-network.ts';
import { isWithin, xOf, yOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { HexState } from '../rules/state.ts';
import { statsOf } from '../rules/tower-stats.ts';
import { groupsOf } from '../rules/waves.ts';
import { isSupport, outputOf } from './appraisal.ts';

/** It fires enough to kill what is left this many times over. */
const MARGIN = 1.5;

export interface Post extends PoweredTower {
  /** The steps of the route that it can reach. */
  steps: number[];
}

/** Enemies of one type, on the field or still to come. */
interface Column {
  enemy: Enemy;
  count: number;
  health: number;
  /** How far along the route the first and the last are. One that is still to come is short of 0. */
  head: number;
  tail: number;
}

/** Every attacker that would have ore if it were switched on. */
export function postsOf(content: HexContent, state: HexState): Post[] {
  const { cells } = boardOf(content, state).route;
  const towers = state.plan.towers.map((tower) => (tower.off ? { ...tower, off: false } : tower));
  return buildNetwork(content, state, { towers, pins: state.plan.pins }).powered.map((powered) => {
    const stats = statsOf(content, powered.tower);
    const reaches = (cell: Cell): boolean =>
      isWithin(xOf(cell) - powered.x, yOf(cell) - powered.y, stats.range);
    return Object.assign(powered, {
      stats,
      steps: cells.flatMap((cell, step) => (reaches(cell) ? step : [])),
    });
  });
}

function columnsOf(content: HexContent, state: HexState): Column[] {
  const columns = new Map<string, Column>();
  const add = (type: string, health: number, distance: number): void => {
    const enemy = rowOf(content.enemies, type);
    const column = columns.get(type) ?? { enemy, count: 0, health: 0, head: distance, tail: distance };
    column.count++;
    column.health += health;
    column.head = Math.max(column.head, distance);
    column.tail = Math.min(column.tail, distance);
    columns.set(type, column);
  };
  for (const walker of state.enemies) add(walker.type, healthLeft(content, walker), walker.distance);
  for (const [index, group] of groupsOf(content, state.level, state.wave).entries()) {
    const { health, speed } = rowOf(content.enemies, group.enemy);
    for (let next = state.spawned[index] ?? 0; next < group.count; next++) {
      const wait = group.delaySeconds + next * group.spacingSeconds - state.waveTicks * TICK_SECONDS;
      add(group.enemy, health * group.health, -wait * speed);
    }
  }
  return [...columns.values()];
}

/** What a tower could still deal to a column before its head is out, and the ore that it would take. */
function prospect(
  content: HexContent,
  state: HexState,
  post: Post,
  column: Column,
): { damage: number; ore: number } {
  const span = column.head - column.tail + 1;
  const ahead = post.steps.filter((step) => step > column.head);
  const busySteps = ahead.reduce(
    (sum, step, index) => sum + Math.min(span, (ahead[index + 1] ?? Infinity) - step),
    0,
  );
  if (busySteps === 0) return { damage: 0, ore: 0 };
  const output = outputOf(post.stats, Math.max(1, (column.count * ahead.length) / busySteps));
  const seconds = busySteps / column.enemy.speed;
  const strength =
    post.signal *
    poorOreBonus(content.rules.energy, state.ore[post.feed.vein] ?? 0) *
    armourMultiplier(content.rules.armourFactor, column.enemy, post.stats.damageType);
  return { damage: output.damagePerSecond * seconds * strength, ore: output.orePerSecond * seconds };
}

/** The hexes of the attackers that should be on now. Supports join in only when the guns will not do. */
export function neededTowers(content: HexContent, state: HexState, posts: readonly Post[]): Set<Cell> {
  const needed = new Set<Cell>();
  const columns = columnsOf(content, state);
  for (const column of columns) {
    const guns = posts
      .filter(({ stats }) => !isSupport(stats) || stats.role === 'crafted')
      .map((post) => Object.assign(prospect(content, state, post, column), { cell: post.tower.cell }))
      .filter(({ damage }) => damage > 0)
      .toSorted((a, b) => a.ore / a.damage - b.ore / b.damage);
    // The guns' time is shared with the columns ahead.
    let owed =
      MARGIN * columns.reduce((sum, { head, health }) => sum + (head >= column.head ? health : 0), 0);
    for (const { cell, damage } of guns) {
      if (owed <= 0) break;
      needed.add(cell);
      owed -= damage;
    }
    if (owed > 0) return new Set(posts.map(({ tower }) => tower.cell));
  }
  return needed;
}
