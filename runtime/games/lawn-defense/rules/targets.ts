import type { Battle } from './battle.ts';
import { GIRTH, SIGHT_X, spans } from './field.ts';
import type { Area, Walker } from './state.ts';

/** A raider is out of reach while it is overhead. */
export function canBeHit({ activity, x }: Walker): boolean {
  return (
    x <= SIGHT_X && activity !== 'gone' && activity !== 'mark' && activity !== 'drop' && activity !== 'lift'
  );
}

export function sortTargets({ state, targets }: Battle): void {
  // Setting the length would give each lane's memory back, to be asked for again on every tick.
  for (const lane of targets) while (lane.length > 0) lane.pop();
  for (const walker of state.zombies) {
    if (!canBeHit(walker)) continue;
    if (walker.fight) for (const lane of targets) lane.push(walker);
    else targets[walker.lane]?.push(walker);
  }
}

/** Whether any of its body lies on this stretch of a lane. */
export function isBetween(walker: Walker, fromX: number, toX: number): boolean {
  return walker.x + GIRTH >= fromX && walker.x - GIRTH <= toX && walker.activity !== 'gone';
}

/** The one nearest to the house on a stretch of a lane. */
export function firstBetween(
  { targets }: Battle,
  lane: number,
  fromX: number,
  toX: number,
  passed?: readonly number[],
): Walker | undefined {
  let first: Walker | undefined;
  for (const walker of targets[lane] ?? []) {
    if (isBetween(walker, fromX, toX) && (!first || walker.x < first.x) && !passed?.includes(walker.id))
      first = walker;
  }
  return first;
}

export function targetsIn({ state }: Battle, area: Area): Walker[] {
  return state.zombies.filter(
    (walker) =>
      canBeHit(walker) &&
      spans(area, walker.x) &&
      (walker.fight !== null || (walker.lane >= area.firstLane && walker.lane <= area.lastLane)),
  );
}
