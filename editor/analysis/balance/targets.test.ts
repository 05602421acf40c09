import { expect, it, vi } from 'vitest';
import { table } from '../../../runtime/content/small-content.fixture.ts';
import { checkDice, diceCatalog, game } from '../dice.fixture.ts';
import { localPool } from '../local-pool.ts';
import { checkTargets } from './targets.ts';

vi.mock('../../../runtime/games/registry.ts', async () => (await import('../dice.fixture.ts')).registry);

const aiming =
  (...rows) =>
  (documents) => {
    documents.targets = table(
      'targets',
      rows.map((row, index) => ({ id: `t${index}`, bot: 'idle', seeds: '101..300', ...row })),
    );
  };

it('holds each figure to its range, and plays the same runs once', async () => {
  const catalog = diceCatalog(
    aiming(
      { min: 0.4, max: 0.6 },
      { min: 0.7 },
      { measure: 'score', statistic: 'median', min: 10, max: 10 },
      { measure: 'score', max: 11 },
      { measure: 'score', statistic: 'most', max: 11 },
      { measure: 'score', statistic: 'least', min: 9 },
    ),
  );
  const onProgress = vi.fn();
  const results = await checkTargets(localPool(), game, catalog, { onProgress });
  expect(results.map(({ met }) => met)).toEqual([true, false, true, true, false, false]);
  expect(results[1].sentence).toMatch(/^idle’s win rate on table is .*%\); the target is at least 70%\.$/);
  expect(onProgress).toHaveBeenCalledTimes(200);
  expect(onProgress).toHaveBeenLastCalledWith(200, 200);
});

it('misses a target whose runs break, or whose measure does not exist', async () => {
  const catalog = diceCatalog(
    aiming({ seeds: '1..20', max: 1 }, { seeds: '99998..99999', max: 1 }, { measure: 'loot.glod', max: 1 }),
  );
  expect(await checkTargets(localPool(), game, catalog)).toMatchObject([
    { met: false, sentence: 'Seed 13 threw: Unlucky.' },
    { met: false, sentence: 'Seed 99999 never ended.' },
    { met: false, sentence: 'No run reports "loot.glod". Did you mean "loot.gold"?' },
  ]);
});

it.each([
  [{ bot: 'ace', min: 0 }, 't0 needs "ace", which is not a bot. Use "idle".'],
  [{ level: 'tabel', min: 0 }, 'which is not a level'],
  [{ seeds: '9..1', min: 0 }, 'run backwards'],
  [{ seeds: 'some', min: 0 }, 'a range such as'],
  [{ min: 0.6, max: 0.4 }, 'a min above its max'],
  [{ min: 30 }, 'such as 0.3 for 30%'],
  [{}, 'any figure meets it'],
])('finds the fault in the target %j', (row, message) => {
  expect(checkDice(aiming(row)).problems).toMatchObject([{ message: expect.stringContaining(message) }]);
});
