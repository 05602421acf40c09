import { html } from 'lit';
import { ArrowLeft, Play } from 'lucide';
import type { Menu } from '../../../player/menu.ts';
import { button } from '../../../player/menu-parts.ts';
import { cardsOnOffer } from '../rules/cards.ts';
import { battleIn, textOf } from './host.ts';
import type { LawnHost } from './host.ts';

/** Without a choice, the home screen starts the level at once. */
export function hasCardChoice(host: LawnHost): boolean {
  const battle = battleIn(host);
  return cardsOnOffer(battle).length > battle.player.cardSlots;
}

/** A page of the home screen, for the level of the waiting run. It starts the round itself. */
export function cardChoiceScreen(host: LawnHost, menu: Menu, back: () => void): unknown {
  return html`<div class="card-choice board">
    ${button(ArrowLeft, textOf(host, 'choice.back'), back)}
    ${button(Play, textOf(host, 'choice.start'), menu.play, 'primary')}
  </div>`;
}
