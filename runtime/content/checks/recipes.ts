import { addTo } from '../../sim/sums.ts';
import type { Recipe, Stack } from '../generated/types.ts';
import type { Check } from './check.ts';

function keyOf({ item, level }: Stack): string {
  return `${item} ${level}`;
}

/** Peels off every recipe whose inputs no remaining recipe makes, and then the reverse. Loops are what is left. */
function recipesInLoops(recipes: Recipe[]): Set<Recipe> {
  const left = new Set(recipes);
  const inputs = (recipe: Recipe): string[] => recipe.inputs.map(keyOf);
  const outputs = (recipe: Recipe): string[] => [keyOf(recipe.output)];
  for (const [needs, gives] of [
    [inputs, outputs],
    [outputs, inputs],
  ] as const) {
    const givers = new Map<string, number>();
    const needers = new Map<string, Set<Recipe>>();
    for (const recipe of left) {
      for (const key of gives(recipe)) addTo(givers, key, 1);
      for (const key of needs(recipe)) needers.set(key, (needers.get(key) ?? new Set<Recipe>()).add(recipe));
    }
    const queue = [...left];
    for (const recipe of queue) {
      if (!left.has(recipe) || needs(recipe).some((key) => givers.get(key))) continue;
      left.delete(recipe);
      for (const key of gives(recipe)) {
        givers.set(key, (givers.get(key) ?? 1) - 1);
        if (givers.get(key) === 0) for (const next of needers.get(key) ?? []) queue.push(next);
      }
    }
  }
  return left;
}

export const checkRecipes: Check = (catalog, report) => {
  const recipes = catalog.placedRows('recipe', 'recipes');
  const looping = recipesInLoops(recipes.map(({ row }) => row));
  for (const { row, document, path } of recipes) {
    if (!looping.has(row)) continue;
    const message = `${row.id} is circular: its output, ${row.output.item}, goes into making its own inputs. Change one of them.`;
    report(document, { path: [...path, 'inputs'], message });
  }
};
