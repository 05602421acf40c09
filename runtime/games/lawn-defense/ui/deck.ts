import type { Refusal } from '../../../sim/game.ts';
import type { Battle } from '../rules/battle.ts';
import { cardsOnOffer } from '../rules/cards.ts';
import { refuse } from '../rules/refusals.ts';

export function dealtCards({ state }: Battle): string[] {
  return state.cards.map(({ plant }) => plant);
}

/** The cards that the player is picking for a level. */
export class Deck {
  picked: string[];

  /** It starts with as much of an earlier pick as is still to be had, and with every card where all fit. */
  constructor(
    readonly battle: Battle,
    earlier: readonly string[],
  ) {
    const { waves, player } = battle;
    const offered = cardsOnOffer(battle);
    const wanted = offered.length <= player.cardSlots ? this.#dealt : earlier;
    const kept = [...new Set([...waves.requiredCards, ...wanted])]
      .filter((plant) => offered.includes(plant))
      .slice(0, player.cardSlots);
    // A card keeps its slot, and so its key.
    this.picked = kept.toSorted((a, b) => wanted.indexOf(a) - wanted.indexOf(b));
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
    return dealtCards(this.battle);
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
