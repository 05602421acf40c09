// What the shipped goods do in the shipped levels.
import { expect, it } from 'vitest';
import { Run } from '../../../sim/run.ts';
import { game } from '../game.ts';
import { addZombie } from '../rules/arrivals.ts';
import { battleOf } from '../rules/battle.ts';
import { catalog, content } from '../shipped.fixture.ts';

it('deals a seventh card with the seed slot', () => {
  const run = new Run(game, catalog, { level: '4-1', seed: '1', options: { upgrades: { 'seed-slot': 1 } } });
  expect(run.state.cards).toHaveLength(7);
});

it('lays the rake for an enemy, and none for the player’s own army', () => {
  const rakesIn = (level: string) => {
    const run = new Run(game, catalog, { level, seed: '1', options: { upgrades: { rake: 1 } } });
    addZombie(battleOf(run.content, run.state), 'basic', 2, 1);
    run.step(1);
    return run.state.rakes?.length ?? 0;
  };
  const turned = [...content.levels.keys()].find((id) => id.startsWith('i-zombie'));
  expect(['1-2', turned].map(rakesIn)).toEqual([1, 0]);
});
