import type { Catalog } from '../../../content/catalog.ts';
import type { Level, Recipe } from '../../../content/generated/types.ts';
import type { LootTables } from '../../../sim/loot.ts';
import type { Enemy, RulesDocument, Tower } from '../generated/types.ts';

export interface HexContent {
  catalog: Catalog;
  rules: RulesDocument;
  levels: ReadonlyMap<string, Level>;
  towers: ReadonlyMap<string, Tower>;
  enemies: ReadonlyMap<string, Enemy>;
  loot: LootTables;
  recipes: ReadonlyMap<string, Recipe>;
}

export function loadContent(catalog: Catalog): HexContent {
  return {
    catalog,
    rules: catalog.document(catalog.nameOf('rules'), 'hex-defense/rules'),
    levels: catalog.rows('level', 'levels'),
    towers: catalog.rows('tower', 'hex-defense/towers'),
    enemies: catalog.rows('enemy', 'hex-defense/enemies'),
    loot: catalog.rows('loot', 'loot'),
    recipes: catalog.rows('recipe', 'recipes'),
  };
}
