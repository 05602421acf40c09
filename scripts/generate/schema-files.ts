import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** Schemas by name, which is the path under `schemas/` without the ending. */
export type SchemaFiles = Map<string, JsonObject>;

const ENDING = '.schema.json';

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function readSchemas(folder: string): SchemaFiles {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith(ENDING),
  );
  const written: SchemaFiles = new Map(
    files
      .toSorted()
      .map((file) => [
        file.slice(0, -ENDING.length).replaceAll('\\', '/'),
        JSON.parse(readFileSync(join(folder, file), 'utf8')),
      ]),
  );
  return new Map([...written].map(([name, schema]) => [name, flattenUnions(written, name, schema)]));
}

/** The members that one entry of a `oneOf` stands for, as `from` would refer to them. */
function membersOf(files: SchemaFiles, from: string, member: Json): Json[] {
  if (!isObject(member) || typeof member.$ref !== 'string') return [member];
  const { name, schema } = followRef(files, from, member.$ref);
  if (!Array.isArray(schema.oneOf)) return [member];
  return schema.oneOf.flatMap((inner) => {
    if (!isObject(inner) || typeof inner.$ref !== 'string') {
      throw new Error(`schemas/${from}${ENDING} takes in a union whose members are not all references.`);
    }
    const target = followRef(files, name, inner.$ref);
    const file = posix.relative(ownerOf(from), target.name) + ENDING;
    return membersOf(files, from, { $ref: `${file}#/definitions/${target.key}` });
  });
}

/** A union that lists another union gets its members, as a game's scene nodes take in the common ones. */
function flattenUnions(files: SchemaFiles, from: string, schema: JsonObject): JsonObject {
  const flatten = (inner: Json): Json => (isObject(inner) ? flattenUnions(files, from, inner) : inner);
  const flat = mapSubschemas(schema, (inner) => flattenUnions(files, from, inner));
  if (Array.isArray(flat.oneOf)) flat.oneOf = flat.oneOf.flatMap((member) => membersOf(files, from, member));
  if (isObject(flat.definitions)) {
    flat.definitions = Object.fromEntries(
      Object.entries(flat.definitions).map(([key, definition]) => [key, flatten(definition)]),
    );
  }
  return flat;
}

/** The game that a schema belongs to, or `.` for a shared one. */
export function ownerOf(name: string): string {
  return posix.dirname(name);
}

export function definitionsOf(schema: JsonObject | undefined): JsonObject {
  return isObject(schema?.definitions) ? schema.definitions : {};
}

export function followRef(
  files: SchemaFiles,
  from: string,
  ref: string,
): { name: string; key: string; schema: JsonObject } {
  const [file = '', key = ''] = ref.split('#/definitions/');
  const name = file ? posix.join(posix.dirname(from), file.slice(0, -ENDING.length)) : from;
  const schema = definitionsOf(files.get(name))[key];
  if (!isObject(schema)) throw new Error(`schemas/${from}${ENDING} refers to ${ref}, which does not exist.`);
  return { name, key, schema };
}

/** Rebuilds a schema with `visit` applied to each schema directly inside it. */
export function mapSubschemas(schema: JsonObject, visit: (inner: JsonObject) => JsonObject): JsonObject {
  const one = (value: Json): Json => (isObject(value) ? visit(value) : value);
  const result = { ...schema };
  for (const key of ['items', 'additionalProperties', 'propertyNames']) {
    if (schema[key] !== undefined) result[key] = one(schema[key]);
  }
  if (Array.isArray(schema.oneOf)) result.oneOf = schema.oneOf.map(one);
  if (isObject(schema.properties)) {
    result.properties = Object.fromEntries(
      Object.entries(schema.properties).map(([key, value]) => [key, one(value)]),
    );
  }
  return result;
}

/** Inlines every `$ref`, so that forms, columns and the linker walk plain trees. */
export function inlineRefs(files: SchemaFiles, from: string, schema: JsonObject): JsonObject {
  const { $ref, $schema: _draft, definitions: _definitions, ...rest } = schema;
  const own = mapSubschemas(rest, (inner) => inlineRefs(files, from, inner));
  if (typeof $ref !== 'string') return own;
  const target = followRef(files, from, $ref);
  return { ...inlineRefs(files, target.name, target.schema), ...own };
}
