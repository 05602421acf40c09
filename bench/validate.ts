import { deepStrictEqual } from 'node:assert';
import { checkContent } from '../cli/command.ts';
import { applySplices } from '../editor/project/text/splice.ts';
import type { Splice } from '../editor/project/text/splice.ts';
import type { FolderReport } from '../runtime/content/check-folder.ts';
import type { CheckedDocument } from '../runtime/content/document.ts';
import { documentFile, encodeFile, isAssetFile } from '../runtime/content/files.ts';
import type { ContentFiles } from '../runtime/content/files.ts';
import { Pipeline } from '../runtime/content/pipeline.ts';
import type { ContentReport } from '../runtime/content/pipeline.ts';
import { listAt } from '../runtime/content/pointer.ts';
import { formatProblem } from '../runtime/content/problem.ts';
import { loadAllGames } from '../runtime/games/registry.ts';
import { race } from './race.ts';
import type { Row } from './row.ts';

const TIMES = 10;
const COPIES = Array.from({ length: TIMES - 1 }, (_, index) => index + 2);

/** The name of a row, a document or an asset in one of the copies. An asset keeps its ending. */
function nameIn(copy: number, name: string): string {
  return name.replace(/(?<=assets\/.*)(?=\.\w+$)|$/, `-x${copy}`);
}

/** Its rows have ids of the designer's choosing, and room to grow. Where code gives the ids, there can be no more. */
function canGrow({ schema, source }: CheckedDocument): boolean {
  const { items: row, maxItems = Infinity } = schema?.properties?.rows ?? {};
  const hasRoom = listAt(source, 'rows').length * TIMES <= maxItems;
  return row !== undefined && row.properties?.id?.enum === undefined && hasRoom;
}

/** A document's text with its rows under new ids, and its references led to the same copy. */
function copyOf(document: CheckedDocument, copy: number, tables: ReadonlySet<string>): string {
  const { parsed, source, references } = document;
  const rows = canGrow(document) ? [...listAt(source, 'rows').keys()] : [];
  // A second cue for the same event would only be warned about.
  const ids = rows.flatMap((index) => ['id', 'event'].map((key) => ['rows', index, key]));
  const uses = references.filter(({ kind, id }) => kind !== 'document' || !tables.has(id));
  const splices = new Map<number, Splice>();
  for (const path of [...ids, ...uses.map((use) => use.path)]) {
    const { type, offset = 0, length = 0, value } = parsed?.nearestNode(path) ?? {};
    if (type === 'string') splices.set(offset, { offset, length, text: JSON.stringify(nameIn(copy, value)) });
  }
  const { text } = applySplices(parsed?.text ?? '', [...splices.values()]);
  // Ten perks that each double a chance would take it past its limit, and so would ten that each grant a behaviour.
  const tame = text.replaceAll(
    /("type": "(add|multiply)",[^{}]*"value": )[-\d.]+/g,
    (_, head: string, type: string) => head + (type === 'add' ? 0 : 1),
  );
  return document.schemaName === 'lawn-defense/relics'
    ? tame.replaceAll(/"type": "grant",[^{}]*\{[^{}]*\}/g, '"type": "add", "stat": "health", "value": 0')
    : tame;
}

/** A table that the game lists grows by the copies' rows. Any other document gets copies beside it. */
function multiplied({ folder, documents, kinds }: FolderReport): [file: string, text: string][] {
  const rowsAt = (text: string): [number, number] => [
    text.indexOf('[', text.indexOf('"rows"')) + 1,
    text.lastIndexOf(']'),
  ];
  const listed = new Set(
    [...kinds.values()].flatMap(({ definitions }) =>
      [...definitions.values()].flatMap(({ name, path }) => (path.length > 0 ? name : [])),
    ),
  );
  const grows = ([name, document]: [string, CheckedDocument]): boolean =>
    canGrow(document) && (listed.has(name) || document.schemaName === 'strings');
  const tables = new Set([...documents].filter(grows).map(([name]) => name));
  return [...documents].flatMap(([name, document]): [string, string][] => {
    if (!tables.has(name))
      return COPIES.map((copy) => [documentFile(folder, nameIn(copy, name)), copyOf(document, copy, tables)]);
    const text = document.parsed?.text ?? '';
    const rows = COPIES.map((copy) => copyOf(document, copy, tables)).map(
      (each) => `,${each.slice(...rowsAt(each))}`,
    );
    const [, end] = rowsAt(text);
    return [[documentFile(folder, name), text.slice(0, end) + rows.join('') + text.slice(end)]];
  });
}

function tenfold({ files, folders }: ContentReport, pipeline: Pipeline): ContentFiles {
  const assets = [...files]
    .filter(([file]) => isAssetFile(file))
    .flatMap(([file, data]) => COPIES.map((copy) => [nameIn(copy, file), data] as const));
  const large = new Map([...files, ...assets, ...[...folders.values()].flatMap(multiplied)]);
  // A mode has one list of its units, so the copies of its levels must keep to the units that are on it.
  for (const { file } of pipeline.check(large).problems) {
    const original = files.get(file.replace(/-x\d+(?=\.json$)/, ''));
    if (original !== undefined && !files.has(file)) large.set(file, original);
  }
  return large;
}

export async function validateTenfold(): Promise<Row> {
  const [games, shipped] = await Promise.all([loadAllGames(), checkContent({ content: 'content' })]);
  const large = tenfold(shipped, new Pipeline(games));
  // A fresh pipeline and fresh bytes each time, so that nothing is answered from a cache.
  const check = (files: ContentFiles) => (): ContentReport =>
    new Pipeline(games).check(
      new Map(
        [...files].map(([file, data]) => [file, isAssetFile(file) ? encodeFile(data).subarray() : data]),
      ),
    );
  deepStrictEqual(check(large)().problems.map(formatProblem), []);
  const times = race(check(large), check(shipped.files));
  return {
    name: 'validate',
    ...times,
    unit: 'ms',
    peerName: 'the shipped content',
    goal: 'at most 12 × the time',
    met: times.ours <= 12 * times.peer,
  };
}
