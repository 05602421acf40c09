import { posix } from 'node:path';
import { compile } from 'json-schema-to-typescript';
import { definitionsOf, followRef, inlineRefs, isObject, mapSubschemas, ownerOf } from './schema-files.ts';
import type { JsonObject, SchemaFiles } from './schema-files.ts';

const SHARED_TYPES = '../../../content/generated/types.ts';

function pascalCase(name: string): string {
  return name.replaceAll(/(?:^|[-_])(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

function rootTypeName(name: string, schema: JsonObject): string {
  const isDocument = isObject(schema.properties) && '$schema' in schema.properties;
  return pascalCase(posix.basename(name)) + (isDocument ? 'Document' : '');
}

/** Describes a value after validation, when every default has been filled in. */
function forTypes(files: SchemaFiles, from: string, schema: JsonObject): JsonObject {
  if (typeof schema.$ref === 'string') {
    const target = followRef(files, from, schema.$ref);
    const prefix = ownerOf(target.name) === ownerOf(from) ? '' : 'Shared.';
    return { tsType: prefix + pascalCase(target.key) };
  }
  const { title: _title, definitions: _definitions, $schema: _draft, default: _default, ...rest } = schema;
  // Only a fixed length is worth a tuple type.
  if (rest.minItems !== rest.maxItems) {
    delete rest.minItems;
    delete rest.maxItems;
  }
  const defaulted = Object.entries(isObject(schema.properties) ? schema.properties : {})
    .filter(([, property]) => isObject(property) && 'default' in inlineRefs(files, from, property))
    .map(([key]) => key);
  if (defaulted.length > 0)
    rest.required = [...(Array.isArray(rest.required) ? rest.required : []), ...defaulted];
  return mapSubschemas(rest, (inner) => forTypes(files, from, inner));
}

/** A type for every schema and definition of one owner, and `Schemas`, which maps schema names to them. */
export async function generateTypes(files: SchemaFiles, owner: string): Promise<string> {
  const parts = owner === '.' ? [] : [`import type * as Shared from '${SHARED_TYPES}';`];
  const entries: string[] = [];
  const add = async (from: string, typeName: string, schema: JsonObject): Promise<void> => {
    parts.push(await compile(forTypes(files, from, schema), typeName, { bannerComment: '', format: false }));
  };
  for (const [name, schema] of files) {
    if (ownerOf(name) !== owner) continue;
    for (const [key, definition] of Object.entries(definitionsOf(schema))) {
      if (isObject(definition)) await add(name, pascalCase(key), definition);
    }
    if (!schema.type) continue;
    await add(name, rootTypeName(name, schema), schema);
    entries.push(`  '${name}': ${rootTypeName(name, schema)};`);
  }
  parts.push('export interface Schemas {', ...entries, '}');
  if (owner !== '.') {
    // A game's entries join the shared map, which is how `catalog.rows` knows its types with no cast.
    parts.push(
      'type OwnSchemas = Schemas;',
      `declare module '${SHARED_TYPES}' {`,
      '  interface Schemas extends OwnSchemas {}',
      '}',
    );
  }
  return `${parts.join('\n')}\n`;
}
