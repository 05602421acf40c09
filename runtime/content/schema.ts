import { childOf } from './pointer.ts';
import type { Path } from './pointer.ts';

/** The part of JSON Schema that `schemas/` uses, with every `$ref` already inlined. */
export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  /** Always a union of objects that differ by their `type` constant. */
  oneOf?: Schema[];
  'x-unit'?: string;
  /** The kind of thing that this string names. */
  'x-ref'?: string;
  'x-widget'?: string;
  /** What `pattern` asks for, in words. */
  'x-hint'?: string;
  /** What designers call the members of a list, by place. */
  'x-labels'?: string[];
}

export interface SchemaError {
  keyword: string;
  instancePath: string;
  params: Record<string, unknown>;
}

export interface CompiledSchema {
  schema: Schema;
  /** Fills in defaults as it checks. */
  validate: ((value: unknown) => boolean) & { errors?: SchemaError[] | null };
}

/** By name: the path under `schemas/` without the ending, such as `loot` or `hex-defense/towers`. */
export type SchemaSet = Readonly<Record<string, CompiledSchema>>;

export function memberTag(member: Schema): string {
  return String(member.properties?.type?.const);
}

/** For a union, the member that `value` says it is; otherwise the schema itself. */
export function narrow(schema: Schema, value: unknown): Schema {
  const tag = schema.oneOf && childOf(value, 'type');
  return schema.oneOf?.find((member) => memberTag(member) === tag) ?? schema;
}

export function childSchema(schema: Schema, value: unknown, step: string | number): Schema | undefined {
  const { items, properties, additionalProperties } = narrow(schema, value);
  if (properties && Object.hasOwn(properties, step)) return properties[step];
  return items ?? (additionalProperties || undefined);
}

export function schemaAt(root: Schema, document: unknown, path: Path): Schema | undefined {
  let schema: Schema | undefined = root;
  let value = document;
  for (const step of path) {
    schema &&= childSchema(schema, value, step);
    value = childOf(value, step);
  }
  return schema;
}

/** The schema that a document's `$schema` path leads to, wherever the `schemas` folder stands. */
export function schemaNameOf(document: unknown): string | undefined {
  const path = childOf(document, '$schema');
  return typeof path === 'string' ? /(?:^|.*\/)schemas\/(.+)\.schema\.json$/.exec(path)?.[1] : undefined;
}

/** The `$schema` value for a document at `file`, with `schemas/` beside `content/`. */
export function schemaPathFor(file: string, schemaName: string): string {
  return `${'../'.repeat(file.split('/').length)}schemas/${schemaName}.schema.json`;
}

export function isDocumentSchema(schema: Schema): boolean {
  return schema.properties?.$schema !== undefined;
}
