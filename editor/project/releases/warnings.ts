// What a release does that its maker may not have meant.
import { folderOf, isAssetFile, localName, PLAYER_FOLDER } from '../../../runtime/content/files.ts';
import type { ContentReport } from '../../../runtime/content/pipeline.ts';
import { childOf, isRecord, listAt } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { stringsPack } from '../../../runtime/content/release-format.ts';
import { BASE_LANGUAGE, Release } from '../../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../../runtime/content/release.ts';
import { schemaAt } from '../../../runtime/content/schema.ts';
import { quote } from '../../../runtime/content/wording.ts';
import { idOf } from '../diff/diff-lists.ts';
import { placeInWords, valueInWords } from '../diff/diff-words.ts';
import type { History, HistoryEntry } from './history.ts';
import type { RuntimeRecord } from './runtime-record.ts';
import { differIn, differingPaths, documentsAt, foldersOf, pathsIn, unlessDamaged } from './stored.ts';

export interface ReleaseWarning {
  kind: 'removed-ids' | 'rolled-back' | 'unseen' | 'missing-strings' | 'unknown-runtime';
  message: string;
  /** The ids or values that it is about, a line each. There may be many. */
  details: string[];
}

/** No save names a row of these kinds. */
const UNSAVED_KINDS = new Set(['material', 'sound', 'music', 'string', 'loot', 'recipe']);
/** Each costs a manifest, and packs where it touched the same game. */
const ENTRIES_COMPARED = 20;

/** The kind of each id that a save could hold. */
async function savedIds(release: Release, game: string): Promise<Map<string, string>> {
  const tables = pathsIn(release, game).filter((path) => path.startsWith(`${game}/tables`));
  const documents = await documentsAt(release, tables);
  const kinds = documents.get(`${game}/game`)?.kinds;
  const ids = new Map<string, string>();
  for (const kind of isRecord(kinds) ? Object.keys(kinds) : []) {
    if (UNSAVED_KINDS.has(kind)) continue;
    for (const table of listAt(kinds, kind).map(String)) {
      for (const row of listAt(documents.get(`${game}/${table}`), 'rows'))
        ids.set(`${kind} ${quote(childOf(row, 'id'))}`, `${table}.json: ${quote(childOf(row, 'id'))}`);
    }
  }
  return ids;
}

export async function removedIds(current: Release, next: Release): Promise<ReleaseWarning[]> {
  const warnings: ReleaseWarning[] = [];
  for (const game of foldersOf(current)) {
    if (game === PLAYER_FOLDER || !differIn(game, current, next)) continue;
    const [before, after] = await Promise.all([savedIds(current, game), savedIds(next, game)]);
    const details = [...new Set([...before].filter(([id]) => !after.has(id)).map(([, words]) => words))];
    const message = foldersOf(next).includes(game)
      ? `This removes ids from ${game} that players’ saves may hold.`
      : `This removes all of ${game}, whose ids players’ saves may hold.`;
    if (details.length > 0) warnings.push({ kind: 'removed-ids', message, details });
  }
  return warnings;
}

export async function missingStrings(
  runtime: RuntimeRecord,
  release: Release,
  folders: readonly string[],
): Promise<ReleaseWarning[]> {
  const details: string[] = [];
  for (const folder of folders) {
    const tables = await documentsAt(release, [stringsPack(folder, BASE_LANGUAGE)]);
    const ids = new Set(
      [...tables.values()].flatMap((table) => listAt(table, 'rows').map((row) => childOf(row, 'id'))),
    );
    const lacking = runtime.folders[folder]?.strings.filter((id) => !ids.has(id)) ?? [];
    details.push(...lacking.map((id) => `${folder}: ${quote(id)}`));
  }
  const message = 'This lacks strings that the site’s code shows, so players may see their ids.';
  return details.length > 0 ? [{ kind: 'missing-strings', message, details }] : [];
}

interface Spot {
  /** A document's name, or an asset's path. */
  name: string;
  root?: unknown;
  path: Path;
  value: unknown;
}

/** Every plain value by its place. Members go by their id, so that reordering changes no place. */
async function valuesAt(release: Release, paths: string[]): Promise<Map<string, Spot>> {
  const spots = new Map<string, Spot>();
  for (const [name, root] of await documentsAt(release, paths)) {
    const visit = (place: string, path: Path, value: unknown): void => {
      if (Array.isArray(value)) {
        for (const [index, member] of value.entries())
          visit(`${place}[${idOf(member) ?? index}]`, [...path, index], member);
      } else if (isRecord(value))
        for (const key in value) visit(`${place}.${key}`, [...path, key], value[key]);
      else spots.set(place, { name, root, path, value });
    };
    visit(name, [], root);
  }
  for (const name of paths.filter(isAssetFile))
    spots.set(name, { name, path: [], value: release.manifest.files[name] });
  return spots;
}

type Changes = Map<string, [before: unknown, after: unknown, spot: Spot]>;

async function changesIn(folders: ReadonlySet<string>, a: Release, b: Release): Promise<Changes> {
  const paths = differingPaths(a, b).filter((path) => folders.has(folderOf(path)));
  const [before, after] = await Promise.all([valuesAt(a, paths), valuesAt(b, paths)]);
  const changes: Changes = new Map();
  for (const [place, spot] of new Map([...before, ...after])) {
    const [old, value] = [before.get(place)?.value, after.get(place)?.value];
    if (old !== value) changes.set(place, [old, value, spot]);
  }
  return changes;
}

/** As the Changes dock says it. The report gives the titles, and the names that players know. */
function inWords(before: unknown, after: unknown, spot: Spot, report: ContentReport | undefined): string {
  const { name, root, path } = spot;
  if (isAssetFile(name)) return `${name} ${!before ? 'added' : after ? 'replaced' : 'removed'}`;
  const folder = report?.folders.get(folderOf(name));
  const schema = folder?.documents.get(localName(name))?.schema;
  const own = schema && schemaAt(schema, root, path);
  const values = [before, after].map((value) => valueInWords(own, value)).join(' → ');
  return `${placeInWords({ folder, schema, root }, path)}: ${values} (${name}.json)`;
}

function undoing({ release, note, backTo }: HistoryEntry, details: string[]): ReleaseWarning {
  const why = note && ` (${quote(note)})`;
  if (backTo !== undefined)
    return { kind: 'rolled-back', message: `This brings back changes that were rolled back${why}.`, details };
  const message = `This undoes changes of release ${release}${why}. If you did not mean to, take its changes in first.`;
  return { kind: 'unseen', message, details };
}

/**
 * Content needs no record of what it has seen, because its values tell. If it puts a value back to what it was
 * before a game's latest release, it lacks that release. If it undoes a rollback, it still has what was taken back.
 */
export async function undoneChanges(
  read: ReadSiteFile,
  { entries }: History,
  current: Release,
  next: Release,
  report?: ContentReport,
): Promise<ReleaseWarning[]> {
  const folders = new Set(differingPaths(current, next).map(folderOf));
  const ours = await changesIn(folders, current, next);
  const unreleased = new Set(folders);
  const warnings: ReleaseWarning[] = [];
  const compare = async (entry: HistoryEntry, from: string): Promise<void> => {
    const isRollback = entry.backTo !== undefined;
    if (!isRollback && unreleased.size === 0) return;
    const [before, after] = await Promise.all([Release.open(read, from), Release.open(read, entry.release)]);
    const theirs = await changesIn(isRollback ? folders : unreleased, before, after);
    if (!isRollback) for (const place of theirs.keys()) unreleased.delete(folderOf(place));
    const undone = [...ours].filter(([place, [now, then]]) => {
      const change = theirs.get(place);
      return change !== undefined && change[0] === then && change[1] === now;
    });
    for (const [place] of undone) ours.delete(place);
    const details = undone.map(([, change]) => inWords(...change, report));
    if (details.length > 0) warnings.push(undoing(entry, details));
  };
  for (const [index, entry] of entries.slice(0, ENTRIES_COMPARED).entries()) {
    const from = entry.from ?? entries[index + 1]?.release;
    if (from !== undefined && ours.size > 0) await unlessDamaged(compare(entry, from));
  }
  return warnings;
}
