// What a game tells the editor about its items, so that a recipe's cost can be put in drafts or kills.
import type { Recipe, Stack } from '../content/generated/types.ts';

/** Something that a player does over and over, and that may drop items. */
export interface ItemSource {
  /** What one try is called, such as `draft` or `kill`. */
  noun: string;
  /** A try picks by weight from each of these lists, and rolls the loot tables picked. No table, no drop. */
  picks: { table?: string; weight: number }[][];
}

/** A part of the game in which the odds stay the same. */
export interface Stretch {
  title: string;
  /** An item is counted against the first source that drops it. */
  sources: ItemSource[];
  /** What its figures leave out, for designers to read beside them. */
  assumes: string;
}

export interface Economy {
  stretches: Stretch[];
  /** What a player can come by with neither a source nor a recipe. */
  given: Stack[];
  /** What the player names to make something. Of the recipes that share it, the first is taken. */
  chosenBy: 'inputs' | 'output';
  /** What a drop is kept as. */
  bank(drop: Stack): Stack;
  /** All that a recipe takes to give its output at this level, or undefined if it never does. */
  needs(recipe: Recipe, level: number): Stack[] | undefined;
  /** Whether an item is worth having though no recipe takes it. */
  isEnd(item: string): boolean;
}
