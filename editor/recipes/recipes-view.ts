import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Focus, PanelLeft, Plus, Trash2, X } from 'lucide';
import type { Recipe, Stack } from '../../runtime/content/generated/types.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Destination } from '../shell/editor.ts';
import type { DocumentView } from '../shell/views.ts';
import { filterBox } from '../ui/filter-box.ts';
import { icon } from '../ui/icon.ts';
import { moveAmongButtons } from '../ui/list-keys.ts';
import { carryItem } from './carry.ts';
import './cost-strip.ts';
import { itemPicture, pickItem } from './labels.ts';
import { OpenRecipes } from './open-recipes.ts';
import { addInput, addRecipe, deleteRecipe } from './recipe-edits.ts';
import './recipe-graph.ts';
import type { RecipeGraph } from './recipe-graph.ts';
import './recipes.css';
import { SIDE_LISTS } from './side-lists.ts';
import type { Workbench } from './workbench.ts';

type Thing = Pick<Stack, 'item' | 'level'>;
type ListName = keyof typeof SIDE_LISTS;

@customElement('recipes-view')
export class RecipesView extends EditorElement implements DocumentView {
  file = '';
  @state() private search = '';
  @state() private focused: string | undefined;
  @state() private stretch = 0;
  @state() private list: ListName = 'Items';
  /** Counts only in a narrow view. A wide one always has room for the lists. */
  @state() private isUnfolded = false;
  #last: OpenRecipes | undefined;

  get #open(): OpenRecipes {
    if (!this.#last?.isCurrent) this.#last = new OpenRecipes(this.editor.project, this.file, this.#last);
    return this.#last;
  }

  async reveal({ path = [] }: Destination): Promise<void> {
    const [, row] = path;
    if (typeof row === 'number') this.#select(row);
    await this.updateComplete;
    const graph = this.querySelector<RecipeGraph>('recipe-graph');
    await graph?.updateComplete;
    graph?.focusChosen();
  }

  #select(row: number): void {
    const { recipes, book } = this.#open;
    const recipe = recipes[row];
    if (recipe && this.focused !== undefined && !book.lineage(this.focused).has(recipe))
      this.focused = undefined;
    this.editor.selection.selectRows(this.file, recipe ? [row] : []);
  }

  #goTo(row: number): Promise<void> {
    return this.reveal({ file: this.file, path: ['rows', row] });
  }

  async #addRecipe(given?: Thing): Promise<void> {
    const output = await pickItem(this.#open, 'What does the new recipe make?');
    if (output === undefined) return;
    const item = given?.item ?? (await pickItem(this.#open, 'What is its first input?'));
    if (item !== undefined)
      await this.#goTo(addRecipe(this.#open, output, { item, level: given?.level ?? 1 }));
  }

  async #drop(thing: Thing, row: number | undefined): Promise<void> {
    if (row === undefined) return this.#addRecipe(thing);
    const recipe = this.#open.recipes[row];
    if (recipe) addInput(this.#open, recipe, thing);
    await this.#goTo(row);
  }

  #workbench(): Workbench {
    const { editor, file, search } = this;
    const open = this.#open;
    const rowOf = (recipe: Recipe | undefined): number => (recipe ? open.recipes.indexOf(recipe) : -1);
    return {
      editor,
      open,
      search,
      chosen: open.recipes[editor.selection.rowsOf(file).at(-1) ?? -1],
      focus: this.focused,
      stretch: this.stretch < open.book.economy.stretches.length ? this.stretch : 0,
      choose: (recipe) => this.#select(rowOf(recipe)),
      goTo: (recipe) => void this.#goTo(rowOf(recipe)),
      focusOn: (item) => {
        this.focused = item;
        this.search = '';
      },
      carry: (press, thing) =>
        carryItem(press, this, html`${itemPicture(open, thing.item)}${open.nameOf(thing.item)}`, (row) =>
          editor.attempt(() => this.#drop(thing, row)),
        ),
    };
  }

  #toolbar(bench: Workbench): TemplateResult {
    const { editor, open, chosen, focus, stretch } = bench;
    const { stretches } = open.book.economy;
    const remove = (): void => {
      if (chosen) deleteRecipe(open, chosen);
      bench.choose(undefined);
    };
    const onStretch = ({ target }: Event): void => {
      if (target instanceof HTMLSelectElement) this.stretch = target.selectedIndex;
    };
    return html`<div class="toolbar">
      <button
        class="icon-button recipe-fold"
        aria-label="Items, costs and findings"
        title="Items, costs and findings"
        aria-pressed=${this.isUnfolded}
        @click=${() => (this.isUnfolded = !this.isUnfolded)}
      >
        ${icon(PanelLeft)}
      </button>
      <button class="button" @click=${() => editor.attempt(() => this.#addRecipe())}>
        ${icon(Plus)}Add recipe
      </button>
      <button
        class="icon-button"
        aria-label="Delete recipe"
        title="Delete recipe (Delete)"
        ?disabled=${!chosen}
        @click=${() => editor.attempt(remove)}
      >
        ${icon(Trash2)}
      </button>
      <span class="divider"></span>
      <button
        class="button recipe-focus"
        title="Show only what leads to an item and from it (F)"
        aria-pressed=${focus !== undefined}
        ?disabled=${focus === undefined && !chosen}
        @click=${() => bench.focusOn(focus === undefined ? chosen?.output.item : undefined)}
      >
        ${icon(Focus)}<span class="clip">Focus${focus === undefined ? '' : `: ${open.nameOf(focus)}`}</span>
        ${focus === undefined ? '' : icon(X)}
      </button>
      ${filterBox('Search recipes and items', bench.search, (text) => (this.search = text))}
      <select
        class="input"
        aria-label="Odds of"
        title="Whose odds the figures use"
        ?hidden=${stretches.length === 0}
        @change=${onStretch}
      >
        ${stretches.map(({ title }, index) => html`<option .selected=${index === stretch}>${title}</option>`)}
      </select>
    </div>`;
  }

  /** Enter in the search goes to the next recipe that matches. */
  #onKeyDown({ key, target }: KeyboardEvent): void {
    if (key !== 'Enter' || !(target instanceof Element) || !target.closest('.filter-box')) return;
    const { open, chosen } = this.#workbench();
    const matches = open.recipes.filter(({ id, output }) => open.matches(this.search, output.item, id));
    const next = matches[(matches.findIndex((recipe) => recipe === chosen) + 1) % matches.length];
    if (next) this.#select(open.recipes.indexOf(next));
  }

  protected override render(): TemplateResult {
    const bench = this.#workbench();
    const { length } = bench.open.findings;
    const tab = (name: ListName): TemplateResult =>
      html`<button aria-pressed=${name === this.list} @click=${() => (this.list = name)}>
        ${name}${name === 'Findings' && length > 0 ? html`<span class="badge warning">${length}</span>` : ''}
      </button>`;
    return html`<div @keydown=${this.#onKeyDown}>${this.#toolbar(bench)}</div>
      <div class="recipe-body ${this.isUnfolded ? '' : 'folded'}">
        <div class="recipe-side">
          <div class="segments" role="group" aria-label="List">
            ${(['Items', 'Costs', 'Findings'] as const).map(tab)}
          </div>
          <div class="scroll lines" role="group" aria-label=${this.list} @keydown=${moveAmongButtons}>
            ${SIDE_LISTS[this.list](bench)}
          </div>
        </div>
        <recipe-graph .bench=${bench}></recipe-graph>
        <cost-strip role="region" aria-label="Cost" tabindex="0" .bench=${bench}></cost-strip>
      </div>`;
  }
}
