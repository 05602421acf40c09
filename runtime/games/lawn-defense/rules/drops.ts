import { rowOf } from '../../../content/catalog.ts';
import type { Stack } from '../../../content/generated/types.ts';
import type { Refusal } from '../../../sim/game.ts';
import { rollLoot } from '../../../sim/loot.ts';
import { clamp, length } from '../../../sim/portable-math.ts';
import { nextBetween } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import { countDown, isDue } from '../../../sim/time.ts';
import type { Battle } from './battle.ts';
import type { LawnContent } from './content.ts';
import { COLUMNS } from './field.ts';
import { refuse } from './refusals.ts';
import { count } from './state.ts';
import type { Drop } from './state.ts';

interface Point {
  x: number;
  y: number;
}

/** A magnet this wide covers the lawn from anywhere, so it needs no pointer. */
const WHOLE_LAWN = 12;
/** How near to the lawn's edge a drop may land. */
const MARGIN = 0.3;
/** A larger stack lands as this many heaps. */
const MOST_HEAPS = 12;

function announce(battle: Battle, type: 'dropped' | 'collected', drop: Drop): void {
  const suns = (battle.state.tally.suns ?? 0) % battle.rules.sun.essenceEvery;
  battle.emit({ type, item: drop.item ?? 'sun', drop, suns });
}

function toss(battle: Battle, stream: Stream, item: string | null, amount: number, from: Point | null): void {
  const { state, laneCount } = battle;
  const { scatter } = battle.rules.drops;
  const land = (near: number | undefined, size: number): number =>
    near === undefined
      ? nextBetween(stream, 2 * MARGIN, size - 2 * MARGIN)
      : clamp(near + nextBetween(stream, -scatter, scatter), MARGIN, size - MARGIN);
  const [x, y] = [land(from?.x, COLUMNS), land(from?.y, laneCount)];
  const drop: Drop = { id: state.nextId++, item, count: amount, x, y, from, droppedAt: state.tick };
  state.drops.push(drop);
  announce(battle, 'dropped', drop);
}

/** From a point, or with null from the sky. */
export function dropSun(battle: Battle, amount: number, from: Point | null): void {
  toss(battle, battle.state.streams.sky, null, Math.round(amount), from);
}

export function dropLoot(battle: Battle, table: string, from: Point): void {
  const stream = battle.state.streams.loot;
  for (const stack of rollLoot(battle.loot, table, stream)) {
    const heaps = Math.min(stack.count, MOST_HEAPS);
    for (let heap = 0; heap < heaps; heap++)
      toss(battle, stream, stack.item, Math.floor((stack.count + heap) / heaps), { ...from });
  }
}

/** What a stack is kept as: a silver coin as ten coins, and most things as themselves. */
export function banked(
  { resources }: LawnContent,
  item: string,
  amount: number,
): Pick<Stack, 'item' | 'count'> {
  const { worth } = rowOf(resources, item);
  return { item: worth?.item ?? item, count: amount * (worth?.count ?? 1) };
}

function take(battle: Battle, isTaken: (drop: Drop) => boolean): boolean {
  const { state, rules } = battle;
  const taken = state.drops.filter(isTaken);
  if (taken.length > 0) state.drops = state.drops.filter((drop) => !taken.includes(drop));
  for (const drop of taken) {
    if (drop.item === null) {
      state.sun += drop.count;
      count(state, 'suns');
    } else {
      const stack = banked(battle.content, drop.item, drop.count);
      count(state, `loot.${stack.item}`, stack.count);
    }
    announce(battle, 'collected', drop);
    if (drop.item === null && (state.tally.suns ?? 0) % rules.sun.essenceEvery === 0)
      dropLoot(battle, rules.sun.essenceLoot, { x: drop.x, y: drop.y });
  }
  return taken.length > 0;
}

export function inMagnet({ player }: Battle, drop: Drop, { x, y }: Point): boolean {
  return length(drop.x - x, drop.y - y) <= player.magnetRadius;
}

export function collect(battle: Battle, point: Point): Refusal | undefined {
  return take(battle, (drop) => inMagnet(battle, drop, point)) ? undefined : refuse('nothing-to-collect');
}

export function sweepLoot(battle: Battle): void {
  take(battle, ({ item }) => item !== null);
}

/** Sun falls and fades. Loot lies until it is taken. */
export function tickDrops(battle: Battle): void {
  const { state, rules } = battle;
  const sunFalls = battle.mode.sunFalls ?? battle.lawn.biome.sunFalls;
  if (sunFalls && isDue((state.skySeconds = countDown(state.skySeconds)))) {
    state.skySeconds += nextBetween(state.streams.sky, rules.sun.leastSeconds, rules.sun.mostSeconds);
    dropSun(battle, rules.sun.amount, null);
  }
  if (state.drops.length === 0) return;
  const isOlder = (drop: Drop, seconds: number): boolean => battle.secondsSince(drop.droppedAt) >= seconds;
  if (battle.player.magnetRadius >= WHOLE_LAWN)
    take(battle, (drop) => isOlder(drop, rules.drops.settleSeconds));
  const hasFaded = (drop: Drop): boolean => drop.item === null && isOlder(drop, rules.sun.lifeSeconds);
  if (state.drops.some(hasFaded)) state.drops = state.drops.filter((drop) => !hasFaded(drop));
}
