import { floodIn } from './flood.ts';
import type { Schemas } from './generated/types.ts';
import { CONTENT_FORMAT, currentVersion, migrate, TooNew, Unreadable } from './migrate.ts';
import { ParsedText } from './parse.ts';
import { isRecord, listAt, valueAt } from './pointer.ts';
import type { Finding } from './problem.ts';
import { collectReferences } from './references.ts';
import type { Reference } from './references.ts';
import type { Member } from './revision.ts';
import { isDocumentSchema, schemaNameOf } from './schema.ts';
import type { Schema, SchemaSet } from './schema.ts';
import { validate } from './validate.ts';
import { didYouMean, quote } from './wording.ts';

/** A valid document as games get it: migrated, with defaults filled in and designers' notes left out. */
export type ContentDocument = Extract<Schemas[keyof Schemas], { $schema: string }>;

/** What the pipeline learns from one document alone. It is kept until that document changes. */
export interface CheckedDocument {
  /** Absent for a document that came from a pack. */
  parsed?: ParsedText;
  /** The value as it is written, valid or not. Undefined when the text does not parse. */
  source: unknown;
  schemaName?: string;
  schema?: Schema;
  /** Present only when it is valid. */
  value?: ContentDocument;
  /** The very same list for as long as edits leave the document's ids and references alone. */
  references: Reference[];
  findings: Finding[];
}

function unusable(source: unknown, finding: Finding): CheckedDocument {
  return { source, references: [], findings: [finding] };
}

/** Several times as fast as `structuredClone`, for plain data. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  return isRecord(value) ? copyOfRecord(value) : value;
}

function copyOfRecord(record: Record<string, unknown>): Record<string, unknown> {
  const copy = { ...record };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

/** Migrates and validates a parsed document. */
export function checkValue(source: unknown, schemas: SchemaSet): CheckedDocument {
  const schemaName = schemaNameOf(source);
  if (!isRecord(source) || schemaName === undefined) {
    const message =
      'A document is an object whose "$schema" is a path such as "../../schemas/loot.schema.json".';
    return unusable(source, { path: ['$schema'], message });
  }
  const value = copyOfRecord(source);
  try {
    migrate(CONTENT_FORMAT, value);
  } catch (error) {
    if (error instanceof TooNew || error instanceof Unreadable)
      return unusable(source, { path: ['version'], message: error.message });
    throw error;
  }
  const compiled = Object.hasOwn(schemas, schemaName) ? schemas[schemaName] : undefined;
  if (!compiled || !isDocumentSchema(compiled.schema)) {
    const hint = didYouMean(schemaName, Object.keys(schemas));
    return unusable(source, {
      path: ['$schema'],
      message: `This game has no schema ${quote(schemaName)}.${hint}`,
    });
  }
  const { schema } = compiled;
  const findings = validate(compiled, value);
  const checked = { source, schemaName, schema, findings, references: collectReferences(schema, value) };
  if (findings.length > 0) return checked;
  for (const row of listAt(value, 'rows')) if (isRecord(row) && 'note' in row) delete row.note;
  return { ...checked, value: value as unknown as ContentDocument };
}

/** Validates one member as a list of its own. Undefined unless that and the rest are both valid. */
function checkMember(
  before: CheckedDocument,
  source: unknown,
  { list, index }: Member,
  schemas: SchemaSet,
): CheckedDocument | undefined {
  if (!before.value || !isRecord(source) || source.version !== currentVersion(CONTENT_FORMAT))
    return undefined;
  const alone = checkValue({ ...source, [list]: [listAt(source, list)[index]] }, schemas);
  if (!alone.value) return undefined;
  const own = alone.references
    .filter(({ path }) => path[0] === list)
    .map((reference) => ({ ...reference, path: reference.path.with(1, index) }));
  const { references: all } = before;
  const inList = all.findIndex(({ path }) => path[0] === list);
  // With none of the list's own to go by, there is no telling where among the others a new one belongs.
  if (inList < 0 && own.length > 0 && all.length > 0) return undefined;
  const isUpTo = (at: number, last: number): boolean =>
    all[at]?.path[0] === list && Number(all[at].path[1]) <= last;
  let start = Math.max(0, inList);
  while (isUpTo(start, index - 1)) start++;
  let end = start;
  while (isUpTo(end, index)) end++;
  const linksOf = (document: unknown, references: Reference[]): string =>
    JSON.stringify([valueAt(document, [list, index, 'id']), references]);
  const linksAlike = linksOf(source, own) === linksOf(before.source, before.references.slice(start, end));
  return {
    ...alone,
    source,
    value: { ...before.value, [list]: listAt(before.value, list).with(index, listAt(alone.value, list)[0]) },
    references: linksAlike ? before.references : before.references.toSpliced(start, end - start, ...own),
  };
}

/** Parses, migrates and validates a source file. What was learnt of it `before` spares an edit most of the work. */
export function checkText(
  data: string | Uint8Array,
  schemas: SchemaSet,
  before?: CheckedDocument,
): CheckedDocument {
  if (typeof data !== 'string' || data.includes('\0')) {
    return unusable(undefined, { path: [], message: 'This file is not UTF-8 text. Save it again as UTF-8.' });
  }
  const parsed = new ParsedText(data, before?.parsed);
  if (parsed.value === undefined)
    return { parsed, source: undefined, references: [], findings: parsed.findings };
  const flood = parsed.revised ? undefined : floodIn(parsed.value);
  if (flood) return { ...unusable(undefined, { path: [], line: 1, message: flood }), parsed };
  const checked =
    (before && parsed.revised && checkMember(before, parsed.value, parsed.revised, schemas)) ??
    checkValue(parsed.value, schemas);
  if (parsed.findings.length === 0) return { ...checked, parsed };
  return { ...checked, parsed, value: undefined, findings: [...parsed.findings, ...checked.findings] };
}
