import type { Refusal } from '../../../sim/game.ts';
import type { Battle } from '../rules/battle.ts';
import { cardsOnOffer } from '../rules/cards.ts';
import { refuse } from '../rules/refusals.ts';

/** The cards that the player is picking for a level. */
export class Deck {
  picked: string[];

  /** Where there is room for every card, or the player has chosen before, the dealt cards are all in. */
  constructor(
    readonly battle: Battle,
    wasChosen: boolean,
  ) {
    const isDecided = wasChosen || cardsOnOffer(battle).length <= battle.player.cardSlots;
    this.picked = isDecided ? this.#dealt : [...battle.waves.requiredCards];
  }

  /** What the empty slots take if the player starts now. */
  get spares(): string[] {
    const room = this.battle.player.cardSlots - this.picked.length;
    return this.#dealt.filter((plant) => !this.picked.includes(plant)).slice(0, room);
  }

  get cards(): string[] {
    return [...this.picked, ...this.spares];
  }

  get #dealt(): string[] {
    return this.battle.state.cards.map(({ plant }) => plant);
  }

  toggle(plant: string): Refusal | undefined {
    const { waves, player } = this.battle;
    if (waves.requiredCards.includes(plant)) return refuse('card-required');
    if (this.picked.includes(plant)) this.picked = this.picked.filter((other) => other !== plant);
    else if (this.picked.length < player.cardSlots) this.picked.push(plant);
    else return refuse('too-many-cards', { slots: player.cardSlots });
    return undefined;
  }
}
