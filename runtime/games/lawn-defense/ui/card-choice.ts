import { getOrAdd } from '../../../content/memo.ts';
import type { Menu } from '../../../player/menus/menu.ts';
import { deckFor, withDeck } from '../career/decks.ts';
import { choiceRefusal } from '../rules/cards.ts';
import { CardBoard } from './card-board.ts';
import { battleIn, levelTitle, textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { changeProfile, profileOf } from './menus/profile.ts';
import { interfaceOf } from './modes/interfaces.ts';

/** A restart passes the choice by, and deals these again. */
let lastStart: { profile: string | undefined; level: string; cards: string[] } | undefined;

const choices = new WeakMap<object, CardBoard>();

/** A tutorial starts at once, with the cards that it teaches. */
export function hasCardChoice(host: LawnHost): boolean {
  const battle = battleIn(host);
  return !battle.waves.tutorial && !interfaceOf(battle).skipsCardChoice;
}

/** A page of the home screen, for the level of the waiting run. It starts the round itself. */
export function cardChoiceScreen(host: LawnHost, menu: Menu, back: () => void): unknown {
  // A live edit makes a new battle, and with it a new choice.
  const battle = battleIn(host);
  const { level } = battle.state;
  const earlier = (): string[] => deckFor(profileOf(host), level);
  const choice = getOrAdd(choices, battle, () => new CardBoard(host, earlier()));
  return choice.render({
    title: textOf(host, 'choice.title'),
    line: levelTitle(host),
    backLabel: textOf(host, 'choice.back'),
    back,
    startLabel: textOf(host, 'choice.start'),
    start(cards) {
      if (host.send({ type: 'choose', cards })) return;
      lastStart = { profile: menu.page?.progress.profile, level, cards };
      const { picked } = choice.deck;
      if (picked.join() !== earlier().join())
        void changeProfile(host, (profile) => withDeck(profile, level, picked));
      menu.play();
    },
  });
}

/** A restart keeps the player's cards, as long as they are all still to be had. */
export function dealChosenCards(host: LawnHost): void {
  const battle = battleIn(host);
  if (lastStart?.level !== battle.state.level || lastStart.profile !== host.menu.page?.progress.profile)
    return;
  const { cards } = lastStart;
  // A continued run has its cards, and may be in a break that this would end.
  if (battle.state.tick === 0 && !choiceRefusal(battle, cards)) host.send({ type: 'choose', cards });
}
