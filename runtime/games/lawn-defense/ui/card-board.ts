import { html, nothing } from 'lit';
import { ArrowLeft, Lock, Play } from 'lucide';
import { button, iconButton } from '../../../player/menus/menu-parts.ts';
import { icon } from '../../../stage/icon.ts';
import { cardsOnOffer } from '../rules/cards.ts';
import { zombiesComing } from '../rules/waves.ts';
import { dealtCards, Deck } from './deck.ts';
import { battleIn, refuseAloud, textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { plantName, zombiePicture } from './pictures.ts';
import { cardFace, cardLabel } from './seed-card.ts';
import './styles/card-choice.css';

/** What the board says, and where its two buttons lead. */
export interface Occasion {
  title: string;
  line: string;
  backLabel: string;
  back: () => void;
  startLabel: string;
  start: (cards: string[]) => unknown;
}

interface Subject {
  name: string;
  about: string;
}

/** Where cards are picked, beside the zombies that are coming. */
export class CardBoard {
  readonly deck: Deck;
  /** The plant or the zombie that was last pointed at. */
  #subject: (() => Subject) | undefined;

  /** In a break of a run, the earlier pick is the cards in hand. */
  constructor(
    readonly host: LawnHost,
    earlier: readonly string[] = dealtCards(battleIn(host)),
  ) {
    this.deck = new Deck(battleIn(host), earlier);
  }

  render({ title, line, backLabel, back, startLabel, start }: Occasion): unknown {
    const { host, deck } = this;
    const { battle, picked, spares } = deck;
    const { name, about } = this.#subject?.() ?? this.#named(battle.lawn.biome);
    return html`<div class="card-choice">
      <div class="board">
        <header>
          ${iconButton(ArrowLeft, backLabel, back)}
          <div>
            <h1>${title}</h1>
            <p>${line}</p>
          </div>
        </header>
        <div class="deck wood" role="group" aria-label=${textOf(host, 'choice.deck')}>
          ${Array.from({ length: battle.player.cardSlots }, (_, slot) => this.#slot(slot))}
        </div>
        <div class="offer" role="group" aria-label=${textOf(host, 'choice.offer')}>
          ${cardsOnOffer(battle).map((plant) => this.#card(plant, picked.includes(plant) ? 'taken' : ''))}
        </div>
        <p class="subject"><b>${name}</b> ${about}</p>
        <footer>
          <p>${spares.length > 0 ? textOf(host, 'choice.spare') : nothing}</p>
          ${button(Play, startLabel, () => start(deck.cards), 'primary')}
        </footer>
      </div>
      <div class="field-room"></div>
      <section class="coming wood">
        <h2>${textOf(host, 'choice.coming')}</h2>
        <div>${zombiesComing(battle).map((zombie) => this.#zombie(zombie))}</div>
      </section>
    </div>`;
  }

  #slot(slot: number): unknown {
    const plant = this.deck.cards[slot];
    if (plant === undefined) return html`<span class="seed-card well"></span>`;
    return this.#card(plant, slot < this.deck.picked.length ? '' : 'spare');
  }

  #card(plant: string, look: string): unknown {
    const { host, deck } = this;
    const isRequired = deck.battle.waves.requiredCards.includes(plant);
    const describe = (): void => this.#describe(() => this.#plant(plant));
    const toggle = (): void => {
      const refusal = deck.toggle(plant);
      if (refusal) refuseAloud(host, refusal);
      else host.menu.session.parts.sound.hear({ type: 'choose', option: plant });
      describe();
    };
    return html`<button
      class="seed-card ${look}"
      data-plant=${plant}
      aria-label=${cardLabel(host, plant, isRequired ? textOf(host, 'choice.needed') : undefined)}
      aria-pressed=${deck.picked.includes(plant)}
      @click=${toggle}
      @pointerenter=${describe}
      @focus=${describe}
    >
      ${cardFace(host, plant)} ${isRequired ? html`<span class="badge">${icon(Lock)}</span>` : nothing}
    </button>`;
  }

  #zombie(zombie: string): unknown {
    const subject = (): Subject => this.#named(this.deck.battle.zombie(zombie));
    const describe = (): void => this.#describe(subject);
    const { name } = subject();
    return html`<button
      class="well"
      aria-label=${name}
      title=${name}
      @click=${describe}
      @pointerenter=${describe}
    >
      ${zombiePicture(this.host, zombie)}
    </button>`;
  }

  #plant(plant: string): Subject {
    const { host } = this;
    const { about, tier, rechargeSeconds } = this.deck.battle.plant(plant);
    const seconds = host.strings.figure(Math.round(rechargeSeconds * 10) / 10);
    return {
      name: plantName(host, plant, tier),
      about: `${host.strings.text(about)} ${textOf(host, 'card.recharge', { seconds })}`,
    };
  }

  #named({ name, about }: Subject): Subject {
    return { name: this.host.strings.text(name), about: this.host.strings.text(about) };
  }

  #describe(subject: () => Subject): void {
    this.#subject = subject;
    this.host.menu.session.changed();
  }
}
