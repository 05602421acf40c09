import type { ContentDocument } from './document.ts';
import { indexName } from './files.ts';
import type { Schemas } from './generated/types.ts';
import { hashValue } from './hash.ts';
import { oncePer } from './memo.ts';
import { ContentFault } from './problem.ts';
import { schemaNameOf } from './schema.ts';
import { quote } from './wording.ts';

/** By name within the game, such as `towers` or `scenes/island`. */
export type Documents = Readonly<Record<string, ContentDocument>>;
/** What differs between two catalogs. Null marks a document that was deleted. */
export type DocumentChanges = Record<string, ContentDocument | null>;

type TableSchema = { [S in keyof Schemas]: Schemas[S] extends { rows: unknown } ? S : never }[keyof Schemas];
type RowOf<S extends TableSchema> = Schemas[S]['rows'][number];

/** A row with the place that a check would report. */
export interface PlacedRow<Row> {
  row: Row;
  document: string;
  path: ['rows', number];
}

const hashOf = oncePer((document: ContentDocument) =>
  // Where the schemas folder stands is no part of what a document says.
  hashValue({ ...document, $schema: schemaNameOf(document) }),
);

/**
 * The valid documents of one game. It never changes: an edit makes a new catalog that shares every other
 * document with the old one, so anything derived from a document can be cached by its identity.
 */
export class Catalog {
  /** Every check loads the game, and a table may be long. */
  readonly #rows = new Map<string, unknown>();

  constructor(
    readonly folder: string,
    readonly documents: Documents,
  ) {}

  /** Leaves out strings and targets: no rule reads them, and a player loads only one language and no targets. */
  get hash(): string {
    const ruling = Object.entries(this.documents).filter(
      ([, document]) => schemaNameOf(document) !== 'strings' && schemaNameOf(document) !== 'targets',
    );
    return hashValue(Object.fromEntries(ruling.map(([name, document]) => [name, hashOf(document)])));
  }

  find(name: string): ContentDocument | undefined {
    return Object.hasOwn(this.documents, name) ? this.documents[name] : undefined;
  }

  document<S extends keyof Schemas>(name: string, schema: S): Schemas[S] {
    const document = this.find(name);
    if (schemaNameOf(document) === schema) return document as Schemas[S];
    const fault = document ? 'must have' : 'is missing. Create it with';
    throw new ContentFault(name, ['$schema'], `${name}.json ${fault} the schema ${quote(schema)}.`);
  }

  /** Every document with this schema, by name. */
  all<S extends keyof Schemas>(schema: S): [name: string, document: Schemas[S]][] {
    return Object.keys(this.documents)
      .filter((name) => schemaNameOf(this.documents[name]) === schema)
      .toSorted()
      .map((name) => [name, this.document(name, schema)]);
  }

  /** The names of the documents that the game's index lists under a kind. */
  namesOf(kind: string): string[] {
    const index = indexName(this.folder);
    return this.document(index, index).kinds[kind] ?? [];
  }

  /** The name of the one document of a kind that has no rows, such as a game's rules. */
  nameOf(kind: string): string {
    const [name, ...others] = this.namesOf(kind);
    if (name !== undefined && others.length === 0) return name;
    throw new ContentFault(
      indexName(this.folder),
      ['kinds'],
      `List exactly one document under the kind ${quote(kind)}.`,
    );
  }

  placedRows<S extends TableSchema>(kind: string, schema: S): PlacedRow<RowOf<S>>[] {
    return this.namesOf(kind).flatMap((document) => {
      const rows: RowOf<S>[] = this.document(document, schema).rows;
      return rows.map((row, index): PlacedRow<RowOf<S>> => ({ row, document, path: ['rows', index] }));
    });
  }

  /** The rows of a kind by id, in the order that they are written. */
  rows<S extends TableSchema>(kind: string, schema: S): ReadonlyMap<string, RowOf<S>> {
    const key = `${kind} ${schema}`;
    let byId = this.#rows.get(key) as Map<string, RowOf<S>> | undefined;
    if (byId) return byId;
    byId = new Map();
    for (const name of this.namesOf(kind))
      for (const row of this.document(name, schema).rows) byId.set(row.id, row);
    this.#rows.set(key, byId);
    return byId;
  }

  changesSince(before: Catalog): DocumentChanges {
    const names = new Set([...Object.keys(before.documents), ...Object.keys(this.documents)]);
    const changed = [...names].filter((name) => before.find(name) !== this.find(name));
    return Object.fromEntries(changed.map((name) => [name, this.find(name) ?? null]));
  }

  with(changes: DocumentChanges): Catalog {
    const documents = { ...this.documents };
    for (const [name, document] of Object.entries(changes)) {
      if (document) documents[name] = document;
      else delete documents[name];
    }
    return new Catalog(this.folder, documents);
  }
}

/** For an id that the pipeline has linked, so that a miss is a bug and not bad content. */
export function rowOf<Row>(rows: ReadonlyMap<string, Row>, id: string): Row {
  const row = rows.get(id);
  if (row === undefined) throw new Error(`Content has no row ${quote(id)}.`);
  return row;
}
