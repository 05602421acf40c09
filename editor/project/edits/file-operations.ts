import {
  documentFile,
  folderOf,
  indexName,
  isAssetFile,
  isContentFile,
  isRemote,
  localName,
  PLAYER_FOLDER,
} from '../../../runtime/content/files.ts';
import { CONTENT_FORMAT, currentVersion } from '../../../runtime/content/migrate.ts';
import { childOf, isRecord, listAt } from '../../../runtime/content/pointer.ts';
import { isDocumentSchema, schemaPathFor } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { oneOf } from '../../../runtime/content/wording.ts';
import { blankValue } from './blank.ts';
import { applyChanges } from '../change.ts';
import type { Change } from '../change.ts';
import { formatExpanded } from '../text/json-format.ts';
import { blankContext } from './lists.ts';
import type { Edit, Project } from '../project.ts';
import { usesLeftBy, usesOf } from '../references.ts';
import type { Use } from '../references.ts';
import { Refused } from '../refused.ts';
import { rewriteUses } from './rename.ts';

/** What every operating system and every address can hold. */
const PATH_PART = /^[\p{L}\p{N}_]([\p{L}\p{M}\p{N}_. -]{0,98}[\p{L}\p{M}\p{N}_-])?$/u;

export function contentFolders(project: Project): string[] {
  return [...[...project.games.keys(), ...project.remoteGames].toSorted(), PLAYER_FOLDER];
}

/** The schemas that a new document in this folder can have. A folder's index is offered only while it is missing. */
export function creatableSchemas(project: Project, folder: string): [name: string, schema: Schema][] {
  const index = indexName(folder);
  const isOffered = (name: string): boolean =>
    name === index ? !project.files.has(documentFile(folder, index)) : name !== 'game' && name !== 'launcher';
  return Object.entries(project.schemas(folder))
    .filter(([name, { schema }]) => isDocumentSchema(schema) && isOffered(name))
    .map(([name, { schema }]) => [name, schema]);
}

export function checkNewPath(project: Project, file: string, like: 'asset' | 'document'): void {
  const folders = contentFolders(project);
  if (!folders.includes(folderOf(file)))
    throw new Refused(`Start the path with the folder ${oneOf(folders)}.`);
  if (project.remoteGames.includes(folderOf(file))) throw new Refused(`Open ${folderOf(file)} first.`);
  if (!file.split('/').every((part) => PATH_PART.test(part))) {
    throw new Refused('Use letters, digits, spaces, "_", "-" and "." in names, with "/" between folders.');
  }
  if (like === 'asset' && (!isAssetFile(file) || file.split('/').length < 3)) {
    throw new Refused(`An asset belongs in ${folderOf(file)}/assets/.`);
  }
  if (like === 'document' && (isAssetFile(file) || !isContentFile(file))) {
    throw new Refused('A document’s name ends in .json, and it stands outside assets/.');
  }
  // Windows and macOS would take two names that differ only in case for one file.
  const wanted = `${file.toLowerCase()}/`;
  const clash = [...project.files.keys()].find((other) => {
    const taken = `${other.toLowerCase()}/`;
    return taken.startsWith(wanted) || wanted.startsWith(taken);
  });
  if (clash) throw new Refused(`${clash} already exists.`);
}

/** A draft must hold what it adds, since the site may drop the file of an old release. */
function checkArrived(project: Project, file: string): void {
  if (isRemote(project.files.get(file))) throw new Refused(`${file} has not arrived yet.`);
}

/** Keeps a relative `$schema` pointing at the same file from another depth. */
function schemaPathEdits(project: Project, file: string, to: string): Edit[] {
  const path = childOf(project.document(file)?.source, '$schema');
  if (typeof path !== 'string' || !path.startsWith('../')) return [];
  const climb = (from: string): string => '../'.repeat(from.split('/').length - 1);
  if (!path.startsWith(climb(file))) return [];
  return [{ op: 'set', file, path: ['$schema'], value: climb(to) + path.slice(climb(file).length) }];
}

/** Lists a new table under the kinds of the tables like it, so that its rows can be referred to at once. */
function joinKinds(project: Project, file: string, schemaName: string): Edit[] {
  const folder = folderOf(file);
  const index = documentFile(folder, indexName(folder));
  const kinds = childOf(project.document(index)?.source, 'kinds');
  // Another table of strings is another language, with the same ids.
  if (!isRecord(kinds) || schemaName === 'strings') return [];
  return Object.keys(kinds).flatMap((kind): Edit[] => {
    const tables = listAt(kinds, kind);
    const isAlike = tables.some((name) => {
      const table = project.document(documentFile(folder, String(name)));
      return table?.schemaName === schemaName && table.schema?.properties?.rows !== undefined;
    });
    return isAlike
      ? [{ op: 'insert', file: index, path: ['kinds', kind, tables.length], value: localName(file) }]
      : [];
  });
}

export function createDocument(project: Project, file: string, schemaName: string): void {
  checkNewPath(project, file, 'document');
  const schema = creatableSchemas(project, folderOf(file)).find(([name]) => name === schemaName)?.[1];
  if (!schema) throw new Refused(`A document in ${folderOf(file)} cannot have the schema "${schemaName}".`);
  const blank = blankValue(schema, blankContext(project, { file, path: [] }));
  const value = {
    ...(isRecord(blank) ? blank : {}),
    $schema: schemaPathFor(file, schemaName),
    version: currentVersion(CONTENT_FORMAT),
  };
  const data = `${formatExpanded(value, { indent: '', lineEnd: '\n' })}\n`;
  project.transact(`Create ${file}`, [
    { type: 'create', file, data },
    ...project.changesFor(joinKinds(project, file, schemaName)),
  ]);
}

export function duplicateFile(project: Project, file: string, to: string): void {
  checkNewPath(project, to, isAssetFile(file) ? 'asset' : 'document');
  checkArrived(project, file);
  const data = applyChanges(project.files, project.changesFor(schemaPathEdits(project, file, to))).files.get(
    file,
  );
  if (data === undefined) throw new Refused(`${file} does not exist.`);
  project.transact(`Duplicate ${file}`, [{ type: 'create', file: to, data }]);
}

/** What must be rewritten for a file to take another path. */
function editsForMove(project: Project, file: string, to: string): Edit[] {
  checkNewPath(project, to, isAssetFile(file) ? 'asset' : 'document');
  checkArrived(project, file);
  const folder = folderOf(file);
  if (file === documentFile(folder, indexName(folder)))
    throw new Refused(`${file} is found by its name, so it stays where it is.`);
  if (folderOf(to) !== folder && usesLeftBy(project, file, [[]]).length > 0) {
    throw new Refused(`${file} is in use in ${folder}, so it cannot leave that folder.`);
  }
  return [
    ...schemaPathEdits(project, file, to),
    ...rewriteUses(project, file, usesOf(project, file, [[]]), localName(to)),
  ];
}

/** The file of this path, or all the files in this folder. A game's own folder is found by its name, and gives none. */
export function filesAt(project: Project, path: string): string[] {
  if (!path.includes('/')) return [];
  if (project.files.has(path)) return [path];
  return [...project.files.keys()].filter((file) => file.startsWith(`${path}/`));
}

/** Renames or moves a file or a folder and rewrites every use, in one step. */
export function movePath(project: Project, path: string, to: string): void {
  if (to === path) return;
  const moves = filesAt(project, path).map(
    (file) => ({ type: 'move', file, to: to + file.slice(path.length) }) satisfies Change,
  );
  const edits = moves.flatMap((move) => editsForMove(project, move.file, move.to));
  project.transact(`Rename ${path} to ${localName(to)}`, [...project.changesFor(edits), ...moves]);
}

/** The uses that deleting a file or a folder would leave dangling. */
export function usesLeftByPath(project: Project, path: string): Use[] {
  const files = new Set(filesAt(project, path));
  return [...files].flatMap((file) => usesLeftBy(project, file, [[]])).filter((use) => !files.has(use.file));
}
