import { html, LitElement } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Dices } from 'lucide';
import type { Recipe, Stack } from '../../runtime/content/generated/types.ts';
import { createStream } from '../../runtime/sim/random.ts';
import { sumOf } from '../../runtime/sim/sums.ts';
import type { Effort } from '../analysis/recipes/recipe-effort.ts';
import { quantile } from '../analysis/statistics.ts';
import { icon } from '../ui/icon.ts';
import { figure, itemPicture, stackName, triesText } from './labels.ts';
import type { Workbench } from './workbench.ts';

/** A check makes about this many tries of each source, which takes a fraction of a second. */
const TRIES_TO_ROLL = 100_000;
const PLAYERS = { least: 20, most: 2000 };

function rolled({ source, cost, tries }: Effort['shares'][number], seed: string): string {
  const length = Math.min(PLAYERS.most, Math.floor(TRIES_TO_ROLL / tries));
  if (length < PLAYERS.least) return `That is too many ${source.noun}s to roll.`;
  const stream = createStream(seed, 'recipe check');
  const runs = Array.from({ length }, () => source.roll(cost, stream));
  const mean = sumOf(runs) / length;
  const within = (share: number): string => figure(Math.ceil(quantile(runs, share)));
  return `${length.toLocaleString('en')} rolled players took ${triesText(mean, source.noun)} on average; half were done by ${within(0.5)}, and 90% by ${within(0.9)}.`;
}

/** What the chosen recipe comes to. */
@customElement('cost-strip')
export class CostStrip extends LitElement {
  @property({ attribute: false }) bench!: Workbench;
  @state() private check: { recipe: Recipe; stretch: number; text: string } | undefined;
  #checks = 0;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  #effort(recipe: Recipe): TemplateResult {
    const { open, stretch } = this.bench;
    const effort = open.effortOf(recipe, stretch);
    const { title, assumes } = open.book.economy.stretches[stretch] ?? {};
    if (!effort) return html`<span class="muted">${typeof open.odds === 'string' ? open.odds : ''}</span>`;
    if (effort.missing.length > 0)
      return html`No figure: in “${title}” nothing drops
      ${effort.missing.map((stack) => stackName(open, stack)).join(', ')}.`;
    const shares = effort.shares.map(({ source, cost, tries }) => {
      const [slowest] = cost.toSorted((a, b) => source.meanTries([b]) - source.meanTries([a]));
      const stands =
        slowest && cost.some((other) => source.meanTries([other]) < source.meanTries([slowest]) * 0.99);
      const remark = stands ? html` <span class="muted">(slowest: ${stackName(open, slowest)})</span>` : '';
      return html`<span><strong>${triesText(tries, source.noun)}</strong>${remark}</span>`;
    });
    const roll = (): void => {
      const seed = String(this.#checks++);
      this.check = { recipe, stretch, text: effort.shares.map((share) => rolled(share, seed)).join(' ') };
    };
    const check = this.check?.recipe === recipe && this.check.stretch === stretch ? this.check.text : '';
    return html`${shares}<button class="button" @click=${roll}>${icon(Dices)}Check by rolling</button>
      <small role="status" class=${check ? '' : 'muted'}
        >${check || `On average, from nothing. ${assumes}`}</small
      >`;
  }

  protected override render(): TemplateResult {
    const { open, chosen } = this.bench;
    if (!chosen)
      return html`<p class="muted">
        Choose a recipe to see what it costs. Drag an item onto a recipe to add an input, or onto the ground
        to start a recipe. In the graph, the arrows move, A adds an input and F focuses.
        ${typeof open.odds === 'string' ? open.odds : ''}
      </p>`;
    const chip = (stack: Stack): TemplateResult =>
      html`<span class="need">
        ${itemPicture(open, stack.item)}<strong>${stack.count.toLocaleString('en')}</strong>
        ${stackName(open, stack)}
      </span>`;
    const findings = open.findingsOf(chosen).map(({ message }) => message);
    return html`<dl>
      ${
        findings.length > 0
          ? html`<dt>Findings</dt>
              <dd class="fault warning">${findings.join(' ')}</dd>`
          : ''
      }
      <dt>Raw cost</dt>
      <dd data-figure="cost">${open.book.rawCost(chosen).map(chip)}</dd>
      <dt>To afford</dt>
      <dd data-figure="effort">${this.#effort(chosen)}</dd>
    </dl>`;
  }
}
