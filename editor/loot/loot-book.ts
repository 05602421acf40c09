// What the Loot view reads from a project, whose content may have errors.
import type { Catalog } from '../../runtime/content/catalog.ts';
import { checkText } from '../../runtime/content/document.ts';
import { folderOf, isRemote, localName } from '../../runtime/content/files.ts';
import { isError, unlessFaulty } from '../../runtime/content/problem.ts';
import type { ChanceBonus } from '../../runtime/sim/game.ts';
import { scaleChances } from '../../runtime/sim/loot.ts';
import type { LootTables } from '../../runtime/sim/loot.ts';
import { rollFaults } from '../analysis/loot/odds-faults.ts';
import type { Project } from '../project/project.ts';
import { workingCatalog } from '../project/working-catalog.ts';

/** All of a game's loot tables. */
export interface LootBook {
  tables: LootTables;
  /** What keeps a table from being rolled. Only one without a fault may be given to the odds. */
  faultOf(id: string): string | undefined;
}

function catalogOf(project: Project, file: string): Catalog | undefined {
  const folder = project.folder(file);
  return folder && workingCatalog(folder);
}

function bookOf(catalog: Catalog | undefined, factor: number): LootBook | undefined {
  if (!catalog) return undefined;
  // A document that does not fit its schema is not in the catalog.
  return unlessFaulty(() => ({
    tables: scaleChances(catalog.rows('loot', 'loot'), factor),
    faultOf: rollFaults(catalog),
  }));
}

/** With every chance multiplied by `factor`. */
export function lootBook(project: Project, file: string, factor = 1): LootBook {
  const errors = [...project.problemsIn(file), ...(project.folder(file)?.problems ?? [])].filter(isError);
  const catalog = catalogOf(project, file);
  const book = bookOf(catalog, factor);
  if (book && catalog?.namesOf('loot').includes(localName(file))) return book;
  const unlisted = `game.json does not list ${localName(file)} under the kind "loot".`;
  return { tables: new Map(), faultOf: () => errors[0]?.message ?? unlisted };
}

/** The same with this file as it was saved. Undefined while it has no changes. */
export function savedLootBook(project: Project, file: string, factor = 1): LootBook | undefined {
  const data = project.saved.get(file);
  if (!project.isDirty(file) || data === undefined || isRemote(data)) return undefined;
  const { value } = checkText(data, project.schemas(folderOf(file)));
  return value && bookOf(catalogOf(project, file)?.with({ [localName(file)]: value }), factor);
}

/** Undefined while the game's content has errors. */
export function chanceBonuses(project: Project, file: string): ChanceBonus[] | undefined {
  const [game, catalog] = [project.games.get(folderOf(file)), project.folder(file)?.catalog];
  return catalog && (game?.chanceBonuses?.(game.load(catalog)) ?? []);
}
