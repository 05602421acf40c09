import type { Catalog } from '../../../content/catalog.ts';
import type { Level } from '../../../content/generated/types.ts';
import type { Character, Footprint, RulesDocument, Title } from '../generated/types.ts';

export interface MonsterContent {
  catalog: Catalog;
  rules: RulesDocument;
  levels: ReadonlyMap<string, Level>;
  characters: ReadonlyMap<string, Character>;
  footprints: ReadonlyMap<string, Footprint>;
  titles: ReadonlyMap<string, Title>;
}

export function loadContent(catalog: Catalog): MonsterContent {
  return {
    catalog,
    rules: catalog.document(catalog.nameOf('rules'), 'monster-block/rules'),
    levels: catalog.rows('level', 'levels'),
    characters: catalog.rows('character', 'monster-block/characters'),
    footprints: catalog.rows('footprint', 'monster-block/footprints'),
    titles: catalog.rows('title', 'monster-block/titles'),
  };
}

/** The highest title that a score reaches on a level. */
export function titleFor(
  { catalog, titles }: MonsterContent,
  level: string,
  score: number,
): Title | undefined {
  const layouts = catalog
    .namesOf('title')
    .flatMap((name) => catalog.document(name, 'monster-block/titles').layouts);
  const factor = layouts.find((layout) => layout.level === level)?.factor ?? 1;
  return [...titles.values()].toSorted((a, b) => b.from - a.from).find(({ from }) => from * factor <= score);
}
