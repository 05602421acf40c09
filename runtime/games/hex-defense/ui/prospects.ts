import type { Recipe, Stack } from '../../../content/generated/types.ts';
import { payFor } from '../../../sim/recipes.ts';
import type { HexContent } from '../rules/content.ts';
import { ingredientsOf } from '../rules/crafting.ts';
import type { Cell } from '../rules/grid.ts';
import { draftsOf } from '../rules/plan.ts';
import type { HexState, PlacedTower } from '../rules/state.ts';
import { roleOf } from '../rules/tower-stats.ts';

export type Holding = 'owned' | 'drafted' | 'lacking';

/** An input's level is the least that will do. */
export function holdingOf({ plan }: HexState, { item, level }: Stack): Holding {
  const fitting = plan.towers.filter((tower) => tower.type === item && tower.level >= level);
  return fitting.some(({ draft }) => draft === 0) ? 'owned' : fitting.length > 0 ? 'drafted' : 'lacking';
}

export function recipesUsing(content: HexContent, type: string): Recipe[] {
  return [...content.recipes.values()].filter(({ inputs }) => inputs.some(({ item }) => item === type));
}

/** What a tower, or a draft if it were kept, would make with the best of the kept towers. Its own hex comes first. */
export function craftsWith(
  content: HexContent,
  state: HexState,
  { cell, type, level }: PlacedTower,
): { recipe: Recipe; cells: Cell[] }[] {
  const recipes = recipesUsing(content, type);
  if (recipes.length === 0) return [];
  const held = [
    { cell, item: type, level, count: 1 },
    ...ingredientsOf(state).filter((other) => other.cell !== cell),
  ];
  return recipes.flatMap((recipe) => {
    const cells = payFor(recipe, held)?.map(({ from }) => from.cell);
    return cells?.includes(cell) ? [{ recipe, cells: [...new Set([cell, ...cells])] }] : [];
  });
}

/** The other drafts that a draft could merge with. */
export function twinsOf(content: HexContent, state: HexState, draft: PlacedTower): PlacedTower[] {
  if (draft.draft === 0 || roleOf(content, draft) !== 'base') return [];
  return draftsOf(state).filter(
    ({ cell, type, level }) => cell !== draft.cell && type === draft.type && level === draft.level,
  );
}

/** The recipes in the book's chapters. One that takes only what a first draft can be is of the first tier. */
export function recipesByTier(content: HexContent): [Recipe[], Recipe[]] {
  const recipes = [...content.recipes.values()];
  const isFirst = ({ inputs }: Recipe): boolean =>
    inputs.every(({ item, level }) => level === 1 && roleOf(content, { type: item }) !== 'crafted');
  return [recipes.filter(isFirst), recipes.filter((recipe) => !isFirst(recipe))];
}
