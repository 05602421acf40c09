import type { Menu } from '../../../player/menus/menu.ts';
import { choiceRefusal } from '../rules/cards.ts';
import { CardBoard } from './card-board.ts';
import { battleIn, levelTitle, textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { interfaceOf } from './modes/interfaces.ts';

/** What each level was last started with on this visit. */
const chosen = new Map<string, string[]>();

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
  const choice = choices.get(battle) ?? new CardBoard(host, chosen.has(battle.state.level));
  choices.set(battle, choice);
  return choice.render({
    title: textOf(host, 'choice.title'),
    line: levelTitle(host),
    backLabel: textOf(host, 'choice.back'),
    back,
    startLabel: textOf(host, 'choice.start'),
    start(cards) {
      if (host.send({ type: 'choose', cards })) return;
      chosen.set(battle.state.level, cards);
      menu.play();
    },
  });
}

/** A restart keeps the player's cards, as long as they are all still to be had. */
export function dealChosenCards(host: LawnHost): void {
  const battle = battleIn(host);
  const cards = chosen.get(battle.state.level);
  // A continued run has its cards, and may be in a break that this would end.
  if (cards && battle.state.tick === 0 && !choiceRefusal(battle, cards)) host.send({ type: 'choose', cards });
}
