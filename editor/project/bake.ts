import { validCatalog } from '../../runtime/content/check-folder.ts';
import { documentFile, folderOf } from '../../runtime/content/files.ts';
import { hashValue } from '../../runtime/content/hash.ts';
import { assetsOf } from '../../runtime/content/pipeline.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { ContentFault, formatProblem, isError } from '../../runtime/content/problem.ts';
import type { AnyGame, BakedTable, Baker } from '../../runtime/sim/game.ts';
import type { Edit, Project } from './project.ts';
import { Refused } from './refused.ts';

export interface GameBaker {
  game: string;
  baker: Baker;
}

export interface Baked {
  file: string;
  /** The ids of the rows that were added, changed or removed. */
  changed: string[];
}

export function bakersOf(games: Iterable<AnyGame>): GameBaker[] {
  return [...games].flatMap(({ id, bakers = [] }) => bakers.map((baker) => ({ game: id, baker })));
}

/** Edits only the values that differ, so that comments, notes and the order of rows stay. */
function editsFor(file: string, written: readonly unknown[], { rows }: BakedTable): Map<string, Edit[]> {
  const ids = written.map((row) => childOf(row, 'id'));
  const edits = new Map<string, Edit[]>();
  let end = written.length;
  for (const row of rows) {
    const index = ids.indexOf(row.id);
    if (index < 0) {
      if (Object.keys(row).length > 1)
        edits.set(row.id, [{ file, op: 'insert', path: ['rows', end++], value: row }]);
      continue;
    }
    const differing = Object.entries(row).filter(
      ([key, value]) => hashValue(value) !== hashValue(childOf(written[index], key) ?? null),
    );
    if (differing.length > 0)
      edits.set(
        row.id,
        differing.map(([key, value]) => ({ file, op: 'set', path: ['rows', index, key], value })),
      );
  }
  // From the end, so that no removal moves a row that is still to go.
  for (const [index, id] of [...ids.entries()].toReversed()) {
    if (typeof id === 'string' && !rows.some((row) => row.id === id))
      edits.set(id, [{ file, op: 'remove', path: ['rows', index] }]);
  }
  return edits;
}

function runBake(
  project: Project,
  { game, baker }: GameBaker,
  work: Awaited<ReturnType<Baker['load']>>,
): Baked {
  const folder = project.report.folders.get(game);
  if (!folder) throw new Refused(`There is no content for ${game}.`);
  /** To a catalog an invalid document is missing, so the document's own first error says more. */
  const refusal = (document: string, message: string): Refused => {
    const error = project.problemsIn(documentFile(game, document)).find(isError);
    const isInvalid = error && !folder.documents.get(document)?.value;
    return new Refused(`Nothing was baked. ${isInvalid ? formatProblem(error) : message}`);
  };
  let table: BakedTable;
  try {
    table = work(validCatalog(game, folder.documents), assetsOf(game, project.files));
  } catch (error) {
    throw error instanceof ContentFault ? refusal(error.document, error.message) : error;
  }
  const file = documentFile(game, table.document);
  const source = project.document(file)?.source;
  if (source === undefined) throw refusal(table.document, `${file} is missing. Create it with no rows.`);
  const edits = editsFor(file, listAt(source, 'rows'), table);
  project.edit(baker.title, [...edits.values()].flat());
  return { file, changed: [...edits.keys()] };
}

/** Fetches all that a baker needs, and gives a function that bakes at once. */
export async function prepareBake(project: Project, entry: GameBaker): Promise<() => Baked> {
  const [work] = await Promise.all([
    entry.baker.load(),
    project.fetchAssets((file) => folderOf(file) === entry.game),
  ]);
  return () => runBake(project, entry, work);
}

/** Runs a baker as one step. The content may have errors, since a bake may be what mends them. */
export async function bake(project: Project, entry: GameBaker): Promise<Baked> {
  return (await prepareBake(project, entry))();
}

export function describeBake({ file, changed }: Baked): string {
  return changed.length === 0 ? `${file} is up to date.` : `Baked ${file}. Changed: ${changed.join(', ')}.`;
}
