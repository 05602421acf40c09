// Which level a designer is looking at, and making one of a scene.
import type { Catalog } from '../../runtime/content/catalog.ts';
import { documentFile } from '../../runtime/content/files.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { isError } from '../../runtime/content/problem.ts';
import { freeName } from '../project/edits/blank.ts';
import type { Edit, Gesture, Project } from '../project/project.ts';
import { Refused } from '../project/refused.ts';
import type { Selection } from '../project/selection.ts';
import type { OpenScene } from '../scene/open-scene.ts';

/** The id of the row that the cursor is on, if the open document is a table of levels. */
export function selectedLevel(project: Project, { file, rows }: Selection): string | undefined {
  const table = file === undefined ? undefined : project.document(file);
  if (table?.schemaName !== 'levels') return undefined;
  const id = childOf(listAt(table.source, 'rows')[rows.at(-1) ?? 0], 'id');
  return typeof id === 'string' ? id : undefined;
}

export function levelsOn(catalog: Catalog, scene: string): string[] {
  return [...catalog.rows('level', 'levels').values()]
    .filter((level) => level.scene === scene)
    .map(({ id }) => id);
}

/** The content of a file's game. Playing its last good version would show another level than the open one. */
export function soundCatalog(project: Project, file: string): Catalog {
  const { catalog, problems = [] } = project.folder(file) ?? {};
  if (catalog) return catalog;
  throw new Refused(`Mend the errors in Problems first. ${problems.find(isError)?.message ?? ''}`.trim());
}

export interface LevelOptions {
  /** The id of the level to take the mode and the waves from. Left out, the first. */
  like?: string;
  /** Of the step that this is the end of. A refusal takes all of it back. */
  gesture?: Gesture;
}

/** Adds a level that is like another but for its scene and its name, as one step. Returns its id. */
export function addLevel(
  { project, file, name: scene }: OpenScene,
  title: string,
  { like, gesture = Symbol('add level') }: LevelOptions = {},
): string {
  if (title === '') throw new Refused('Give the level a name.');
  const catalog = soundCatalog(project, file);
  const append = (kind: string, row: (rows: unknown[]) => object): Edit => {
    const table = documentFile(catalog.folder, catalog.namesOf(kind)[0] ?? '');
    const rows = listAt(project.document(table)?.source, 'rows');
    return { file: table, op: 'insert', path: ['rows', rows.length], value: row(rows) };
  };
  const stem = scene.slice(scene.lastIndexOf('/') + 1).match(/[\p{L}\p{N}]+/gu) ?? ['level'];
  const id = freeName(stem.join('-'), catalog.rows('level', 'levels'));
  const name = freeName(`level.${id}`, catalog.rows('string', 'strings'));
  project.edit(
    `Add level ${id}`,
    [
      append('level', (rows) => {
        const model = rows.find((row) => childOf(row, 'id') === like) ?? rows[0];
        const shared = ['mode', 'waves'].map((key) => [key, childOf(model, key)] as const);
        return { id, name, scene, ...Object.fromEntries(shared.filter(([, value]) => value !== undefined)) };
      }),
      append('string', () => ({ id: name, text: title })),
    ],
    gesture,
  );
  // Only the game's own checks know whether a scene can be played.
  const error = project.folder(file)?.problems.find(isError);
  if (!error) return id;
  project.cancel(gesture);
  throw new Refused(`This scene cannot be played yet. ${error.message}`);
}
