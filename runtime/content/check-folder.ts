import type { AnyGame } from '../sim/game.ts';
import { Catalog } from './catalog.ts';
import type { Documents } from './catalog.ts';
import { reporting } from './checks/check.ts';
import type { Assets, Check } from './checks/check.ts';
import { checkCues } from './checks/cues.ts';
import { checkLoot } from './checks/loot.ts';
import { checkModels } from './checks/models.ts';
import { checkRecipes } from './checks/recipes.ts';
import { sceneCheck } from './checks/scenes.ts';
import { checkSkins } from './checks/skins.ts';
import { stringCheck } from './checks/strings.ts';
import { targetCheck } from './checks/targets.ts';
import { checkTranslations } from './checks/translations.ts';
import { checkValue } from './document.ts';
import { documentFile, indexName } from './files.ts';
import { schemas as sharedSchemas } from './generated/schemas.js';
import { link } from './link.ts';
import type { CheckedDocuments, Kinds, Report } from './link.ts';
import { PLAYER_STRINGS } from './player-strings.ts';
import { toPointer } from './pointer.ts';
import { ContentFault, isError } from './problem.ts';
import type { Problem } from './problem.ts';
import { collectReferences } from './references.ts';
import { schemaNameOf } from './schema.ts';
import type { SchemaSet } from './schema.ts';

/** All that is known of one game's content, or of the player's. */
export interface FolderReport {
  folder: string;
  /** By name within the folder. */
  documents: CheckedDocuments;
  kinds: Kinds;
  problems: Problem[];
  /** Present only when there are no errors. */
  catalog?: Catalog;
}

/** The schemas that a game's documents may use, or with no game the player's. */
export function schemasFor(game: AnyGame | undefined): SchemaSet {
  return { ...sharedSchemas, ...game?.schemas };
}

interface CheckOptions {
  bytes?: Assets;
  /**
   * The content was released or recorded earlier. Nobody can add to it the strings that the code has come to
   * show since, so it is not refused for lack of them.
   */
  isFrozen?: boolean;
}

function checksFor(game: AnyGame | undefined, isFrozen: boolean): Check[] {
  const strings = stringCheck(isFrozen ? [] : (game?.strings ?? PLAYER_STRINGS));
  if (!game) return [strings, checkTranslations, checkCues];
  const playable: Check = (catalog) => {
    if (catalog.rows('level', 'levels').size === 0) {
      throw new ContentFault('game', ['kinds'], 'List a table of levels under the kind "level".');
    }
    catalog.rows('material', 'materials');
    game.load(catalog);
  };
  return [
    playable,
    strings,
    checkTranslations,
    checkCues,
    checkLoot,
    checkRecipes,
    sceneCheck(game.generate),
    checkSkins,
    checkModels,
    targetCheck(game),
    ...game.checks,
  ];
}

/** Whatever is valid in a folder, even beside errors. */
export function validCatalog(folder: string, documents: CheckedDocuments): Catalog {
  const valid = [...documents].flatMap(([name, { value }]) => (value ? [[name, value] as const] : []));
  return new Catalog(folder, Object.fromEntries(valid));
}

/** The second half of the pipeline: links a folder's documents, then runs the shared checks and the game's own. */
export function checkFolder(
  folder: string,
  game: AnyGame | undefined,
  documents: CheckedDocuments,
  assets: Iterable<string>,
  { bytes = new Map(), isFrozen = false }: CheckOptions = {},
): FolderReport {
  const found = new Map<string, Problem>();
  const report: Report = (name, { path, message, severity = 'error', line }) => {
    const [file, pointer] = [documentFile(folder, name), toPointer(path)];
    line ??= documents.get(name)?.parsed?.lineOf(path) ?? 1;
    found.set([file, line, pointer, message].join('\n'), { severity, file, pointer, line, message });
  };
  for (const [name, document] of documents) for (const finding of document.findings) report(name, finding);
  const kinds = link(indexName(folder), documents, assets, report);

  // Checks run on whatever is valid, so that a fault in one file hides none in another.
  const catalog = validCatalog(folder, documents);
  const wasSound = found.size === 0;
  const reportNew: Report = (name, finding) => {
    const echoesAnother = documents.has(name) ? !catalog.find(name) : !wasSound && name !== indexName(folder);
    if (!echoesAnother) report(name, finding);
  };
  for (const check of checksFor(game, isFrozen)) {
    try {
      reporting(reportNew, () => check(catalog, reportNew, bytes));
    } catch (error) {
      // A check may trip over a fault that has been reported already, such as a dangling reference.
      if (![...found.values()].some(isError)) throw error;
    }
  }

  const problems = [...found.values()].toSorted((a, b) =>
    a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1,
  );
  return { folder, documents, kinds, problems, catalog: problems.some(isError) ? undefined : catalog };
}

/** Puts documents that are already parsed, as in a pack or a replay, through the rest of the pipeline. */
export function checkValues(
  folder: string,
  game: AnyGame | undefined,
  values: Readonly<Record<string, unknown>>,
  assets: Iterable<string>,
  options?: CheckOptions,
): FolderReport {
  const schemas = schemasFor(game);
  const documents = Object.entries(values).map(
    ([name, value]) => [name, checkValue(value, schemas)] as const,
  );
  return checkFolder(folder, game, new Map(documents), assets, options);
}

/** For documents that only rules will read. No rule reads an asset, so any that they name count as present. */
export function checkEdited(game: AnyGame, documents: Documents): FolderReport {
  const schemas = schemasFor(game);
  const assets = Object.values(documents)
    .flatMap((document) => collectReferences(schemas[schemaNameOf(document) ?? '']?.schema ?? {}, document))
    .flatMap(({ kind, id }) => (kind === 'asset' ? [id] : []));
  return checkValues(game.id, game, documents, assets, { isFrozen: true });
}
