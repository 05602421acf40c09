import { graphlib } from '@dagrejs/dagre';
import type { Recipe, Stack } from '../../../runtime/content/generated/types.ts';
import { allOf } from '../../../runtime/content/wording.ts';
import type { RecipeBook } from './recipe-book.ts';

export interface RecipeFinding {
  kind: 'unreachable' | 'circular' | 'ambiguous' | 'unused';
  /** Undefined for an unused item. */
  recipe?: Recipe;
  item: string;
  message: string;
}

const MOST_NAMED = 4;

function about(kind: RecipeFinding['kind'], recipe: Recipe, message: string): RecipeFinding {
  return { kind, recipe, item: recipe.output.item, message };
}

function listed(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return allOf(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}

const named = ({ item, level }: Stack): string => (level > 1 ? `${item} at level ${level}` : item);

function unreachable(book: RecipeBook): RecipeFinding[] {
  return book.recipes.flatMap((recipe) => {
    const lacking = book.lacking(recipe).map(named);
    if (lacking.length > 0) return about('unreachable', recipe, `No player can get ${listed(lacking)}.`);
    if (book.economy.needs(recipe, recipe.output.level)) return [];
    return about('unreachable', recipe, `The game never makes ${named(recipe.output)} from these inputs.`);
  });
}

function circular({ recipes, links }: RecipeBook): RecipeFinding[] {
  const names = new Map(recipes.map((recipe, index) => [recipe, String(index)]));
  const graph = new graphlib.Graph();
  for (const { maker, user } of links)
    if (maker) graph.setEdge(names.get(maker) ?? '', names.get(user) ?? '');
  return graphlib.alg.findCycles(graph).flatMap((cycle) => {
    const loop = recipes.filter((recipe) => cycle.includes(names.get(recipe) ?? ''));
    return loop.map((recipe) => {
      const others = loop.filter((other) => other !== recipe).map(({ id }) => id);
      const through = others.length > 0 ? `, through ${listed(others)}` : '';
      return about('circular', recipe, `Its output goes into its own inputs${through}.`);
    });
  });
}

function ambiguous({ rivals, economy }: RecipeBook): RecipeFinding[] {
  return [...rivals].map(([recipe, rival]) => {
    const message = rival.alwaysWins
      ? `${rival.recipe.id} comes first with the same ${economy.chosenBy}, so this is never made.`
      : `${rival.recipe.id} takes the same items, and is made instead when their levels suit both.`;
    return about('ambiguous', recipe, message);
  });
}

function unused(book: RecipeBook, items: readonly string[]): RecipeFinding[] {
  const taken = new Set(book.links.map(({ need }) => need.item));
  return items.flatMap((item): RecipeFinding[] => {
    const one = { item, level: 1, count: 1 };
    if (taken.has(item) || book.economy.bank(one).item !== item) return [];
    const isGiven = book.makersOf(item).length > 0 || book.isSupplied(one);
    if (isGiven && book.economy.isEnd(item)) return [];
    return [
      { kind: 'unused', item, message: isGiven ? 'No recipe takes it.' : 'Nothing gives it or takes it.' },
    ];
  });
}

/** Causes come before what they make unreachable. */
export function findingsIn(book: RecipeBook, items: readonly string[]): RecipeFinding[] {
  return [...circular(book), ...ambiguous(book), ...unreachable(book), ...unused(book, items)];
}
