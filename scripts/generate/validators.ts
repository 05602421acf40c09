import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { leanCode } from './lean-code.ts';
import { inlineRefs, mapSubschemas, ownerOf } from './schema-files.ts';
import type { JsonObject, SchemaFiles } from './schema-files.ts';

const ANNOTATION = /^(title|description|x-(unit|ref|widget|hint|labels))$/;

// Ajv's ES output still reaches for this helper with require().
const LENGTH_HELPER = 'require("ajv/dist/runtime/ucs2length").default';
// Messages are worded from the instance's path, so these would only weigh on the download.
const SCHEMA_PATHS = /schemaPath:"[^"]*",/g;

/** Gives Ajv each different rule once, however many fields have it, so that it is compiled once. */
class SharedRules {
  readonly #names = new Map<string, string>();

  constructor(private readonly ajv: Ajv) {}

  whole(schema: JsonObject): JsonObject {
    // A union's members stay in it, where the discriminator looks for their tags.
    const rules = mapSubschemas(schema, (inner) =>
      schema.oneOf ? this.whole(inner) : this.#reference(inner),
    );
    return Object.fromEntries(Object.entries(rules).filter(([key]) => !ANNOTATION.test(key)));
  }

  #reference(schema: JsonObject): JsonObject {
    if ('const' in schema) return this.whole(schema);
    // Ajv fills in a default from the object that has the field.
    const { default: fallback, ...rules } = this.whole(schema);
    const text = JSON.stringify(rules);
    const name = this.#names.get(text) ?? `/rule${this.#names.size}`;
    if (!this.#names.has(text)) this.ajv.addSchema(rules, name);
    this.#names.set(text, name);
    return fallback === undefined ? { $ref: name } : { $ref: name, default: fallback };
  }
}

/** A module with one owner's schemas and their validators, compiled ahead so that no page needs `eval`. */
export function generateValidators(files: SchemaFiles, owner: string): string {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    discriminator: true,
    useDefaults: true,
    inlineRefs: false,
    messages: false,
    code: { source: true, esm: true },
  });
  const rules = new SharedRules(ajv);
  const exports: Record<string, string> = {};
  const entries: string[] = [];
  for (const [name, source] of files) {
    if (ownerOf(name) !== owner || !source.type) continue;
    const schema = inlineRefs(files, name, source);
    const validator = `validateSchema${entries.length}`;
    ajv.addSchema(rules.whole(schema), name);
    exports[validator] = name;
    entries.push(`  '${name}': { validate: ${validator}, schema: ${JSON.stringify(schema)} },`);
  }
  const code = standalone(ajv, exports)
    .replaceAll(LENGTH_HELPER, '(text) => [...text].length')
    .replaceAll(SCHEMA_PATHS, '');
  if (code.includes('require(')) throw new Error('A schema keyword needs an Ajv helper that is not bundled.');
  return [leanCode(code), 'export const schemas = {', ...entries, '};', ''].join('\n');
}
