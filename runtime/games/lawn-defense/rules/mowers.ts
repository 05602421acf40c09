import { TICK_SECONDS } from '../../../sim/time.ts';
import type { Battle } from './battle.ts';
import { kill } from './damage.ts';
import { dropLoot } from './drops.ts';
import { GIRTH, middleOf, MOWER_X, STREET_X } from './field.ts';
import { count } from './state.ts';
import type { Walker } from './state.ts';
import { canBeHit } from './targets.ts';

/** Half the length of a mower. */
const BLADE = 0.25;

export function runMowers(battle: Battle): void {
  const { state, rules, targets } = battle;
  for (const mower of state.mowers) {
    const { lane, status } = mower;
    if (status === 'spent' || (status === 'parked' && targets[lane]?.length === 0)) continue;
    // However fast a zombie is, it cannot slip past a parked mower.
    const rearX = status === 'parked' ? -Infinity : mower.x - 1;
    const isUnder = (walker: Walker): boolean =>
      walker.x - GIRTH <= mower.x + BLADE && walker.x >= rearX && !walker.fight && canBeHit(walker);
    if (status === 'parked') {
      if (!targets[lane]?.some(isUnder)) continue;
      mower.status = 'running';
      battle.emit({
        type: 'mower-started',
        lane,
        ground: battle.lawn.ground[lane]?.includes('water') ? 'water' : 'grass',
      });
    }
    mower.x += rules.mowers.speed * TICK_SECONDS;
    for (const walker of targets[lane] ?? []) if (isUnder(walker)) kill(battle, walker, 'mown');
    if (mower.x > STREET_X) Object.assign(mower, { status: 'spent', x: MOWER_X });
  }
}

/** For those that were never needed. */
export function payMowers(battle: Battle): void {
  const { state, rules } = battle;
  for (const { lane, x, status } of state.mowers) {
    if (status !== 'parked') continue;
    state.score += rules.score.mower;
    count(state, 'mowersLeft');
    dropLoot(battle, rules.mowers.loot, { x, y: middleOf(lane) });
  }
}
