import { Ajv } from 'ajv';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readContentFolder } from '../../cli/content-folder.ts';
import { schemasFor } from '../../runtime/content/check-folder.ts';
import { Pipeline } from '../../runtime/content/pipeline.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { generateValidators } from './validators.ts';

const OPTIONS = { allErrors: true, discriminator: true, useDefaults: true, strict: false };

/** Every object or list in a value, with each of its keys. */
function slotsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])]);
}

function verdict(validate, value) {
  const filled = structuredClone(value);
  const faults = validate(filled) ? [] : validate.errors;
  return {
    filled,
    faults: faults.map(({ instancePath, keyword, params }) => [
      instancePath,
      keyword,
      params.limit ?? params.missingProperty ?? params.additionalProperty ?? params.tagValue,
    ]),
  };
}

describe('the generated validators', () => {
  it('find the faults and fill in the defaults that plain Ajv does, in damaged documents of each kind', async () => {
    const games = await loadAllGames();
    const report = new Pipeline(games).check(await readContentFolder('content'));
    const samples = new Map();
    for (const { folder, documents } of report.folders.values())
      for (const { schemaName, source } of documents.values())
        samples.set(schemasFor(games.get(folder))[schemaName], source);
    expect(samples.size).toBeGreaterThan(20);

    const ajv = new Ajv({ ...OPTIONS, validateSchema: false, code: { optimize: false } });
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined));
    const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom('', '', 'a/b'), junk), { minLength: 1 });
    for (const [{ schema, validate }, source] of samples) {
      const plain = ajv.compile(schema);
      const agree = fc.property(damage, (blows) => {
        const value = structuredClone(source);
        const slots = slotsIn(value);
        for (const [at, suffix, wrong] of blows) {
          const [owner, key] = slots[at % slots.length];
          owner[key + suffix] = structuredClone(wrong);
        }
        expect(verdict(validate, value)).toEqual(verdict(plain, value));
      });
      fc.assert(agree, { seed: 12, numRuns: 5 });
    }
  });

  it.each([
    ['lean for a plain rule', { type: 'number', minimum: 10 }, false],
    ['as Ajv wrote them for anyOf', { anyOf: [{ type: 'string' }, { type: 'number', minimum: 10 }] }, true],
  ])('are %s', async (_name, size, keepsLists) => {
    const code = generateValidators(new Map([['box', { type: 'object', properties: { size } }]]), '.');
    const { schemas } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    expect([12, 3].map((value) => schemas.box.validate({ size: value }))).toEqual([true, false]);
    expect(code.includes('vErrors')).toBe(keepsLists);
  });
});
