// The lists beside the graph: items to drag, recipes by cost, and findings.
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { CircleCheck } from 'lucide';
import type { Recipe } from '../../runtime/content/generated/types.ts';
import { grouped } from '../analysis/recipes/recipe-book.ts';
import type { RecipeFinding } from '../analysis/recipes/recipe-findings.ts';
import { icon } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { effortText, itemPicture, stackName } from './labels.ts';
import type { Workbench } from './workbench.ts';

const MOST_LINES = 500;
const HEADINGS: Record<RecipeFinding['kind'], string> = {
  circular: 'Circular',
  unreachable: 'Unreachable',
  ambiguous: 'Ambiguous',
  unused: 'Unused items',
};

const NO_MATCH = html`<p class="empty">Nothing matches.</p>`;
/** Tab stops at a list's first line, and the arrows go on from there. */
const tabStop = (index: number): number => (index === 0 ? 0 : -1);

function items(bench: Workbench): unknown {
  const { open, search, focus } = bench;
  const uses = grouped(
    open.recipes.flatMap(({ inputs }) => inputs),
    ({ item }) => item,
  );
  const isRaw = (item: string): number => Number(uses.has(item) && open.book.makersOf(item).length === 0);
  const shown = open.items
    .filter((item) => open.matches(search, item))
    .toSorted((a, b) => isRaw(b) - isRaw(a));
  if (shown.length === 0) return NO_MATCH;
  return shown.slice(0, MOST_LINES).map(
    (item, index) =>
      html`<button
        class="line"
        data-item=${item}
        tabindex=${tabStop(index)}
        aria-current=${item === focus || nothing}
        title="${item}, in ${counted(uses.get(item)?.length ?? 0, 'recipe')}. Click to focus on it, or drag it to a recipe."
        @pointerdown=${(press: PointerEvent) => bench.carry(press, { item, level: 1 })}
        @click=${() => bench.focusOn(item === focus ? undefined : item)}
      >
        ${itemPicture(open, item)}<span class="clip">${open.nameOf(item)}</span>
        <span class="muted count">${uses.get(item)?.length}</span>
      </button>`,
  );
}

function costs(bench: Workbench): unknown {
  const { open, search, chosen, stretch } = bench;
  const priced = (recipe: Recipe): { recipe: Recipe; text: string; tries: number } => {
    const effort = open.effortOf(recipe, stretch);
    const tries = effort?.missing.length === 0 ? (effort.shares[0]?.tries ?? 0) : Number.MAX_VALUE;
    return { recipe, text: effortText(effort), tries };
  };
  const shown = open.recipes.filter(({ id, output }) => open.matches(search, output.item, id));
  if (shown.length === 0) return NO_MATCH;
  return shown
    .slice(0, MOST_LINES)
    .map(priced)
    .toSorted((a, b) => a.tries - b.tries)
    .map(
      ({ recipe, text }, index) =>
        html`<button
          class="line"
          tabindex=${tabStop(index)}
          aria-current=${recipe === chosen || nothing}
          title="${recipe.id}: ${text}"
          @click=${() => bench.goTo(recipe)}
        >
          ${itemPicture(open, recipe.output.item)}<span class="clip">${stackName(open, recipe.output)}</span>
          <span class="muted count">${text.split(', ')[0]}</span>
        </button>`,
    );
}

function findings(bench: Workbench): unknown {
  const { open, search, chosen } = bench;
  if (open.findings.length === 0) {
    const clean =
      typeof open.odds === 'string'
        ? 'Nothing is circular or ambiguous.'
        : 'Nothing is unreachable, circular, ambiguous or unused.';
    return html`<p class="empty">${icon(CircleCheck, 'good')}${clean}</p>`;
  }
  const shown = open.findings.filter(({ item, recipe }) => open.matches(search, item, recipe?.id));
  if (shown.length === 0) return NO_MATCH;
  const line = (finding: RecipeFinding): TemplateResult => {
    const { recipe, item, message } = finding;
    return html`<button
      class="line finding"
      tabindex=${tabStop(shown.indexOf(finding))}
      aria-current=${(recipe && recipe === chosen) || nothing}
      @click=${() => (recipe ? bench.goTo(recipe) : bench.focusOn(item))}
    >
      ${itemPicture(open, item)}<span class="clip">${recipe?.id ?? item}</span><small>${message}</small>
    </button>`;
  };
  return [...grouped(shown.slice(0, MOST_LINES), ({ kind }) => kind)].map(
    ([kind, some]) =>
      html`<strong class="list-heading">${HEADINGS[kind]} · ${some.length}</strong>${some.map(line)}`,
  );
}

export const SIDE_LISTS = { Items: items, Costs: costs, Findings: findings };
