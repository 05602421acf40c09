import type { Catalog } from '../../../content/catalog.ts';
import type { LootTable } from '../../../content/generated/types.ts';
import type { Fruit, Tree } from '../generated/types.ts';

export interface Content {
  trees: ReadonlyMap<string, Tree>;
  fruits: ReadonlyMap<string, Fruit>;
  harvests: ReadonlyMap<string, LootTable>;
}

/** Each is the rows of a kind that `game.json` lists, and the schema that they follow. */
export function load(catalog: Catalog): Content {
  return {
    trees: catalog.rows('tree', 'orchard/trees'),
    fruits: catalog.rows('item', 'orchard/fruits'),
    harvests: catalog.rows('loot', 'loot'),
  };
}
