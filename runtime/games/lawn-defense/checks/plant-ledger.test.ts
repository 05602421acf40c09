import fc from 'fast-check';
import { expect, it } from 'vitest';
import { schemas } from '../generated/schemas.js';
import type { Plant, PlantModifier } from '../generated/types.ts';
import { plantAtTier } from '../rules/kits.ts';
import { PlantLedger } from './plant-ledger.ts';

const plants = schemas['lawn-defense/plants'];

function fitsSchema(plant: object): boolean {
  const $schema = 'schemas/lawn-defense/plants.schema.json';
  return plants?.validate({ $schema, version: 1, rows: [plant] }) ?? false;
}

const units = fc.constantFrom<string[]>([], [], ['pea'], ['nut']);
const modifier: fc.Arbitrary<PlantModifier> = fc.oneof(
  fc.record({
    type: fc.constantFrom('set', 'add', 'multiply'),
    stat: fc.constantFrom('cost', 'count', 'shoot.count', 'share', 'absorb.share', 'thorns.share', 'luck'),
    value: fc.constantFrom(-1, 0, 0.5, 1, 1, 2, 3),
    units,
  }),
  fc.record({
    type: fc.constant('grant'),
    behaviour: fc.record({ type: fc.constantFrom('absorb', 'thorns'), share: fc.constant(0.25) }),
    units,
  }),
);

it('bears just those levels that leave the modified plant within its schema', () => {
  const pea = {
    id: 'pea',
    name: 'pea',
    about: 'pea',
    scene: 'pea',
    cost: 100,
    behaviours: [{ type: 'shoot', shot: 'pea' }],
    tiers: [{ name: 'pea', about: 'pea', modifiers: [{ type: 'add', stat: 'count', value: 1 }] }],
  } as Plant;
  expect(fitsSchema(pea)).toBe(true);
  const verdicts = new Set<boolean>();
  fc.assert(
    fc.property(
      fc.array(fc.array(modifier, { maxLength: 4 }), { minLength: 20, maxLength: 30 }),
      (levels) => {
        const ledger = new PlantLedger(pea, 2, plants?.schema.properties?.rows?.items ?? {});
        const taken: PlantModifier[] = [];
        for (const level of levels) {
          const fits = fitsSchema(plantAtTier(pea, 2, [...taken, ...level]));
          expect(ledger.bears(level)).toBe(fits);
          verdicts.add(fits);
          if (!fits) continue;
          ledger.take(level);
          taken.push(...level);
        }
      },
    ),
    { seed: 3, numRuns: 100 },
  );
  expect(verdicts.size).toBe(2);
});
