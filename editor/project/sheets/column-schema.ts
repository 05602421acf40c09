// What the schema says about a dotted column, such as `behaviours.0.damage`.
import type { Path } from '../../../runtime/content/pointer.ts';
import { childSchema, narrow } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { tagSchema } from './cell-text.ts';

/** The fields that a value may have. Those of a union are the fields of all its members. */
export function fieldsOf(schema: Schema): [string, Schema][] {
  if (!schema.oneOf) return Object.entries(schema.properties ?? {});
  return schema.oneOf
    .flatMap(fieldsOf)
    .map(([key, inner]) => [key, key === 'type' ? tagSchema(schema) : inner]);
}

/** Every schema that a column's cells may have. There are several where it passes through a union. */
export function schemasAt(rowSchema: Schema, path: Path): Schema[] {
  return path.reduce<Schema[]>(
    (schemas, step) =>
      schemas.flatMap((schema) => {
        const named = fieldsOf(schema).flatMap(([key, inner]) => (key === step ? [inner] : []));
        const other = typeof step === 'number' ? schema.items : schema.additionalProperties;
        return named.length > 0 ? named : other ? [other] : [];
      }),
    [rowSchema],
  );
}

/** The schema of one part of a value. Undefined when this member of a union has no such field. */
export function partSchema(schema: Schema, value: unknown, step: string | number): Schema | undefined {
  return schema.oneOf && step === 'type'
    ? tagSchema(schema)
    : childSchema(narrow(schema, value), value, step);
}
