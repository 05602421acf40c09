import { isRecord } from './pointer.ts';
import type { Path } from './pointer.ts';
import { childSchema } from './schema.ts';
import type { Schema } from './schema.ts';

/** A string that names something else, as its schema's `x-ref` declares. */
export interface Reference {
  path: Path;
  kind: string;
  id: string;
}

/** Works on documents that are not valid too, so that one fault hides no other. */
export function collectReferences(root: Schema, document: unknown): Reference[] {
  const references: Reference[] = [];
  const path: (string | number)[] = [];
  const walk = (schema: Schema, value: unknown): void => {
    const kind = schema['x-ref'];
    if (kind && typeof value === 'string') references.push({ path: [...path], kind, id: value });
    const children = Array.isArray(value) ? value.entries() : isRecord(value) ? Object.entries(value) : [];
    for (const [step, child] of children) {
      const inner = childSchema(schema, value, step);
      if (!inner) continue;
      path.push(step);
      walk(inner, child);
      path.pop();
    }
  };
  walk(root, document);
  return references;
}
