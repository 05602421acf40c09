import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Dices } from 'lucide';
import type { Stack } from '../../runtime/content/generated/types.ts';
import { expectedLoot, rollLoot } from '../../runtime/sim/loot.ts';
import { createStream } from '../../runtime/sim/random.ts';
import { amountText } from '../analysis/loot/odds-wording.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { icon } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { dropLabel, shortened } from './loot-context.ts';
import type { LootContext } from './loot-context.ts';

const ROLLS = [1, 10, 1000];
/** More rolls than this are added up by item, whatever the level. */
const MOST_BY_LEVEL = 10;

/** Rolls the chosen table with the code that the games use. */
@customElement('test-roll')
export class TestRoll extends EditorElement {
  @property({ attribute: false }) context!: LootContext;
  @state() private haul: { rolls: number; piles: (Stack & { expected: number })[] } | undefined;
  readonly #stream = createStream('test roll');

  protected override sources(): Source[] {
    return [];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('context');
    if (before && before.id !== this.context.id) this.haul = undefined;
  }

  #roll(rolls: number): void {
    const { book, id } = this.context;
    const piles = new Map<string, Stack & { expected: number }>();
    const pileOf = (stack: Stack): Stack & { expected: number } => {
      const level = rolls > MOST_BY_LEVEL ? 1 : stack.level;
      const pile = piles.get(`${stack.item} ${level}`) ?? { item: stack.item, level, count: 0, expected: 0 };
      piles.set(`${stack.item} ${level}`, pile);
      return pile;
    };
    for (const stack of expectedLoot(book.tables, id)) pileOf(stack).expected += stack.count * rolls;
    for (let roll = 0; roll < rolls; roll++)
      for (const stack of rollLoot(book.tables, id, this.#stream)) pileOf(stack).count += stack.count;
    this.haul = { rolls, piles: [...piles.values()].filter(({ count }) => count > 0) };
  }

  protected override render(): TemplateResult {
    const { context, haul } = this;
    const [piles, more] = shortened(context, 'haul', haul?.piles ?? []);
    const outcome = haul && `${counted(haul.rolls, 'roll')} gave${piles.length > 0 ? ':' : ' nothing.'}`;
    return html`<section aria-label="Test roll">
      <header>
        <h2 class="grow">Test roll</h2>
        ${ROLLS.map(
          (rolls) =>
            html`<button type="button" class="button" @click=${() => this.#roll(rolls)}>
              ${rolls === 1 ? icon(Dices) : ''}${counted(rolls, 'roll')}
            </button>`,
        )}
      </header>
      <div role="status">
        <p class="muted">${outcome ?? 'Rolls with the game’s own code. A run’s luck is left alone.'}</p>
        <ul class="loot-haul">
          ${piles.map(
            ({ item, level, count, expected }) =>
              html`<li>
                ${dropLabel(context, { item }, level > 1 ? `level ${level}` : '')}
                <strong>×${amountText(count)}</strong>
                ${haul && haul.rolls > MOST_BY_LEVEL ? html`<span class="muted">expected ${amountText(expected)}</span>` : ''}
              </li>`,
          )}
        </ul>
      </div>
      ${more}
    </section>`;
  }
}
