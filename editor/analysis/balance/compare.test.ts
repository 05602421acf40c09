import { expect, it, vi } from 'vitest';
import { batchOf } from '../batch.ts';
import { compareAll, compareRuns, comparisonSentence, playBoth } from './compare.ts';
import { diceCatalog, game, seeds } from '../dice.fixture.ts';
import { localPool } from '../local-pool.ts';

vi.mock('../../../runtime/games/registry.ts', async () => (await import('../dice.fixture.ts')).registry);

async function play(before, after, count) {
  const [first, second] = [before, after].map((change) =>
    batchOf(game, diceCatalog(change), { bot: 'idle' }),
  );
  const played = await playBoth(localPool(), first, second, seeds(count));
  return [played.before.runs, played.after.runs];
}

it('finds no difference between content and itself', async () => {
  const comparisons = compareAll(...(await play(undefined, undefined, 50)));
  expect(comparisons.map(({ measure }) => measure)).toEqual(['winRate', 'score', 'seconds', 'loot.gold']);
  for (const comparison of comparisons)
    expect(comparison).toMatchObject({ significant: false, changedSeeds: [], difference: { value: 0 } });
  expect(comparisonSentence('idle', comparisons[0])).toBe(
    'No difference in idle’s win rate: every seed gives the same.',
  );
});

it('calls an edit that changes only luck significant about one time in twenty', async () => {
  const [TRIALS, SEEDS] = [400, 40];
  // The same odds, from other faces of the die.
  const faces =
    (items) =>
    ({ loot }) => {
      for (const row of loot.rows) row.entries = items.map((isGold) => (isGold ? { item: 'gold' } : {}));
    };
  const [before, after] = await play(faces([1, 1, 0, 0]), faces([1, 0, 1, 0]), TRIALS * SEEDS);
  for (const measure of ['winRate', 'score']) {
    const alarms = seeds(TRIALS).filter((_, trial) => {
      const part = (runs) => runs.slice(trial * SEEDS, (trial + 1) * SEEDS);
      return compareRuns(part(before), part(after), measure).significant;
    });
    // Twenty are expected, give or take 4.4.
    expect(alarms.length).toBeGreaterThanOrEqual(10);
    expect(alarms.length).toBeLessThanOrEqual(30);
  }
});

it('sees a small change through the luck that both sides share', async () => {
  const runs = await play(undefined, ({ loot }) => (loot.rows[0].entries[0].chance = 0.44), 200);
  const { significant, before, after, difference } = compareRuns(...runs, 'winRate');
  expect(significant).toBe(true);
  expect(after.interval[1]).toBeGreaterThan(before.interval[0]);
  expect(difference.interval[0]).toBeLessThan(-0.06);
  expect(difference.interval[1]).toBeGreaterThan(-0.06);
});

it('pairs by seed, and leaves out a seed that one side lacks', () => {
  const scores = (bySeed) => Object.entries(bySeed).map(([seed, score]) => ({ seed, score, metrics: {} }));
  expect(compareRuns(scores({ a: 1, b: 50, c: 9 }), scores({ d: 0, c: 11, a: 3 }), 'score')).toMatchObject({
    before: { value: 5 },
    difference: { value: 2, interval: [2, 2], count: 2 },
    changedSeeds: ['a', 'c'],
  });
});

it.each([
  ['winRate', -0.12, [-0.17, -0.07], true, 'casual wins 12 points less often (95%: 7 to 17).'],
  [
    'winRate',
    0.02,
    [-0.03, 0.07],
    false,
    'No clear difference in casual’s win rate: +2 points (95%: −3 to +7).',
  ],
  ['bestCombo', 1.5, [1, 2], true, 'casual’s mean best combo is 1.5 higher (95%: 1 to 2).'],
  ['damage.TA', -1234, [-2000, -468], true, 'casual’s mean damage by TA is 1,234 lower (95%: 468 to 2,000).'],
])('states a change of %s by %d', (measure, value, interval, significant, sentence) => {
  const difference = { value, interval, count: 100 };
  expect(comparisonSentence('casual', { measure, difference, significant, changedSeeds: ['1'] })).toBe(
    sentence,
  );
});
