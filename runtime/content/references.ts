import { oncePer } from './memo.ts';
import { childOf, isRecord } from './pointer.ts';
import type { Path } from './pointer.ts';
import { memberTag } from './schema.ts';
import type { Schema } from './schema.ts';

/** A string that names something else, as its schema's `x-ref` declares. */
export interface Reference {
  path: Path;
  kind: string;
  id: string;
}

/** The parts of a schema that lead to a reference. Most of a large document is numbers, which need no visit. */
interface Trail {
  kind: string | undefined;
  properties: Map<string, Trail | undefined>;
  /** For the members of a list, or the values of a map. */
  others: Trail | undefined;
  /** Of a union, by type. */
  members: Map<unknown, Trail | undefined> | undefined;
}

const trailOf = oncePer((schema: Schema): Trail | undefined => {
  const { 'x-ref': kind, items, additionalProperties, oneOf } = schema;
  const inner = items ?? additionalProperties;
  const others = inner ? trailOf(inner) : undefined;
  const properties = new Map(
    Object.entries(schema.properties ?? {}).map(([key, each]) => [key, trailOf(each)]),
  );
  const members = oneOf && new Map(oneOf.map((member) => [memberTag(member), trailOf(member)]));
  const leadsOn = [kind, others, ...properties.values(), ...(members?.values() ?? [])].some(Boolean);
  return leadsOn ? { kind, properties, others, members } : undefined;
});

/** Works on documents that are not valid too, so that one fault hides no other. */
export function collectReferences(root: Schema, document: unknown): Reference[] {
  const references: Reference[] = [];
  const path: (string | number)[] = [];
  const visit = (trail: Trail, value: unknown, step: string | number): void => {
    path.push(step);
    if (typeof value !== 'string') walk(trail, value);
    else if (trail.kind) references.push({ path: path.slice(), kind: trail.kind, id: value });
    path.pop();
  };
  const walk = (whole: Trail | undefined, value: unknown): void => {
    const trail = whole?.members ? whole.members.get(childOf(value, 'type')) : whole;
    if (!trail) return;
    const { properties, others } = trail;
    if (isRecord(value)) {
      for (const key in value) {
        const inner = properties.get(key) ?? (others && !properties.has(key) ? others : undefined);
        if (inner) visit(inner, value[key], key);
      }
    } else if (others && Array.isArray(value)) value.forEach((member, index) => visit(others, member, index));
  };
  walk(trailOf(root), document);
  return references;
}
