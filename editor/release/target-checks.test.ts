import { expect, it, vi } from 'vitest';
import { table } from '../../runtime/content/small-content.fixture.ts';
import { diceCatalog, game } from '../analysis/dice.fixture.ts';
import { localPool } from '../analysis/local-pool.ts';
import { TargetChecks } from './target-checks.ts';

vi.mock(
  '../../runtime/games/registry.ts',
  async () => (await import('../analysis/dice.fixture.ts')).registry,
);

const winningAtLeast = (min) => ({
  catalog: diceCatalog((documents) => {
    documents.targets = table('targets', [{ id: 'wins', bot: 'idle', seeds: '101..140', min }]);
  }),
});

function twoGames() {
  const folders = new Map([
    ['easy', winningAtLeast(0.1)],
    ['hard', winningAtLeast(0.9)],
  ]);
  const games = new Map([...folders.keys()].map((id) => [id, game]));
  const checks = new TargetChecks({ games, report: { folders } }, localPool());
  return { folders, checks, states: () => [...games.keys()].map((id) => checks.verdictOn(id).state) };
}

it('forgets a miss once its game has been edited, and keeps the other game’s result', async () => {
  const { folders, checks, states } = twoGames();
  await checks.check(['easy', 'hard']);
  expect(checks.missed(['easy', 'hard']).map(({ target }) => target.min)).toEqual([0.9]);
  folders.set('hard', winningAtLeast(0.2));
  expect([states(), checks.missed(['hard'])]).toEqual([['done', 'outdated'], []]);
});

it('starts no further game after a cancel', async () => {
  const { checks, states } = twoGames();
  const checking = checks.check(['easy', 'hard']);
  checks.cancel();
  await checking;
  expect(states()).toEqual(['cancelled', 'idle']);
});
