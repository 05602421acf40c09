import { expect, it } from 'vitest';
import { openGame } from '../../cli/command.ts';
import { Catalog } from '../../runtime/content/catalog.ts';
import { localPool } from '../analysis/local-pool.ts';
import { parseSeeds } from '../analysis/seeds/seed-list.ts';
import { Explorer } from './explorer.ts';

const source = { ...(await openGame('hex-defense', { content: 'content' })), level: 'island' };

it('needs no new measuring until a document, the level or the seeds change', () => {
  const explorer = new Explorer(source, ['1']);
  const { documents } = source.catalog;
  const withDocuments = (changes) => ({
    ...source,
    catalog: new Catalog('hex-defense', { ...documents, ...changes }),
  });
  expect(explorer.covers(withDocuments({}), ['1'])).toBe(true);
  expect(explorer.covers(withDocuments({ 'scenes/island': documents['scenes/keep'] }), ['1'])).toBe(false);
  expect(explorer.covers({ ...source, level: 'keep' }, ['1'])).toBe(false);
  expect(explorer.covers(source, ['2'])).toBe(false);
});

it('goes on after a cancel with the seeds that are left, and agrees with its pictures', async () => {
  const explorer = new Explorer(source, parseSeeds('1..12'));
  const pool = localPool();
  const asked = [];
  const cancelling = {
    run(kind, shared, seeds, watch) {
      asked.push(seeds.length);
      const onProgress = (done) => asked.length === 1 && done === 5 && explorer.measurement.cancel();
      return pool.run(kind, shared, seeds, { ...watch, onProgress });
    },
  };
  await explorer.measure(cancelling);
  expect(explorer.findings([], undefined).maps).toHaveLength(5);
  await explorer.measure(cancelling);
  expect(asked).toEqual([12, 7]);
  const portraits = explorer.seeds.map((seed) => explorer.portraitOf(seed));
  expect(portraits).toMatchObject(explorer.findings([], undefined).maps);
  expect(new Set(portraits.map(({ picture }) => picture)).size).toBe(12);
});
