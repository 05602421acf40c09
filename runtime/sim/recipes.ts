import type { Recipe, Stack } from '../content/generated/types.ts';
import { addTo, sumOf } from './sums.ts';

/** How much a recipe takes from one of the stacks on offer. */
export interface Spend<Held extends Stack> {
  from: Held;
  count: number;
}

/**
 * How to pay for a recipe from what is held, or undefined when something is lacking.
 * An input's level is the least that will do, and earlier stacks are spent first.
 */
export function payFor<Held extends Stack>(recipe: Recipe, held: readonly Held[]): Spend<Held>[] | undefined {
  const spent = new Map<Held, number>();
  // The most demanding input chooses first, or a lesser one might take the only stack that suits it.
  for (const input of recipe.inputs.toSorted((a, b) => b.level - a.level)) {
    let owed = input.count;
    for (const stack of held) {
      if (stack.item !== input.item || stack.level < input.level) continue;
      const taken = Math.min(owed, stack.count - (spent.get(stack) ?? 0));
      if (taken > 0) addTo(spent, stack, taken);
      owed -= taken;
    }
    if (owed > 0) return undefined;
  }
  return [...spent].map(([from, count]) => ({ from, count }));
}

/** The first recipe that uses up exactly these stacks. */
export function matchRecipe(recipes: Iterable<Recipe>, offered: readonly Stack[]): Recipe | undefined {
  const total = (stacks: readonly Stack[]): number => sumOf(stacks, (stack) => stack.count);
  return [...recipes].find((recipe) => total(recipe.inputs) === total(offered) && payFor(recipe, offered));
}
