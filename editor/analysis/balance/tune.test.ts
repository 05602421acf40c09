import { expect, it, vi } from 'vitest';
import { diceCatalog, game, seeds } from '../dice.fixture.ts';
import { findKnob } from './knob.ts';
import { localPool } from '../local-pool.ts';
import { estimateOf } from './measures.ts';
import { sweep, sweepSentence } from './sweep.ts';
import { tune } from './tune.ts';

vi.mock('../../../runtime/games/registry.ts', async () => (await import('../dice.fixture.ts')).registry);

const catalog = diceCatalog();
const on = (address) => ({
  game,
  catalog,
  trial: { bot: 'idle' },
  seeds: seeds(400),
  knob: findKnob(game, catalog, address),
});
const chance = on('loot/win/entries/0/chance');
const tuneChance = (aim, pool = localPool()) =>
  tune(pool, chance, { measure: 'winRate', from: 0, to: 1, ...aim });

it('sweeps a number as one piece of work, and plays nothing if a value is invalid', async () => {
  const [onPoint, onProgress] = [vi.fn(), vi.fn()];
  await expect(sweep(localPool(), chance, [0, 2], { onProgress })).rejects.toThrow('cannot be 2');
  const points = await sweep(localPool(), chance, [0, 0.3, 1], { onPoint, onProgress });
  expect(points.map(({ runs }) => estimateOf(runs, 'winRate').value)).toEqual([0, expect.closeTo(0.3, 1), 1]);
  expect(onPoint.mock.calls.flat()).toEqual(points);
  expect(onProgress.mock.calls).toEqual(seeds(1200).map((_, index) => [index + 1, 1200]));
  expect(sweepSentence(chance, points, 'winRate')).toMatch(
    /chance at 1 rather than 0, idle wins 100 points more often/,
  );
});

it('finds the chance that gives a win rate, and confirms it on seeds that the search never saw', async () => {
  const pool = localPool();
  const jobs = vi.spyOn(pool, 'run');
  expect(await tuneChance({ target: 0.8 }, pool)).toMatchObject({
    verdict: 'confirmed',
    value: expect.closeTo(0.8, 1),
  });
  const lastSeeds = jobs.mock.lastCall[2];
  expect(new Set([...lastSeeds, ...chance.seeds]).size).toBe(800);
});

it('tunes a number that works the other way', async () => {
  // Twenty rolls at 3 in 12 give five.
  const aim = { measure: 'score', target: 5, from: 1, to: 20 };
  const { value } = await tune(localPool(), on('loot/points/entries/1/weight'), aim);
  expect(Math.abs(value - 9)).toBeLessThan(0.6);
});

it('says when the target is out of reach, and what comes nearest', async () => {
  expect(await tuneChance({ target: 0.9, to: 0.6 })).toMatchObject({
    verdict: 'out-of-reach',
    value: 0.6,
    sentence: expect.stringMatching(/^90% is out of reach with .* from 0 to 0\.6\./),
  });
});

it('does not confirm a target that falls between two whole numbers', async () => {
  const tuning = await tune(localPool(), on('loot/win/rolls'), {
    measure: 'winRate',
    target: 0.2,
    from: 0,
    to: 4,
  });
  expect(tuning).toMatchObject({ verdict: 'unconfirmed', value: 0 });
});

it('refuses a measure that no run has, and a rate beyond 100%', async () => {
  await expect(tuneChance({ measure: 'scor', target: 1 })).rejects.toThrow(
    'No run reports "scor". Did you mean "score"?',
  );
  await expect(tuneChance({ target: 60 })).rejects.toThrow('from 0% to 100%');
});
