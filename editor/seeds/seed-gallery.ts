import { grid } from '@lit-labs/virtualizer/layouts/grid.js';
import { virtualize, virtualizerRef } from '@lit-labs/virtualizer/virtualize.js';
import type { VirtualizerHostElement } from '@lit-labs/virtualizer/virtualize.js';
import { html, LitElement, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Pin } from 'lucide';
import { figureText } from '../analysis/seeds/seed-search.ts';
import type { Figure } from '../analysis/seeds/seed-search.ts';
import { icon } from '../ui/icon.ts';
import type { Portrait } from './explorer.ts';

const LAYOUT = grid({
  itemSize: { width: '168px', height: '236px' },
  gap: '8px',
  flex: { preserve: 'height' },
});
const PAGE_ROWS = 3;

export interface GalleryHost {
  seeds: readonly string[];
  selected: string | undefined;
  pinned: readonly string[];
  /** Written under each picture. */
  figures: readonly Figure[];
  portraitOf(seed: string): Portrait;
  /** Said beside a seed, such as its weekday. */
  noteOn(seed: string): string;
  select(seed: string): void;
  open(seed: string): void;
  compareWith(seed: string): void;
}

export function pictureOf({ picture, fault }: Portrait): TemplateResult {
  return picture
    ? html`<img class="seed-picture" alt="" draggable="false" src=${picture} />`
    : html`<p class="seed-picture fault">${fault}</p>`;
}

/** A list of maps as pictures, of which only those in sight are made. */
@customElement('seed-gallery')
export class SeedGallery extends LitElement {
  @property({ attribute: false }) host!: GalleryHost;
  /** A virtualizer that has been out of the page has lost its place, so each visit gets a new one. */
  @state() private visit = 0;
  #isRevealPending = false;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.visit++;
    this.#isRevealPending = true;
  }

  get #cursor(): number {
    return this.host.seeds.indexOf(this.host.selected ?? '');
  }

  #reveal(index: number): void {
    const list = this.querySelector<VirtualizerHostElement>('[role=listbox]');
    if (index >= 0) list?.[virtualizerRef]?.element(index)?.scrollIntoView({ block: 'nearest' });
  }

  #onRangeChanged(): void {
    if (this.#isRevealPending && this.#cursor > 0) requestAnimationFrame(() => this.#reveal(this.#cursor));
    this.#isRevealPending = false;
  }

  #onKey(event: KeyboardEvent): void {
    const { seeds } = this.host;
    const tiles = [...this.querySelectorAll('.seed-tile')];
    const columns = new Set(tiles.map((tile) => Math.round(tile.getBoundingClientRect().left))).size;
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -PAGE_ROWS * columns,
      PageDown: PAGE_ROWS * columns,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(seeds.length - 1, this.#cursor + step));
    this.host.select(seeds[index] ?? '');
    this.#reveal(index);
  }

  #renderTile(seed: string | undefined, index: number): TemplateResult {
    const { host } = this;
    // When the list has become shorter, the virtualizer asks once more for what was there.
    if (seed === undefined) return html``;
    const portrait = host.portraitOf(seed);
    return html`<div
      class="seed-tile"
      role="option"
      id="seed-tile-${index}"
      data-seed=${seed}
      aria-selected=${seed === host.selected}
      aria-posinset=${index + 1}
      aria-setsize=${host.seeds.length}
      @click=${({ shiftKey }: MouseEvent) => (shiftKey ? host.compareWith(seed) : host.select(seed))}
      @dblclick=${() => host.open(seed)}
    >
      ${pictureOf(portrait)}
      <div class="seed-name">
        <strong class="clip">${seed}</strong><span class="muted grow clip">${host.noteOn(seed)}</span>
        ${host.pinned.includes(seed) ? html`${icon(Pin)}<span class="unseen">Pinned</span>` : nothing}
      </div>
      ${host.figures.map(
        (figure) =>
          html`<div class="seed-figure">
            <span class="muted clip">${figure.title}</span
            ><span>${figureText(portrait.metrics[figure.name], figure)}</span>
          </div>`,
      )}
    </div>`;
  }

  protected override render(): unknown {
    const cursor = this.#cursor;
    return keyed(
      this.visit,
      html`<div
        role="listbox"
        aria-label="Maps"
        tabindex="0"
        data-main
        aria-activedescendant=${cursor < 0 ? nothing : `seed-tile-${cursor}`}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
        @rangeChanged=${() => this.#onRangeChanged()}
      >
        ${virtualize({
          items: this.host.seeds as string[],
          layout: LAYOUT,
          scroller: true,
          keyFunction: (seed) => seed,
          renderItem: (seed, index) => this.#renderTile(seed, index),
        })}
      </div>`,
    );
  }
}
