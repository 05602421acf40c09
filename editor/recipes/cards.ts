import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Plus, TriangleAlert, X } from 'lucide';
import type { Recipe, Stack } from '../../runtime/content/generated/types.ts';
import { widgetFor } from '../inspector/widgets.ts';
import type { Field } from '../project/edits/field.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { worstOf } from '../ui/marks.ts';
import { effortText, itemPicture, levelMark, pickItem, shortFigure, stackName } from './labels.ts';
import type { Box } from './layout.ts';
import { addInput, removeInput } from './recipe-edits.ts';
import type { Workbench } from './workbench.ts';

const MOST_CHIPS = 3;

export interface CardLook {
  box: Box;
  /** Outside the chosen recipe's lineage, or the search. */
  isAside: boolean;
  /** The one card that Tab stops at. */
  isTabStop: boolean;
}

const placed = ({ x, y, width, height }: Box): unknown =>
  styleMap({ translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` });

export async function askForInput({ open }: Workbench, recipe: Recipe, anchor?: Element): Promise<void> {
  const item = await pickItem(open, `Add an input to ${recipe.id}`, anchor);
  if (item !== undefined) addInput(open, recipe, { item, level: 1 });
}

function numbers({ editor }: Workbench, stack: Field, label: string): TemplateResult[] {
  return (['level', 'count'] as const).map((key) => {
    const field = stack.child(key);
    return html`<span class="stack-${key}"
      >${widgetFor(field)?.control(field, { editor, label: `${label} ${key}` })}</span
    >`;
  });
}

function openBody(bench: Workbench, recipe: Recipe, row: Field, effort: string): TemplateResult {
  const { editor, open } = bench;
  const input = ({ item }: Stack, index: number): TemplateResult => {
    const name = open.nameOf(item);
    const remove = (): void => {
      if (editor.attempt(() => removeInput(open, recipe, index))) bench.goTo(recipe);
    };
    return html`<div class="stack">
      ${itemPicture(open, item)}<span class="clip grow" title="${name} (${item})">${name}</span>
      ${numbers(bench, row.child('inputs').child(index), name)}${iconButton(X, `Remove ${name}`, remove)}
    </div>`;
  };
  const add = (anchor: Element): unknown => editor.attempt(() => askForInput(bench, recipe, anchor));
  return html`${recipe.inputs.map(input)}
    <div class="stack makes">
      <span class="muted grow">Makes</span>${numbers(bench, row.child('output'), 'Output')}
    </div>
    <div class="stack">
      <span class="effort clip grow">${effort}</span>${iconButton(Plus, 'Add an input (A)', add)}
    </div>`;
}

function shutBody({ open }: Workbench, { inputs }: Recipe, effort: string): TemplateResult {
  const chip = (stack: Stack): TemplateResult =>
    html`<span class="need" title="${stack.count} × ${stackName(open, stack)}">
      ${itemPicture(open, stack.item)}${stack.count > 1 ? shortFigure(stack.count) : ''}${levelMark(stack)}
    </span>`;
  return html`<div class="stack">
    ${inputs.slice(0, MOST_CHIPS).map(chip)}${inputs.length > MOST_CHIPS ? `+${inputs.length - MOST_CHIPS}` : ''}
    <span class="effort clip grow count" title=${effort}>${effort.split(', ')[0]}</span>
  </div>`;
}

export function recipeCard(bench: Workbench, recipe: Recipe, row: Field, look: CardLook): TemplateResult {
  const { open, chosen } = bench;
  const { output } = recipe;
  const { problems } = row;
  const notes = [...problems, ...open.findingsOf(recipe)].map(({ message }) => message);
  const tone = worstOf(problems) || (notes.length > 0 ? 'warning' : '');
  const effort = effortText(open.effortOf(recipe, bench.stretch));
  return html`<div
    class="recipe-node ${tone} ${chosen === recipe ? 'open' : 'shut'} ${look.isAside ? 'dimmed' : ''}"
    role="group"
    aria-label="Recipe ${recipe.id}"
    aria-current=${chosen === recipe || nothing}
    data-row=${row.key}
    style=${placed(look.box)}
    @pointerdown=${(press: PointerEvent) => {
      if (!(press.target as Element).closest('value-input, .icon-button')) bench.carry(press, output);
    }}
    @click=${() => chosen !== recipe && bench.choose(recipe)}
  >
    <button
      class="head"
      tabindex=${look.isTabStop ? 0 : -1}
      ?data-main=${look.isTabStop}
      title=${[recipe.id, ...notes].join('\n')}
      @dblclick=${() => bench.focusOn(output.item)}
    >
      ${itemPicture(open, output.item)}<strong class="clip">${open.nameOf(output.item)}</strong>
      <span class="muted grow">${levelMark(output)}</span>${tone && icon(TriangleAlert, tone)}
    </button>
    ${chosen === recipe ? openBody(bench, recipe, row, effort) : shutBody(bench, recipe, effort)}
  </div>`;
}

export function rawItemNode(bench: Workbench, item: string, box: Box, isAside: boolean): TemplateResult {
  const { open } = bench;
  const isSupplied = open.book.isSupplied({ item, level: 1, count: 1 });
  return html`<div
    class="recipe-node raw ${isSupplied ? '' : 'warning'} ${isAside ? 'dimmed' : ''}"
    data-item=${item}
    title=${isSupplied ? item : `Nothing gives ${item}.`}
    style=${placed(box)}
    @pointerdown=${(press: PointerEvent) => bench.carry(press, { item, level: 1 })}
    @dblclick=${() => bench.focusOn(item)}
  >
    ${itemPicture(open, item)}<span class="clip">${open.nameOf(item)}</span>
  </div>`;
}
