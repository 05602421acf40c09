import type { Recipe, Stack } from '../../../content/generated/types.ts';
import type { Refusal } from '../../../sim/game.ts';
import { matchRecipe, payFor } from '../../../sim/recipes.ts';
import type { HexContent } from './content.ts';
import type { HexEmit } from './events.ts';
import type { Cell } from './grid.ts';
import { combined, revise } from './plan.ts';
import { refuse } from './refusals.ts';
import type { HexState } from './state.ts';

export interface Ingredient extends Stack {
  cell: Cell;
}

/** The kept towers as stacks, highest level first, so that a craft comes out as high as it can. */
export function ingredientsOf({ plan }: HexState): Ingredient[] {
  return plan.towers
    .filter((tower) => tower.draft === 0)
    .map(({ cell, type, level }) => ({ cell, item: type, level, count: 1 }))
    .toSorted((a, b) => b.level - a.level);
}

/** Each recipe that the kept towers complete, with the best towers for it. */
export function possibleCrafts(content: HexContent, state: HexState): { recipe: Recipe; cells: Cell[] }[] {
  const ingredients = ingredientsOf(state);
  return [...content.recipes.values()].flatMap((recipe) => {
    const cells = payFor(recipe, ingredients)?.map(({ from }) => from.cell);
    return cells ? [{ recipe, cells }] : [];
  });
}

export function craft(
  content: HexContent,
  state: HexState,
  cells: Cell[],
  emit: HexEmit,
): Refusal | undefined {
  if (state.phase !== 'wave') return refuse('craft-in-wave');
  const offered = ingredientsOf(state).filter(({ cell }) => cells.includes(cell));
  const recipe = offered.length === cells.length ? matchRecipe(content.recipes.values(), offered) : undefined;
  const [cell, ...consumed] = cells;
  if (!recipe || cell === undefined) return refuse('no-recipe');
  const level = Math.max(recipe.output.level, Math.min(...offered.map((stack) => stack.level)));
  const { item } = recipe.output;
  revise(state, { ...combined(content, state.plan, cells, item, level), picks: [...state.plan.picks, item] });
  state.totals.crafts++;
  emit({ type: 'crafted', cell, consumed });
  return undefined;
}
