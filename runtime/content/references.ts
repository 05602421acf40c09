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

const referring = new WeakMap<Schema, boolean>();

/** Most of a large document is numbers, which need no visit. */
function mayRefer(schema: Schema): boolean {
  let answer = referring.get(schema);
  if (answer === undefined) {
    const { items, properties = {}, additionalProperties, oneOf = [] } = schema;
    const inner = [items, additionalProperties, ...Object.values(properties), ...oneOf];
    referring.set(schema, (answer = 'x-ref' in schema || inner.some((each) => each && mayRefer(each))));
  }
  return answer;
}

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
