import type { Refusal } from '../../../sim/game.ts';
import type { Battle } from './battle.ts';
import type { LawnContent } from './content.ts';
import { refuse } from './refusals.ts';
import type { Card } from './state.ts';

/** The plants that the campaign has handed out by the time that a level is played. */
export function plantsReached({ levels, plants }: LawnContent, level: string): string[] {
  const order = [...levels.keys()];
  const reached = new Set(order.slice(0, order.indexOf(level) + 1));
  return [...plants.values()]
    .filter(({ firstLevel }) => firstLevel === undefined || reached.has(firstLevel))
    .map(({ id }) => id);
}

/** In the order of the plants' table. */
export function cardsOnOffer(battle: Battle): string[] {
  const { content, state, waves, mode } = battle;
  const offered = new Set([
    ...(mode.cardsOnOffer?.(battle) ?? [...plantsReached(content, state.level), ...state.unlocked]),
    ...waves.requiredCards,
  ]);
  return [...content.plants.keys()].filter((id) => offered.has(id));
}

function deal(battle: Battle, plants: readonly string[]): void {
  battle.state.cards = plants.map((plant) => ({
    plant,
    usedAt: battle.plant(plant).startsCharged ? null : 0,
  }));
}

/** What a level is played with unless the player chooses otherwise. */
export function dealSuggestedCards(battle: Battle): void {
  const { requiredCards, suggestedCards } = battle.waves;
  const offered = cardsOnOffer(battle);
  const useful = offered.filter((id) => !battle.isAsleep(battle.plant(id)));
  const wanted = new Set([
    ...requiredCards,
    ...suggestedCards.filter((id) => offered.includes(id)),
    ...useful,
  ]);
  const taken = new Set([...wanted].slice(0, battle.player.cardSlots));
  deal(
    battle,
    offered.filter((id) => taken.has(id)),
  );
}

export function choiceRefusal(battle: Battle, cards: readonly string[]): Refusal | undefined {
  const { state, player, waves } = battle;
  // Else a card could be used, and dealt again charged.
  if ((state.tick > 0 || state.tally.planted) && !battle.mode.isWaiting?.(battle)) return refuse('not-now');
  if (cards.length > player.cardSlots) return refuse('too-many-cards', { slots: player.cardSlots });
  if (new Set(cards).size < cards.length) return refuse('card-twice');
  const offered = cardsOnOffer(battle);
  if (cards.some((id) => !offered.includes(id))) return refuse('card-locked');
  if (waves.requiredCards.some((id) => !cards.includes(id))) return refuse('card-required');
  return undefined;
}

export function chooseCards(battle: Battle, cards: readonly string[]): Refusal | undefined {
  const refusal = choiceRefusal(battle, cards);
  if (!refusal) deal(battle, cards);
  return refusal;
}

export function rechargeSecondsLeft(battle: Battle, { plant, usedAt }: Card): number {
  return usedAt === null ? 0 : Math.max(0, battle.plant(plant).rechargeSeconds - battle.secondsSince(usedAt));
}
