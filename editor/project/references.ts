import type { FolderReport } from '../../runtime/content/check-folder.ts';
import { documentFile, folderOf, isAssetFile, localName } from '../../runtime/content/files.ts';
import { isSceneSchema } from '../../runtime/content/link.ts';
import { childOf, listAt, toPointer, valueAt } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import type { Reference } from '../../runtime/content/references.ts';
import { byIdentity, placeInWords } from './diff/diff-words.ts';
import type { Project } from './project.ts';

/** A value in a file, or with an empty path the file itself. */
export interface Place {
  file: string;
  path: Path;
}

/** A string that names a row, a node or a file. */
export interface Use extends Place {
  /** What the string must become when the thing gets this name. */
  renamed(name: string): string;
}

export function sourceAt(project: Project, { file, path }: Place): unknown {
  return valueAt(project.document(file)?.source, path);
}

/** In a designer's words, such as `TOWER_JADE stack 1 item`. */
export function describePlace(project: Project, { file, path }: Place): string {
  const { schema, source } = project.document(file) ?? {};
  return placeInWords({ folder: project.folder(file), schema, root: source }, path, byIdentity);
}

/** What a reference of this kind may name, seen from `file`. */
export function idsOfKind(project: Project, file: string, kind: string): string[] {
  return [...(project.folder(file)?.kinds.get(kind)?.definitions.keys() ?? [])];
}

export function targetOf(project: Project, from: string, kind: string, id: string): Place | undefined {
  const definition = project.folder(from)?.kinds.get(kind)?.definitions.get(id);
  if (!definition) return undefined;
  const asset = `${folderOf(from)}/${definition.name}`;
  const file = isAssetFile(asset) ? asset : documentFile(folderOf(from), definition.name);
  return { file, path: definition.path };
}

/** Going through definitions, and not through one kind, finds the uses of a table that holds several kinds. */
function typedUses(folder: FolderReport, home: string, paths: readonly Path[]): Use[] {
  const rows = listAt(folder.documents.get(home)?.source, 'rows');
  const isFileWanted = paths.some((path) => path.length === 0);
  const indexes = new Set(
    paths.filter((path) => path.length === 2 && path[0] === 'rows').map(([, row]) => Number(row)),
  );
  // A file goes by its name, and a row by its id.
  const names = new Set([isFileWanted && home, ...[...indexes].map((row) => childOf(rows[row], 'id'))]);
  const isWanted = ({ kind, id }: Reference): boolean => {
    const definition = names.has(id) ? folder.kinds.get(kind)?.definitions.get(id) : undefined;
    if (definition?.name !== home) return false;
    return definition.path.length === 0 ? isFileWanted : indexes.has(Number(definition.path[1]));
  };
  return [...folder.documents].flatMap(([name, { references }]) =>
    references
      .filter(isWanted)
      .map(({ path }) => ({ file: documentFile(folder.folder, name), path, renamed: (id: string) => id })),
  );
}

/** Every string in a scene that names a node, with the scene in which its first step is looked up. */
function* nodeAddresses(name: string, scene: unknown): Generator<{ path: Path; start: unknown }> {
  for (const [index, node] of listAt(scene, 'nodes').entries()) {
    yield { path: ['nodes', index, 'parent'], start: name };
    for (const at of listAt(node, 'overrides').keys()) {
      yield { path: ['nodes', index, 'overrides', at, 'node'], start: childOf(node, 'scene') };
    }
  }
  for (const [index, clip] of listAt(scene, 'clips').entries()) {
    for (const at of listAt(clip, 'tracks').keys())
      yield { path: ['clips', index, 'tracks', at, 'node'], start: name };
  }
}

/** A parent, a track or an override that names a node, with its text cut where it enters that node's scene. */
export interface NodeAddress extends Place {
  prefix: string;
  address: string;
}

/** An address such as `turret/barrel` walks through instances, so a node can be used from other scenes. */
export function addressesInto(project: Project, file: string): NodeAddress[] {
  const documents = project.folder(file)?.documents;
  const home = localName(file);
  const broughtInBy = (scene: unknown, id: string): unknown => {
    const nodes = listAt(documents?.get(String(scene))?.source, 'nodes');
    const node = nodes.find((each) => childOf(each, 'id') === id);
    return childOf(node, 'scene') ?? childOf(node, 'standIn');
  };
  const found: NodeAddress[] = [];
  for (const [name, { source, schemaName }] of documents ?? []) {
    if (!isSceneSchema(schemaName)) continue;
    for (const { path, start } of nodeAddresses(name, source)) {
      const text = valueAt(source, path);
      const steps = typeof text === 'string' ? text.split('/') : [];
      const at = steps.findIndex((_, index) => steps.slice(0, index).reduce(broughtInBy, start) === home);
      if (at < 0) continue;
      const [prefix, address] = [[...steps.slice(0, at), ''].join('/'), steps.slice(at).join('/')];
      found.push({ file: documentFile(folderOf(file), name), path, prefix, address });
    }
  }
  return found;
}

function nodeUses(project: Project, home: string, ids: ReadonlySet<unknown>): Use[] {
  if (ids.size === 0) return [];
  return addressesInto(project, home).flatMap(({ file, path, prefix, address }) => {
    const [id, ...inside] = address.split('/');
    return ids.has(id) ? [{ file, path, renamed: (to: string) => prefix + [to, ...inside].join('/') }] : [];
  });
}

/** All that names any of these rows or nodes of a file. An empty path stands for the file's own name. */
export function usesOf(project: Project, file: string, paths: readonly Path[]): Use[] {
  const folder = project.folder(file);
  if (!folder) return [];
  const home = localName(file);
  const nodes = paths.filter((path) => path.length === 2 && path[0] === 'nodes');
  return [
    ...typedUses(folder, home, paths),
    ...nodeUses(
      project,
      file,
      new Set(nodes.map((path) => sourceAt(project, { file, path: [...path, 'id'] }))),
    ),
  ];
}

/** The uses that deleting these would leave dangling: not those that would go along with them. */
export function usesLeftBy(project: Project, file: string, paths: readonly Path[]): Use[] {
  if (paths.some((path) => path.length === 0)) {
    const rows = listAt(project.document(file)?.source, 'rows').map((_, index) => ['rows', index]);
    return usesOf(project, file, [[], ...rows]).filter((use) => use.file !== file);
  }
  const deleted = new Set(paths.map(toPointer));
  return usesOf(project, file, paths).filter(
    (use) => use.file !== file || !deleted.has(toPointer(use.path.slice(0, 2))),
  );
}

/** What players call the thing with this id: a string's text, or that of the string that a row has for a name. */
export function captionOf(project: Project, from: string, kind: string, id: string): string | undefined {
  const target = targetOf(project, from, kind, id);
  const row = target && sourceAt(project, target);
  const [text, name] = [childOf(row, 'text'), childOf(row, 'name')];
  if (typeof text === 'string') return text;
  return typeof name === 'string' && kind !== 'string' ? captionOf(project, from, 'string', name) : undefined;
}
