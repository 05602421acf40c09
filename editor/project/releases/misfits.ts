// Validators are compiled ahead, so the schemas of another build can only be walked.
import { PLAYER_FOLDER } from '../../../runtime/content/files.ts';
import { CONTENT_FORMAT, migrate } from '../../../runtime/content/migrate.ts';
import { childOf, isRecord } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import type { Release } from '../../../runtime/content/release.ts';
import { childSchema, narrow, schemaNameOf } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { locate, oneOf, quote } from '../../../runtime/content/wording.ts';
import type { FolderRecord, RuntimeRecord } from './runtime-record.ts';
import { documentsAt, pathsIn } from './stored.ts';

function hasType(value: unknown, type: string): boolean {
  if (type === 'integer') return Number.isInteger(value);
  return type === (Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value);
}

function isWithin(size: number, least = -Infinity, most = Infinity): boolean {
  return size >= least && size <= most;
}

function takes(schema: Schema, value: unknown): boolean {
  if (schema.type && ![schema.type].flat().some((type) => hasType(value, type))) return false;
  if (schema.enum?.includes(value) === false || ('const' in schema && schema.const !== value)) return false;
  if (typeof value === 'number') return isWithin(value, schema.minimum, schema.maximum);
  if (Array.isArray(value)) return isWithin(value.length, schema.minItems, schema.maxItems);
  if (typeof value !== 'string') return true;
  const length = Array.from(value).length;
  return (
    isWithin(length, schema.minLength, schema.maxLength) && new RegExp(schema.pattern ?? '', 'u').test(value)
  );
}

function* walk(union: Schema, value: unknown, path: Path): Generator<[path: Path, fault: string]> {
  const schema = narrow(union, value);
  if (schema.oneOf) return yield [path, `does not know the type ${quote(childOf(value, 'type'))}`];
  if (!takes(schema, value))
    return yield [path, `does not take ${Array.isArray(value) ? `a list of ${value.length}` : quote(value)}`];
  for (const field of schema.required ?? []) {
    if (childOf(value, field) === undefined && schema.properties?.[field]?.default === undefined)
      yield [path, `needs the field ${quote(field)}`];
  }
  for (const step of Array.isArray(value) ? value.keys() : isRecord(value) ? Object.keys(value) : []) {
    const inner = childSchema(schema, value, step);
    if (inner) yield* walk(inner, childOf(value, step), [...path, step]);
    else if (schema.additionalProperties === false) yield [path, `does not know the field ${quote(step)}`];
  }
}

function documentMisfits(
  document: Record<string, unknown>,
  { schemas }: FolderRecord,
  format: number,
): string[] {
  if (Number(document.version) > format)
    return [`reads content up to format ${format}, not format ${Number(document.version)}`];
  migrate({ ...CONTENT_FORMAT, migrations: CONTENT_FORMAT.migrations.slice(0, format - 1) }, document);
  const name = schemaNameOf(document) ?? '';
  const schema = schemas[name];
  if (!schema) return [`does not know the schema ${quote(name)}`];
  // A new field is in every row, and one sentence says it.
  const places = new Map<string, Path>();
  for (const [path, fault] of walk(schema, document, [])) if (!places.has(fault)) places.set(fault, path);
  return [...places].map(([fault, path]) => {
    const place = Object.values(locate(document, path)).filter(Boolean).join(': ');
    return place ? `${fault} (${place})` : fault;
  });
}

async function folderMisfits(runtime: RuntimeRecord, release: Release, folder: string): Promise<string[]> {
  const record = runtime.folders[folder];
  if (!record) {
    const games = Object.keys(runtime.folders).filter((id) => id !== PLAYER_FOLDER);
    return [`The site was built without ${folder}. Release ${oneOf(games)} alone.`];
  }
  const documents = await documentsAt(release, pathsIn(release, folder));
  return [...documents].flatMap(([name, document]) =>
    documentMisfits(document, record, runtime.formats.content).map(
      (fault) => `${name}.json: the site ${fault}.`,
    ),
  );
}

/** Why a site's code could not run these folders of a release, a sentence for each cause. */
export async function misfitsOf(
  runtime: RuntimeRecord,
  release: Release,
  folders: readonly string[],
): Promise<string[]> {
  const [{ version }, newest] = [release.manifest, runtime.formats.release];
  if (version > newest) return [`The site reads releases up to format ${newest}, not format ${version}.`];
  return (await Promise.all(folders.map((folder) => folderMisfits(runtime, release, folder)))).flat();
}
