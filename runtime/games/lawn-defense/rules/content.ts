import { rowOf } from '../../../content/catalog.ts';
import type { Catalog } from '../../../content/catalog.ts';
import type { Level, Recipe } from '../../../content/generated/types.ts';
import type { LootTables } from '../../../sim/loot.ts';
import type {
  Biome,
  Perk,
  Plant,
  Relic,
  Resource,
  RulesDocument,
  WavesDocument,
  Zombie,
} from '../generated/types.ts';

export interface LawnContent {
  catalog: Catalog;
  rules: RulesDocument;
  /** In the campaign's order. */
  levels: ReadonlyMap<string, Level>;
  biomes: ReadonlyMap<string, Biome>;
  plants: ReadonlyMap<string, Plant>;
  zombies: ReadonlyMap<string, Zombie>;
  perks: ReadonlyMap<string, Perk>;
  relics: ReadonlyMap<string, Relic>;
  /** Those of the perks that the shop sells, and not the workshop. */
  goods: ReadonlyMap<string, Perk>;
  resources: ReadonlyMap<string, Resource>;
  loot: LootTables;
  recipes: ReadonlyMap<string, Recipe>;
}

export function loadContent(catalog: Catalog): LawnContent {
  return {
    catalog,
    rules: catalog.document(catalog.nameOf('rules'), 'lawn-defense/rules'),
    levels: catalog.rows('level', 'levels'),
    biomes: catalog.rows('biome', 'lawn-defense/biomes'),
    plants: catalog.rows('plant', 'lawn-defense/plants'),
    zombies: catalog.rows('zombie', 'lawn-defense/zombies'),
    perks: catalog.rows('perk', 'lawn-defense/perks'),
    relics: catalog.rows('relic', 'lawn-defense/relics'),
    goods: catalog.rows('good', 'lawn-defense/perks'),
    resources: catalog.rows('resource', 'lawn-defense/resources'),
    loot: catalog.rows('loot', 'loot'),
    recipes: catalog.rows('recipe', 'recipes'),
  };
}

export function wavesOf({ catalog, levels }: LawnContent, level: string): WavesDocument {
  return catalog.document(rowOf(levels, level).waves ?? '', 'lawn-defense/waves');
}
