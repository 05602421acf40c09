// I, Zombie: the same battle from the other side. The lawn is planted, and the player buys the zombies.
import type { Refusal } from '../../../../sim/game.ts';
import { isDue, TICKS_PER_SECOND } from '../../../../sim/time.ts';
import type { IZombieDocument } from '../../generated/types.ts';
import { addZombie, lanesFor } from '../arrivals.ts';
import type { Battle } from '../battle.ts';
import type { LawnContent } from '../content.ts';
import { begin } from '../damage.ts';
import { dropLoot } from '../drops.ts';
import { BITE_REACH, COLUMNS, HOUSE_X, middleOf, MOWER_X } from '../field.ts';
import { refuse } from '../refusals.ts';
import { count } from '../state.ts';
import type { Planted, Walker } from '../state.ts';
import type { Mode } from './mode.ts';

/** The brains lie where the mowers would. */
export const BRAIN_X = MOWER_X;
/** The garden has stood for an hour, so its mines are armed. */
const PLANTED_AT = -3600 * TICKS_PER_SECOND;

export function iZombieRules({ catalog }: LawnContent): IZombieDocument {
  return catalog.document(catalog.nameOf('i-zombie'), 'lawn-defense/i-zombie');
}

/** The share that is left of each lane's brain. */
export function brainsOf({ state }: Battle): number[] {
  return state.mode?.type === 'i-zombie' ? state.mode.brains : [];
}

/** The level's pool, with the price of each. */
export function zombiesOnSale({ content, waves }: Battle): IZombieDocument['prices'] {
  const { prices } = iZombieRules(content);
  return prices.filter(({ zombie }) => waves.pool.some((entry) => entry.zombie === zombie));
}

export function bountyOn({ content }: Battle, type: string): number {
  return iZombieRules(content).bounties.find(({ plant }) => plant === type)?.sun ?? 0;
}

function priceOf(battle: Battle, type: string): number | undefined {
  return zombiesOnSale(battle).find(({ zombie }) => zombie === type)?.sun;
}

export function saleRefusal(battle: Battle, type: string): Refusal | undefined {
  const price = priceOf(battle, type);
  if (price === undefined) return refuse('no-card');
  return battle.state.sun < price ? refuse('needs-sun') : undefined;
}

export function startRefusal(
  battle: Battle,
  type: string,
  lane: number,
  column: number,
): Refusal | undefined {
  if (lane >= battle.laneCount) return refuse('off-lawn');
  if (column < iZombieRules(battle.content).firstColumn) return refuse('before-the-line');
  return lanesFor(battle.lawn, battle.zombie(type)).includes(lane) ? undefined : refuse('wrong-lane');
}

function send(battle: Battle, type: string, lane: number, column: number): Refusal | undefined {
  const refusal = saleRefusal(battle, type) ?? startRefusal(battle, type, lane, column);
  if (refusal) return refusal;
  battle.state.sun -= priceOf(battle, type) ?? 0;
  count(battle.state, 'zombiesSent');
  const walker = addZombie(battle, type, lane, 0);
  walker.x = middleOf(column);
  begin(walker, 'rise');
  battle.emit({ type: 'rose', zombie: type, id: walker.id });
  return undefined;
}

/** The sun goes straight into the purse, so a run is never lost with some of it still on the lawn. */
function payFor(battle: Battle, { id, type, lane, column }: Planted): void {
  const { state } = battle;
  const sun = bountyOn(battle, type);
  state.score += iZombieRules(battle.content).score.plant;
  count(state, 'plantsEaten');
  if (sun === 0) return;
  state.sun += sun;
  const drop = { id, item: null, count: sun, x: middleOf(column), y: middleOf(lane), from: null };
  battle.emit({ type: 'collected', item: 'sun', drop: { ...drop, droppedAt: PLANTED_AT }, suns: 0 });
}

function finishBrain(battle: Battle, lane: number): void {
  const { state } = battle;
  const { score, winLoot } = iZombieRules(battle.content);
  const brains = brainsOf(battle);
  brains[lane] = 0;
  state.score += score.brain;
  count(state, 'brains');
  battle.emit({ type: 'brain-eaten', lane, eaten: state.tally.brains ?? 0 });
  if (brains.some((left) => left > 0)) return;
  state.score += state.sun * score.sun;
  dropLoot(battle, winLoot, { x: COLUMNS / 2, y: middleOf(lane) });
}

function eatBrain(battle: Battle, walker: Walker, seconds: number): boolean {
  const brains = brainsOf(battle);
  const { lane, x, activity } = walker;
  const before = brains[lane] ?? 0;
  if (before === 0 || x > BRAIN_X + BITE_REACH) return false;
  if (activity !== 'eat') {
    begin(walker, 'eat');
    battle.emit({ type: 'brain-reached', lane });
  }
  const left = (brains[lane] = before - seconds / iZombieRules(battle.content).brainSeconds);
  if (isDue(left)) finishBrain(battle, lane);
  return true;
}

export const iZombie: Mode = {
  playsZombies: true,
  guardsHouse: false,
  sunFalls: false,
  start({ state, lawn }) {
    state.mode = { type: 'i-zombie', brains: lawn.ground.map(() => 1) };
    state.cards = [];
    state.mowers = [];
    for (const plant of state.plants) plant.plantedAt = PLANTED_AT;
    Object.assign(state.tally, { brains: 0, plantsEaten: 0, zombiesSent: 0 });
  },
  commands: {
    send: (battle, { zombie, lane, column }) => send(battle, zombie, lane, column),
    choose: () => refuse('not-now'),
    dig: () => refuse('nothing-to-dig'),
  },
  feed: eatBrain,
  onPlantEaten: payFor,
  tick({ state }) {
    // One that has nothing left to eat goes indoors.
    state.zombies = state.zombies.filter(({ x }) => x > HOUSE_X);
  },
  result(battle) {
    const { sun, zombies } = battle.state;
    if (brainsOf(battle).every((left) => left === 0)) return 'won';
    return zombies.length === 0 && zombiesOnSale(battle).every((price) => price.sun > sun)
      ? 'lost'
      : undefined;
  },
  metrics: ({ state }) => ({ sunLeft: state.sun }),
};
