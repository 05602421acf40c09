import type { Recipe, Stack } from '../../runtime/content/generated/types.ts';
import type { Editor } from '../shell/editor.ts';
import type { OpenRecipes } from './open-recipes.ts';

/** What the parts of the Recipes view need from the view. It is made afresh for each render. */
export interface Workbench {
  editor: Editor;
  open: OpenRecipes;
  chosen: Recipe | undefined;
  /** The item whose lineage alone is shown. */
  focus: string | undefined;
  search: string;
  /** Which of the economy's stretches the figures are for. */
  stretch: number;
  choose(recipe: Recipe | undefined): void;
  /** Chooses a recipe and brings it into sight. */
  goTo(recipe: Recipe): void;
  focusOn(item: string | undefined): void;
  /** Follows a press that may carry an item to a recipe, or to the bare ground for a new one. */
  carry(press: PointerEvent, thing: Pick<Stack, 'item' | 'level'>): void;
}
