// Tiers, perks and the shop's goods, which are perks too. Each step is a recipe whose output is that plant or perk at its next level.
import { rowOf } from '../../../content/catalog.ts';
import type { Recipe } from '../../../content/generated/types.ts';
import type { Refusal } from '../../../sim/game.ts';
import { payFor } from '../../../sim/recipes.ts';
import type { Profile } from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';
import { tierOf } from '../rules/kits.ts';
import { plantsOwned } from './campaign.ts';
import { countOf, deposit } from './materials.ts';

export const SALE_REFUSALS = ['refusal.not-for-sale', 'refusal.needs-materials'] as const;

export interface Standing {
  /** A plant starts at 1 and a perk at 0. */
  level: number;
  most: number;
  /** For the next level, if there is one. */
  recipe: Recipe | undefined;
}

export function standingOf(content: LawnContent, { upgrades }: Profile, item: string): Standing {
  const plant = content.plants.get(item);
  const most = plant ? plant.tiers.length + 1 : (content.perks.get(item)?.levels.length ?? 0);
  const level = plant ? tierOf(plant, upgrades) : Math.min(most, countOf(upgrades, item));
  const recipes = level < most ? [...content.recipes.values()] : [];
  const recipe = recipes.find(({ output }) => output.item === item && output.level === level + 1);
  return { level, most, recipe };
}

/** The next step of every perk, and of every plant that the player has. */
export function recipesInReach(content: LawnContent, profile: Profile): Recipe[] {
  return [...plantsOwned(content, profile), ...content.perks.keys()].flatMap(
    (item) => standingOf(content, profile, item).recipe ?? [],
  );
}

/** What to `deposit` to pay for it, or undefined if something is lacking. */
export function payment({ materials }: Profile, recipe: Recipe): [item: string, count: number][] | undefined {
  const held = Object.entries(materials).map(([item, count]) => ({ item, count, level: 1 }));
  return payFor(recipe, held)?.map(({ from, count }) => [from.item, -count]);
}

export function offers(content: LawnContent, profile: Profile): string[] {
  return recipesInReach(content, profile)
    .filter((recipe) => payment(profile, recipe))
    .map(({ id }) => id);
}

export function offersAt(seller: 'workshop' | 'shop', content: LawnContent, profile: Profile): string[] {
  return offers(content, profile).filter(
    (offer) => content.goods.has(rowOf(content.recipes, offer).output.item) === (seller === 'shop'),
  );
}

export function buy(content: LawnContent, profile: Profile, offer: string): { profile: Profile } | Refusal {
  const recipe = recipesInReach(content, profile).find(({ id }) => id === offer);
  if (!recipe) return { reason: 'refusal.not-for-sale' };
  const price = payment(profile, recipe);
  if (!price) return { reason: 'refusal.needs-materials' };
  const upgrades = { ...profile.upgrades, [recipe.output.item]: recipe.output.level };
  return { profile: { ...deposit(profile, price), upgrades } };
}
