import { oncePer } from './memo.ts';
import { childOf, isRecord } from './pointer.ts';
import type { Path } from './pointer.ts';
import { childSchema, narrow } from './schema.ts';
import type { Schema } from './schema.ts';

/** A string that names something else, as its schema's `x-ref` declares. */
export interface Reference {
  path: Path;
  kind: string;
  id: string;
}

/** Most of a large document is numbers, which need no visit. */
const mayRefer = oncePer((schema: Schema): boolean => {
  const { items, properties = {}, additionalProperties, oneOf = [] } = schema;
  const inner = [items, additionalProperties, ...Object.values(properties), ...oneOf];
  return 'x-ref' in schema || inner.some((each) => each && mayRefer(each));
});

/** Works on documents that are not valid too, so that one fault hides no other. */
export function collectReferences(root: Schema, document: unknown): Reference[] {
  const references: Reference[] = [];
  const path: (string | number)[] = [];
  const walk = (schema: Schema, value: unknown): void => {
    const kind = schema['x-ref'];
    if (kind && typeof value === 'string') references.push({ path: [...path], kind, id: value });
    const steps = Array.isArray(value) ? value.keys() : isRecord(value) ? Object.keys(value) : [];
    const member = narrow(schema, value);
    for (const step of steps) {
      const inner = childSchema(member, value, step);
      if (!inner || !mayRefer(inner)) continue;
      path.push(step);
      walk(inner, childOf(value, step));
      path.pop();
    }
  };
  walk(root, document);
  return references;
}
