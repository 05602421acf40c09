// The Tree of Wisdom. A profile counts only the feedings, and all else follows from content.
import type { Recipe } from '../../../content/generated/types.ts';
import type { Refusal } from '../../../sim/game.ts';
import type { Profile, Tip, TreeDocument } from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';
import { deposit } from './materials.ts';
import { countDeed } from './stats.ts';
import { payment } from './upgrades.ts';

export function treeOf({ catalog }: LawnContent): TreeDocument {
  return catalog.document(catalog.nameOf('tree'), 'lawn-defense/tree');
}

export function tipsTold(content: LawnContent, { tree = 0 }: Profile): Tip[] {
  return treeOf(content).rows.slice(0, tree);
}

/** The next feeding, until the tree is fully grown. */
export function fertiliser(content: LawnContent, { tree = 0 }: Profile): Recipe | undefined {
  const { price, rows } = treeOf(content);
  const inputs = price.map((cost) => ({ ...cost, level: 1 }));
  const output = { item: 'tree', level: tree + 1, count: 1 };
  return tree < rows.length ? { id: 'fertiliser', inputs, output } : undefined;
}

export function feedTree(content: LawnContent, profile: Profile): Profile | Refusal {
  const recipe = fertiliser(content, profile);
  if (!recipe) return { reason: 'refusal.tree-grown' };
  const price = payment(profile, recipe);
  if (!price) return { reason: 'refusal.needs-materials' };
  return countDeed({ ...deposit(profile, price), tree: recipe.output.level }, 'tree.fed');
}
