import { setTimeout } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { batchOf, playBatch, replayOf } from './batch.ts';
import { diceCatalog, game, seeds } from './dice.fixture.ts';
import { jobServer } from './jobs.ts';
import { localPool } from './local-pool.ts';
import { Pool } from './pool.ts';
import { byUnit, summarize, summarySentence } from './balance/summary.ts';

vi.mock('../../runtime/games/registry.ts', async () => (await import('./dice.fixture.ts')).registry);

const batch = batchOf(game, diceCatalog(), { bot: 'idle' });

/** Each thread is slower than the one before, so results come out of order. */
function unevenPool(size) {
  const counts = { started: 0, stopped: 0 };
  const start = () => {
    const [serve, delay] = [jobServer(), counts.started++];
    return { ask: (request) => setTimeout(delay, request).then(serve), stop: () => counts.stopped++ };
  };
  return { pool: new Pool(start, size), counts };
}

it('gives the same results on any number of threads, and tells of each as it comes', async () => {
  const [heard, progress] = [[], []];
  const { pool } = unevenPool(5);
  const played = await playBatch(pool, batch, seeds(300), {
    onRun: (_, index) => void heard.push(index),
    onProgress: (done, total) => progress.push([done, total]),
  });
  expect(played).toEqual(await playBatch(localPool(), batch, seeds(300)));
  expect(played.runs.map(({ seed }) => seed)).toEqual(seeds(300));
  expect(heard).not.toEqual([...seeds(300).keys()]);
  expect(heard.toSorted((a, b) => a - b)).toEqual([...seeds(300).keys()]);
  expect(progress).toEqual(heard.map((_, index) => [index + 1, 300]));
});

it('reports a run that throws with its seed, while the rest go on', async () => {
  const { runs, failures } = await playBatch(unevenPool(2).pool, batch, seeds(40, 1));
  expect(failures).toEqual([{ seed: '13', message: 'Unlucky.' }]);
  expect(runs).toHaveLength(39);
});

it('keeps its threads for the next job, but not those of a job that was cancelled or could not start', async () => {
  const { pool, counts } = unevenPool(2);
  await playBatch(pool, batch, seeds(9));
  const controller = new AbortController();
  const onRun = vi.fn(() => controller.abort(new Error('Enough.')));
  await expect(playBatch(pool, batch, seeds(99), { signal: controller.signal, onRun })).rejects.toThrow(
    'Enough.',
  );
  expect(counts).toEqual({ started: 2, stopped: 2 });
  await expect(playBatch(pool, { ...batch, game: 'chess' }, seeds(9))).rejects.toThrow(
    'There is no game chess.',
  );
  expect(counts).toEqual({ started: 4, stopped: 4 });
  expect(await replayOf(pool, batch, 'again')).toMatchObject({ game: 'dice', setup: { seed: 'again' } });
  expect(onRun).toHaveBeenCalledOnce();
});

it('sums up runs, where an unreported unit counts as none and an endless run only as not won', () => {
  const run = (seed, result, score, metrics) => ({ seed, result, score, ticks: 100, metrics });
  const runs = [
    run('a', 'won', 10, { lives: 3, 'damage.A': 6, 'damage.B': 30 }),
    run('b', 'lost', 20, { 'damage.A': 12 }),
    run('c', 'lost', 60, {}),
    run('d', 'timeout', 0, {}),
  ];
  expect(summarize(runs)).toMatchObject({
    timeouts: ['d'],
    distributions: [
      {
        measure: 'score',
        least: 10,
        lowerQuartile: 15,
        median: 20,
        upperQuartile: 40,
        most: 60,
        mean: { value: 30 },
      },
      { measure: 'seconds', median: 2 },
      { measure: 'lives', values: [3] },
      { measure: 'damage.A', values: [6, 12, 0] },
      { measure: 'damage.B' },
    ],
  });
  expect(byUnit(runs, 'damage')).toMatchObject([
    { unit: 'B', mean: { value: 10 } },
    { unit: 'A', mean: { value: 6 } },
  ]);
  expect(summarySentence(batch, runs)).toBe('idle wins 25% (95%: 4.56% to 69.9%) of 4 runs on table.');
});
