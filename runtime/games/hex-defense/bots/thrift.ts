// Ore is saved by firing only the thriftiest towers that will still finish the wave in time.
import { rowOf } from '../../../content/catalog.ts';
import { best } from '../../../sim/best.ts';
import { sumOf } from '../../../sim/sums.ts';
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
import { atLevel, behaviourOf } from '../rules/tower-stats.ts';
import { groupsOf } from '../rules/waves.ts';
import { outputOf } from './appraisal.ts';

/** It fires enough to kill what is left this many times over. */
const MARGIN = 1.3;
/** A gun stays off when its damage costs this many times the ore of the thriftiest one's. */
const MOST_WASTE = 4;
/** The share of the time under fire that one slow covers. */
const SLOW_COVER = 0.5;

export interface Post extends PoweredTower {
  /** The steps of the route that it can reach. */
  steps: number[];
  /** The hexes of the auras that its stats count on. */
  boosters: Cell[];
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
  const { powered, auras } = buildNetwork(content, state, { towers, pins: state.plan.pins });
  return powered.map((gun) => {
    const reaches = (cell: Cell): boolean => isWithin(xOf(cell) - gun.x, yOf(cell) - gun.y, gun.stats.range);
    return Object.assign(gun, {
      steps: cells.flatMap((cell, step) => (reaches(cell) ? step : [])),
      boosters: auras
        .filter(({ boosts }) => boosts.includes(gun.tower))
        .map(({ source }) => source.tower.cell),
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
interface Prospect {
  post: Post;
  damage: number;
  ore: number;
}

const priceOf = ({ ore, damage }: Prospect): number => ore / damage;

function prospect(content: HexContent, state: HexState, post: Post, column: Column): Prospect {
  const span = column.head - column.tail + 1;
  const ahead = post.steps.filter((step) => step > column.head);
  const busySteps = ahead.reduce(
    (sum, step, index) => sum + Math.min(span, (ahead[index + 1] ?? Infinity) - step),
    0,
  );
  if (busySteps === 0) return { post, damage: 0, ore: 0 };
  const output = outputOf(post.stats, Math.max(1, (column.count * ahead.length) / busySteps));
  const seconds = busySteps / column.enemy.speed;
  const strength =
    post.signal *
    poorOreBonus(content.rules.energy, state.ore[post.feed.vein] ?? 0) *
    armourMultiplier(content.rules.armourFactor, column.enemy, post.stats.damageType);
  return { post, damage: output.damagePerSecond * seconds * strength, ore: output.orePerSecond * seconds };
}

/** Some towers to switch on, the ore that they would spend, and the health that they would leave. */
interface Battery {
  posts: Post[];
  ore: number;
  shortfall: number;
}

/** A slow holds only a few enemies at a time. This is how much longer the column then stays under fire. */
function delayBy({ stats, tower }: Post, { count }: Column): number {
  const slow = behaviourOf(stats, 'slow');
  if (!slow) return 1;
  const held = Math.min(1, (slow.seconds * stats.shotsPerSecond) / count);
  return 1 / (1 - SLOW_COVER * held * (1 - atLevel(slow.factorByLevel, tower.level)));
}

/** The thriftiest guns that deal so much, with the help of one slow or of none. */
function batteryOf(prospects: readonly Prospect[], column: Column, health: number, slow?: Prospect): Battery {
  const delay = slow ? delayBy(slow.post, column) : 1;
  const battery = { posts: slow ? [slow.post] : [], ore: (slow?.ore ?? 0) * delay, shortfall: health };
  const dearest = MOST_WASTE * (prospects[0] ? priceOf(prospects[0]) : 0);
  for (const prospect of prospects) {
    if (battery.shortfall <= 0 || priceOf(prospect) > dearest) break;
    const dealt = Math.min(battery.shortfall, prospect.damage * delay);
    battery.posts.push(prospect.post);
    battery.ore += dealt * priceOf(prospect);
    battery.shortfall -= dealt;
  }
  // What it cannot deal is reckoned at the dearest rate.
  return { ...battery, ore: battery.ore + battery.shortfall * dearest };
}

/** The hexes of the attackers that should be on now. */
export function neededTowers(content: HexContent, state: HexState, posts: readonly Post[]): Set<Cell> {
  const columns = columnsOf(content, state);
  const needed = columns.flatMap((column) => {
    const prospects = posts
      .map((post) => prospect(content, state, post, column))
      .filter(({ damage }) => damage > 0)
      .toSorted((a, b) => priceOf(a) - priceOf(b));
    // The guns' time is shared with the columns ahead.
    const owed = MARGIN * sumOf(columns, ({ head, health }) => (head >= column.head ? health : 0));
    const slows = prospects.filter(({ post }) => behaviourOf(post.stats, 'slow'));
    const batteries = [undefined, ...slows].map((slow) => batteryOf(prospects, column, owed, slow));
    return best(batteries, ({ ore }) => -ore)?.posts ?? [];
  });
  return new Set(needed.flatMap(({ tower, boosters }) => [tower.cell, ...boosters]));
}
