import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { inlineRefs, ownerOf } from './schema-files.ts';
import type { SchemaFiles } from './schema-files.ts';

const ANNOTATIONS = ['x-unit', 'x-ref', 'x-widget', 'x-hint'];

// Ajv's ES output still reaches for this helper with require().
const LENGTH_HELPER = 'require("ajv/dist/runtime/ucs2length").default';

/** A module with one owner's schemas and their validators, compiled ahead so that no page needs `eval`. */
export function generateValidators(files: SchemaFiles, owner: string): string {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    discriminator: true,
    useDefaults: true,
    messages: false,
    keywords: ANNOTATIONS,
    code: { source: true, esm: true },
  });
  const exports: Record<string, string> = {};
  const entries: string[] = [];
  for (const [name, source] of files) {
    if (ownerOf(name) !== owner || !source.type) continue;
    const schema = inlineRefs(files, name, source);
    const validator = `validateSchema${entries.length}`;
    ajv.addSchema(schema, name);
    exports[validator] = name;
    entries.push(`  '${name}': { validate: ${validator}, schema: ${JSON.stringify(schema)} },`);
  }
  const code = standalone(ajv, exports).replaceAll(LENGTH_HELPER, '(text) => [...text].length');
  if (code.includes('require(')) throw new Error('A schema keyword needs an Ajv helper that is not bundled.');
  return [code, 'export const schemas = {', ...entries, '};', ''].join('\n');
}
