import { Catalog } from '../../../runtime/content/catalog.ts';
import type { FolderReport } from '../../../runtime/content/check-folder.ts';
import type { ContentDocument } from '../../../runtime/content/document.ts';
import { childOf, isRecord } from '../../../runtime/content/pointer.ts';
import { childSchema, narrow } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import type { RuntimeRecord } from './runtime-record.ts';

function trimmed(schema: Schema | undefined, value: unknown, written: unknown): unknown {
  if (!schema || typeof value !== 'object') return value;
  const inner = (step: string | number): unknown =>
    trimmed(childSchema(schema, value, step), childOf(value, step), childOf(written, step));
  if (Array.isArray(value)) return value.map((_, index) => inner(index));
  if (!isRecord(value)) return value;
  const isKept = (key: string): boolean =>
    childOf(written, key) !== undefined || !isUnknownField(narrow(schema, value), key);
  return Object.fromEntries(
    Object.keys(value)
      .filter(isKept)
      .map((key) => [key, inner(key)]),
  );
}

function isUnknownField({ properties = {}, additionalProperties }: Schema, key: string): boolean {
  return additionalProperties === false && !Object.hasOwn(properties, key);
}

/**
 * A sound folder's documents as a site should get them. Packs have their defaults filled in, and a newer tool
 * fills in fields that older code would refuse. Those that nobody wrote are left out.
 */
export function catalogFor(runtime: RuntimeRecord | undefined, { folder, documents }: FolderReport): Catalog {
  const schemas = runtime?.folders[folder]?.schemas ?? {};
  const entries = [...documents].map(([name, { schemaName = '', value, source }]) => [
    name,
    trimmed(schemas[schemaName], value, source) as ContentDocument,
  ]);
  return new Catalog(folder, Object.fromEntries(entries));
}
