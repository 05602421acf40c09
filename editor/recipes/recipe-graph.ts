import { html, LitElement, svg } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Maximize, ZoomIn, ZoomOut } from 'lucide';
import type { Recipe } from '../../runtime/content/generated/types.ts';
import { Field } from '../project/edits/field.ts';
import { iconButton } from '../ui/icon.ts';
import { Camera, READABLE_SCALE } from './camera.ts';
import { askForInput, rawItemNode, recipeCard } from './cards.ts';
import { CARD, diagramOf } from './diagram.ts';
import type { Diagram, Wire } from './diagram.ts';
import { boxTowards } from './layout.ts';
import type { Box } from './layout.ts';
import { deleteRecipe } from './recipe-edits.ts';
import type { Workbench } from './workbench.ts';

const MOST_CARDS = 300;
const MOST_CLEAR_WIRES = 60;
const ZOOM_STEP = 1.3;
const ARROWS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

@customElement('recipe-graph')
export class RecipeGraph extends LitElement {
  @property({ attribute: false }) bench!: Workbench;
  #diagram: Diagram | undefined;
  #camera: Camera | undefined;
  #leftOut = 0;
  /** What the camera last saw. */
  #seen: { focus?: string; chosenId?: string; diagram?: Diagram } = {};

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  focusChosen(): void {
    this.querySelector<HTMLElement>('[data-main]')?.focus({ preventScroll: true });
    this.showChosen();
  }

  showChosen(): void {
    const { chosen } = this.bench;
    const box = chosen && this.#diagram?.cards.get(chosen);
    if (box) this.#camera?.show(box);
  }

  #fit(leastScale?: number): void {
    if (this.#diagram) this.#camera?.fit(this.#diagram, leastScale);
  }

  protected override willUpdate(): void {
    const { open, focus, chosen } = this.bench;
    const lineage = focus === undefined ? undefined : open.book.lineage(focus);
    const shown = open.recipes.filter((recipe) => lineage?.has(recipe) ?? true);
    this.#leftOut = shown.length - MOST_CARDS;
    this.#diagram = diagramOf(open.book, shown.slice(0, MOST_CARDS), chosen, this.#diagram);
  }

  protected override firstUpdated(): void {
    const [frame, world] = this.querySelectorAll<HTMLElement>('.recipe-frame, .recipe-world');
    if (!frame || !world) return;
    this.#camera = new Camera(frame, world);
    let lastSize = '';
    // A tab that comes back has its old size, and keeps its view.
    const sizes = new ResizeObserver(() => {
      const size = `${frame.clientWidth} ${frame.clientHeight}`;
      if (frame.clientWidth === 0 || size === lastSize) return;
      lastSize = size;
      this.#frame();
    });
    // Panzoom goes to its own start on a timer, which would undo an earlier framing.
    setTimeout(() => sizes.observe(frame));
  }

  #frame(): void {
    this.#fit(READABLE_SCALE);
    this.showChosen();
  }

  protected override updated(): void {
    const { focus, chosen } = this.bench;
    const [was, diagram] = [this.#seen, this.#diagram];
    this.#seen = { focus, chosenId: chosen?.id, diagram };
    const isWired = [diagram, was.diagram].some((each) => each && each.rawItems.size > 0);
    if (focus !== was.focus || (isWired && diagram?.shape !== was.diagram?.shape)) return this.#frame();
    const [from, to] = [was.diagram, diagram].map(
      (each) => [...(each?.cards ?? [])].find(([{ id }]) => id === chosen?.id)?.[1],
    );
    if (from && to) this.#camera?.follow(from, to);
    if (chosen?.id !== was.chosenId) this.showChosen();
  }

  #step(direction: readonly [number, number]): void {
    const cards = [...(this.#diagram?.cards ?? [])];
    const from = cards.find(([recipe]) => recipe === this.bench.chosen)?.[1];
    const boxes = new Map(cards.map(([, box], index) => [String(index), box]));
    const [next] = cards[from ? Number(boxTowards(boxes, from, direction)) : 0] ?? [];
    if (next) this.bench.goTo(next);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof Element) || target.matches('input')) return;
    const { bench } = this;
    const { editor, open, chosen, focus } = bench;
    const direction = ARROWS[key];
    const remove = (recipe: Recipe): void => {
      deleteRecipe(open, recipe);
      bench.choose(undefined);
      this.querySelector<HTMLElement>('.recipe-frame')?.focus();
    };
    const keys: Record<string, (() => unknown) | undefined> = {
      '+': () => this.#camera?.zoomBy(ZOOM_STEP),
      '=': () => this.#camera?.zoomBy(ZOOM_STEP),
      '-': () => this.#camera?.zoomBy(1 / ZOOM_STEP),
      0: () => this.#fit(),
      Escape: () => (focus === undefined ? bench.choose(undefined) : bench.focusOn(undefined)),
      ...(chosen && {
        a: () => askForInput(bench, chosen, target),
        f: () => {
          bench.focusOn(focus === chosen.output.item ? undefined : chosen.output.item);
          bench.goTo(chosen);
        },
        ...(target.matches('.head') && { Delete: () => remove(chosen) }),
      }),
    };
    const run = direction ? () => this.#step(direction) : (keys[key] ?? keys[key.toLowerCase()]);
    if (!run) return;
    event.preventDefault();
    editor.attempt(run);
  }

  #world({ cards, rawItems, wires }: Diagram): TemplateResult {
    const { bench } = this;
    const { open, chosen, search } = bench;
    const own = chosen && cards.has(chosen) ? [chosen] : [];
    const [above, below] = [open.book.ancestors(own), open.book.descendants(own)];
    const isLit = ({ maker, user }: Wire): boolean =>
      above.has(user) || (maker !== undefined && below.has(maker));
    const isTangled = wires.length > Math.max(cards.size, MOST_CLEAR_WIRES);
    const isAside = (recipe: Recipe): boolean =>
      search
        ? recipe !== chosen && !open.matches(search, recipe.output.item, recipe.id)
        : isTangled && own.length > 0 && !above.has(recipe) && !below.has(recipe);
    // In a tangle, only the lineage has wires, and only the next step is bold.
    const isBold = (wire: Wire): boolean =>
      isTangled ? wire.user === chosen || wire.maker === chosen : isLit(wire);
    const rows = Field.root(open.project, open.file).child('rows');
    const [tabStop] = [...own, ...cards.keys()];
    const card = ([recipe, box]: [Recipe, Box]): TemplateResult =>
      recipeCard(bench, recipe, rows.child(open.recipes.indexOf(recipe)), {
        box,
        isAside: isAside(recipe),
        isTabStop: recipe === tabStop,
      });
    const drawn = (some: Wire[], look: string): TemplateResult =>
      html`<svg class="wires ${look}" aria-hidden="true">
        ${svg`<path d=${some.map(({ path }) => path).join('')} />`}
      </svg>`;
    return html`${drawn(isTangled && own.length > 0 ? wires.filter(isLit) : wires, isTangled && own.length === 0 ? 'faint' : '')}${drawn(wires.filter(isBold), 'bold')}
    ${[...rawItems].map(([item, box]) => rawItemNode(bench, item, box, !open.matches(search, item)))}
    ${[...cards].map(card)}`;
  }

  protected override render(): TemplateResult {
    const diagram = this.#diagram;
    const { focus, open } = this.bench;
    const nothingShown =
      focus === undefined
        ? 'No recipes yet. Drag an item here to start one.'
        : `No recipe makes or takes ${open.nameOf(focus)}.`;
    return html`<div
        class="recipe-frame"
        role="group"
        aria-label="Recipe graph"
        tabindex="-1"
        style=${styleMap({ '--head': `${CARD.head}px`, '--stack': `${CARD.line}px` })}
        @keydown=${this.#onKeyDown}
      >
        <div class="recipe-world">${diagram && this.#world(diagram)}</div>
        ${diagram?.cards.size === 0 ? html`<p class="empty">${nothingShown}</p>` : ''}
      </div>
      <div class="recipe-zoom">
        ${this.#leftOut > 0 ? html`<span class="muted">${this.#leftOut} more: focus on an item to see them</span>` : ''}
        ${iconButton(ZoomOut, 'Zoom out (-)', () => this.#camera?.zoomBy(1 / ZOOM_STEP))}
        ${iconButton(ZoomIn, 'Zoom in (+)', () => this.#camera?.zoomBy(ZOOM_STEP))}
        ${iconButton(Maximize, 'Show all (0)', () => this.#fit())}
      </div>`;
  }
}
