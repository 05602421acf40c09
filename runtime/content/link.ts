import type { CheckedDocument } from './document.ts';
import { LastAnswer } from './last-answer.ts';
import { childOf, isRecord, listAt } from './pointer.ts';
import type { Path } from './pointer.ts';
import type { Finding } from './problem.ts';
import { didYouMean, locate, quote, withArticle } from './wording.ts';

/** Where something that can be referred to is defined: a row, or with an empty path a whole file. */
export interface Definition {
  /** A document's or an asset's name within its game. */
  name: string;
  path: Path;
}

export interface Kind {
  /** What a designer calls one of these. */
  noun: string;
  definitions: Map<string, Definition>;
  /** False while a table of this kind cannot be read, so that its rows are not all reported as missing. */
  complete: boolean;
}

export type Kinds = ReadonlyMap<string, Kind>;
export type CheckedDocuments = ReadonlyMap<string, CheckedDocument>;
export type Report = (document: string, finding: Finding) => void;

/** Finding the nearest id costs a pass over all of them, which a flood of faults would make quadratic. */
const MOST_SUGGESTIONS = 100;

export function isSceneSchema(schemaName: string | undefined): boolean {
  return schemaName?.split('/').at(-1) === 'scene';
}

function fileKind(noun: string, names: Iterable<string>): Kind {
  return { noun, complete: true, definitions: new Map([...names].map((name) => [name, { name, path: [] }])) };
}

function forEachId(
  document: CheckedDocument,
  list: string,
  visit: (id: string, index: number) => void,
): void {
  listAt(document.source, list).forEach((row, index) => {
    if (isRecord(row) && typeof row.id === 'string') visit(row.id, index);
  });
}

function reportRepeatedIds(name: string, document: CheckedDocument, report: Report): void {
  for (const list of ['rows', 'nodes', 'clips']) {
    const seen = new Set<string>();
    forEachId(document, list, (id, index) => {
      if (seen.size < seen.add(id).size) return;
      const message = `The id ${quote(id)} is used twice. Give one another id.`;
      report(name, { path: [list, index, 'id'], message });
    });
  }
}

function tableKind(kind: string, tables: unknown[], documents: CheckedDocuments, report: Report): Kind {
  const result: Kind = { noun: kind, definitions: new Map(), complete: true };
  for (const name of tables.map(String)) {
    const table = documents.get(name);
    result.complete &&= Array.isArray(childOf(table?.source, 'rows'));
    if (!table) continue;
    if (tables.length === 1)
      result.noun = table.schema?.properties?.rows?.items?.title?.toLowerCase() ?? kind;
    forEachId(table, 'rows', (id, index) => {
      const first = result.definitions.get(id);
      if (!first) result.definitions.set(id, { name, path: ['rows', index] });
      else if (first.name !== name) {
        const message = `The id ${quote(id)} is already used in ${first.name}.json. Give one another id.`;
        report(name, { path: ['rows', index, 'id'], message });
      }
    });
  }
  return result;
}

function linkAfresh(
  index: string,
  documents: CheckedDocuments,
  assets: Iterable<string>,
  report: Report,
): Kinds {
  // A file that does not parse may well be a scene.
  const scenes = [...documents].filter(([, { schemaName }]) => !schemaName || isSceneSchema(schemaName));
  const kinds = new Map<string, Kind>();
  const declared = childOf(documents.get(index)?.source, 'kinds');
  for (const kind of isRecord(declared) ? Object.keys(declared) : []) {
    kinds.set(kind, tableKind(kind, listAt(declared, kind), documents, report));
  }
  kinds.set('document', fileKind('document', documents.keys()));
  kinds.set(
    'scene',
    fileKind(
      'scene',
      scenes.map(([name]) => name),
    ),
  );
  kinds.set('asset', fileKind('asset', assets));

  let suggestions = 0;
  for (const [name, document] of documents) {
    reportRepeatedIds(name, document, report);
    for (const { path, kind, id } of document.references) {
      const target = kinds.get(kind);
      if (target ? !target.complete || target.definitions.has(id) : !isRecord(declared)) continue;
      const { owner, field } = locate(document.source, path);
      const needs = `${owner ?? field} needs ${quote(id)}`;
      if (!target) {
        report(name, {
          path,
          message: `${needs}, but ${index}.json lists no table under the kind ${quote(kind)}.`,
        });
        continue;
      }
      const hint = suggestions++ < MOST_SUGGESTIONS ? didYouMean(id, target.definitions.keys()) : '';
      report(name, { path, message: `${needs}, which is not ${withArticle(target.noun)}.${hint}` });
    }
  }
  return kinds;
}

const lastLink = new LastAnswer<Kinds>();

/**
 * Finds what each kind of reference may name, and reports repeated ids and references that lead nowhere.
 * Most edits change neither an id nor a reference, and get the last answer again.
 */
export function link(
  index: string,
  documents: CheckedDocuments,
  assets: Iterable<string>,
  report: Report,
): Kinds {
  const names = [...assets];
  const sources = [
    index,
    ...names,
    ...[...documents].flatMap(([name, { references }]) => [name, references]),
  ];
  return lastLink.get(documents.get(index) ?? documents, sources, report, (found) =>
    linkAfresh(index, documents, names, found),
  );
}
