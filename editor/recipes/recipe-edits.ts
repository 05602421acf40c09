import type { Recipe, Stack } from '../../runtime/content/generated/types.ts';
import { freeName } from '../project/edits/blank.ts';
import { ListEditor } from '../project/edits/lists.ts';
import { Refused } from '../project/refused.ts';
import { takenIds } from '../project/edits/rename.ts';
import type { OpenRecipes } from './open-recipes.ts';

type Thing = Pick<Stack, 'item' | 'level'>;

const HIGHEST_LEVEL = 100;

const written = ({ item, level }: Thing): object => (level > 1 ? { item, level } : { item });

/** Where the player names the output, a new recipe is for the first level on sale that has none. */
function levelFor({ book }: OpenRecipes, item: string): number {
  if (book.economy.chosenBy === 'inputs') return 1;
  const taken = book.makersOf(item).map(({ output }) => output.level);
  for (let level = 1; level <= HIGHEST_LEVEL; level++) {
    const trial = { id: '', inputs: [], output: { item, level, count: 1 } };
    if (!taken.includes(level) && book.economy.needs(trial, level)) return level;
  }
  return Math.max(0, ...taken) + 1;
}

/** Returns the new row's index. */
export function addRecipe(open: OpenRecipes, item: string, input: Thing): number {
  const { project, file, recipes } = open;
  const level = levelFor(open, item);
  const id = freeName(level > 1 ? `${item}-${level}` : item, takenIds(project, { file, path: ['rows'] }));
  const value = { id, inputs: [written(input)], output: written({ item, level }) };
  project.edit(`Add ${id}`, [{ op: 'insert', file, path: ['rows', recipes.length], value }]);
  return recipes.length;
}

/** An input that the recipe has already rises by one. */
export function addInput({ project, file, recipes }: OpenRecipes, recipe: Recipe, input: Thing): void {
  const path = ['rows', recipes.indexOf(recipe), 'inputs'];
  const at = recipe.inputs.findIndex(({ item, level }) => item === input.item && level === input.level);
  const held = recipe.inputs[at];
  const most = project.document(file)?.schema?.properties?.rows?.items?.properties?.inputs?.maxItems;
  if (!held && recipe.inputs.length === most) throw new Refused(`A recipe takes at most ${most} inputs.`);
  project.edit(`Add ${input.item} to ${recipe.id}`, [
    held
      ? { op: 'set', file, path: [...path, at, 'count'], value: held.count + 1 }
      : { op: 'insert', file, path: [...path, recipe.inputs.length], value: written(input) },
  ]);
}

export function removeInput({ project, file, recipes }: OpenRecipes, recipe: Recipe, index: number): void {
  if (recipe.inputs.length === 1)
    throw new Refused(`${recipe.id} needs an input. Add another first, or delete the recipe.`);
  const path = ['rows', recipes.indexOf(recipe), 'inputs', index];
  project.edit(`Remove ${recipe.inputs[index]?.item} from ${recipe.id}`, [{ op: 'remove', file, path }]);
}

export function deleteRecipe({ project, file, recipes }: OpenRecipes, recipe: Recipe): void {
  new ListEditor(project, { file, path: ['rows'] }).remove([recipes.indexOf(recipe)]);
}
