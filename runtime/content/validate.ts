import { toPath, valueAt } from './pointer.ts';
import type { Finding } from './problem.ts';
import { memberTag, narrow, schemaAt } from './schema.ts';
import type { CompiledSchema, Schema, SchemaError } from './schema.ts';
import { didYouMean, locate, oneOf, quote } from './wording.ts';

const TYPE_WORDS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function complaint({ keyword, params }: SchemaError, schema: Schema, value: unknown): string {
  const limit = Number(params.limit).toLocaleString('en');
  const not = `not ${quote(value)}.`;
  switch (keyword) {
    case 'type':
      return `must be ${[schema.type ?? []]
        .flat()
        .map((type) => TYPE_WORDS[type] ?? type)
        .join(' or ')}, ${not}`;
    case 'minimum':
      return `must be at least ${limit}, ${not}`;
    case 'maximum':
      return `must be at most ${limit}, ${not}`;
    case 'minItems':
      return `needs at least ${limit} ${params.limit === 1 ? 'entry' : 'entries'}.`;
    case 'maxItems':
      return `is past its limit of ${limit} entries.`;
    case 'minLength':
      return 'cannot be empty.';
    case 'maxLength':
      return `is past its limit of ${limit} characters.`;
    case 'pattern':
      return `must be ${schema['x-hint'] ?? `like ${schema.pattern}`}, ${not}`;
    case 'const':
    case 'enum':
      return `must be ${oneOf(schema.enum ?? [schema.const])}, ${not}`;
    case 'required':
      return `needs ${quote(params.missingProperty)}.`;
    case 'additionalProperties': {
      const name = String(params.additionalProperty);
      const hint = didYouMean(name, Object.keys(schema.properties ?? {}));
      return `has no field called ${quote(name)}.${hint || ' Remove it.'}`;
    }
    case 'discriminator':
      return `must have the type ${oneOf(schema.oneOf?.map(memberTag) ?? [])}, not ${quote(params.tagValue)}.`;
    default:
      return `breaks its schema's rule "${keyword}".`;
  }
}

/** Checks a value, fills in its defaults, and words every fault. `whole` names the value in a sentence. */
export function validate(
  { schema: root, validate: check }: CompiledSchema,
  value: unknown,
  whole = 'The document',
): Finding[] {
  if (check(value)) return [];
  return (
    (check.errors ?? [])
      // A union without its type is already reported as a missing field.
      .filter((error) => error.keyword !== 'discriminator' || error.params.tagValue !== undefined)
      .map((error) => {
        const path = toPath(error.instancePath);
        const found = valueAt(value, path);
        const { owner, field } = locate(value, path);
        const subject = [owner, field].filter(Boolean).join(': ') || whole;
        const message = `${subject} ${complaint(error, narrow(schemaAt(root, value, path) ?? {}, found), found)}`;
        const key = error.params.additionalProperty ?? error.params.tag;
        return { path: typeof key === 'string' ? [...path, key] : path, message };
      })
  );
}
