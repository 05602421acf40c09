import { expect, it } from 'vitest';
import { smallRun } from '../small-lawn.fixture.ts';
import { Deck } from './deck.ts';

function smallDeck(cardSlots = 3, earlier: string[] = []) {
  const { battle } = smallRun(({ rules, waves }) => {
    rules.player.cardSlots = cardSlots;
    Object.assign(waves, { requiredCards: ['pad'], suggestedCards: ['pea', 'nut'] });
  });
  return new Deck(battle(), earlier);
}

it('starts with the required cards in, and keeps them there', () => {
  const deck = smallDeck();
  expect(deck.toggle('pad')?.reason).toBe('refusal.card-required');
  expect(deck.picked).toEqual(['pad']);
});

it('fills the slots left empty with suggested cards', () => {
  const deck = smallDeck();
  deck.toggle('bomb');
  expect(deck.cards).toEqual(['pad', 'bomb', 'pea']);
  deck.toggle('bomb');
  expect(deck.cards).toEqual(['pad', 'pea', 'nut']);
});

it('takes no more cards than there are slots', () => {
  const deck = smallDeck();
  const refusals = ['bomb', 'mine', 'lamp'].map((plant) => deck.toggle(plant)?.reason);
  expect(refusals).toEqual([undefined, undefined, 'refusal.too-many-cards']);
  expect(deck.cards).toEqual(['pad', 'bomb', 'mine']);
});

it('starts with an earlier pick, in its order', () => {
  expect(smallDeck(3, ['bomb', 'pad', 'pea']).picked).toEqual(['bomb', 'pad', 'pea']);
});

it('fits an earlier pick to the level as it is now', () => {
  expect(smallDeck(3, ['gone', 'mine', 'mine', 'bomb', 'pea']).picked).toEqual(['pad', 'mine', 'bomb']);
});
