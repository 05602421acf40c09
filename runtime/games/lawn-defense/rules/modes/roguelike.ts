import type { Refusal } from '../../../../sim/game.ts';
import { countDown, isDue } from '../../../../sim/time.ts';
import type { Battle } from '../battle.ts';
import { chooseCards, dealSuggestedCards } from '../cards.ts';
import { sweepLoot } from '../drops.ts';
import { heldModifiers, levelOf, toughened } from '../kits.ts';
import { layOut } from '../lay-out.ts';
import { payMowers } from '../mowers.ts';
import { refuse } from '../refusals.ts';
import { count } from '../state.ts';
import { areWavesOver } from '../waves.ts';
import type { Mode } from './mode.ts';
import { climbOf, draftOf, DRAFTS, floorOf, tierDrafted, towerOf } from './roguelike-drafts.ts';

function announce({ content, state, emit }: Battle, type: 'floor-started' | 'floor-cleared'): void {
  emit({ type, floor: climbOf(content, state).floor + 1, id: floorOf(content, state).id });
}

function isAtTop({ content, state }: Battle): boolean {
  return floorOf(content, state) === towerOf(content).rows.at(-1);
}

function prepare(battle: Battle): void {
  battle.reread();
  layOut(battle);
  dealSuggestedCards(battle);
}

function draft(battle: Battle, option: string): Refusal | undefined {
  const { content, state } = battle;
  const climb = climbOf(content, state);
  const offer = draftOf(battle);
  if (!offer) return refuse('not-now');
  if (!offer.options.includes(option)) return refuse('not-offered');
  if (offer.kind === 'relic') climb.relics[option] = levelOf(climb.relics, option) + 1;
  else if (climb.seeds.includes(option)) state.upgrades[option] = tierDrafted(battle, option);
  else climb.seeds.push(option);
  climb.owed = climb.owed.filter((kind) => kind !== offer.kind);
  count(state, `drafted.${option}`);
  // A relic may change what a floor starts with.
  prepare(battle);
  battle.emit({ type: 'drafted', kind: offer.kind, option });
  return undefined;
}

/** Choosing the cards starts the floor. */
function enterFloor(battle: Battle, cards: readonly string[]): Refusal | undefined {
  const climb = climbOf(battle.content, battle.state);
  const refusal = draftOf(battle) ? refuse('not-now') : chooseCards(battle, cards);
  if (refusal || climb.stage !== 'preparing') return refusal;
  climb.stage = 'fighting';
  announce(battle, 'floor-started');
  return undefined;
}

function clearFloor(battle: Battle): void {
  const { content, state } = battle;
  const { floorScore, restSeconds } = towerOf(content);
  Object.assign(climbOf(content, state), { stage: 'cleared', restSeconds });
  state.score += floorScore;
  count(state, 'floors');
  // At the top, the victory pays for the mowers.
  if (isAtTop(battle)) return;
  payMowers(battle);
  announce(battle, 'floor-cleared');
}

function tick(battle: Battle): void {
  const climb = climbOf(battle.content, battle.state);
  if (climb.stage === 'fighting') return areWavesOver(battle) ? clearFloor(battle) : undefined;
  if (!isDue((climb.restSeconds = countDown(climb.restSeconds)))) return;
  sweepLoot(battle);
  Object.assign(climb, { floor: climb.floor + 1, stage: 'preparing', owed: [...DRAFTS] });
  prepare(battle);
}

/** Floor after floor, each on a bare lawn, with a seed and a relic drafted before it. One defeat ends the run. */
export const roguelike: Mode = {
  scene: (content, state) => floorOf(content, state).scene,
  waves: (content, state) => content.catalog.document(floorOf(content, state).waves, 'lawn-defense/waves'),
  zombie: (content, state, zombie) => toughened(zombie, floorOf(content, state).toughness),
  modifiers: (content, state) => heldModifiers(content.relics.values(), climbOf(content, state).relics),
  start({ content, state }) {
    state.mode = climbOf(content, state);
    state.tally.floors = 0;
  },
  commands: {
    draft: (battle, { option }) => draft(battle, option),
    choose: (battle, { cards }) => enterFloor(battle, cards),
  },
  cardsOnOffer: ({ content, state }) => climbOf(content, state).seeds,
  isWaiting: ({ content, state }) => climbOf(content, state).stage === 'preparing',
  tick,
  result: (battle) =>
    climbOf(battle.content, battle.state).stage === 'cleared' && isAtTop(battle) ? 'won' : undefined,
  metrics({ content, state }) {
    const { floor, relics } = climbOf(content, state);
    return { floor: floor + 1, relics: Object.keys(relics).length };
  },
  bookmark: ({ content, state }) => ({ floor: climbOf(content, state).floor + 1, wave: state.wave }),
};
