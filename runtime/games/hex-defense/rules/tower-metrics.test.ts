import { expect, it } from 'vitest';
import { hex, smallRun } from '../small-game.fixture.ts';
import { towerMetrics } from './tower-metrics.ts';

it('counts a keep as a pick until it is undone', () => {
  const { run, state, send } = smallRun().draft();
  const miners = () => towerMetrics(run.content, state)[`picks.${run.content.rules.round.miner}`];
  send('keep', { hex: hex(-5, 4) });
  expect(miners()).toBe(1);
  send('undo');
  expect(miners()).toBe(0);
});

it('adds up each type’s damage over the waves, and gives the channels’ to the miners', () => {
  const { run, state, fight } = smallRun();
  const entry = (type, damage) => ({ cell: 0, type, level: 1, damage });
  state.ledger = [entry('A', 30), entry('A', 12), entry('', 7)];
  fight();
  state.ledger = [entry('A', 8)];
  expect(towerMetrics(run.content, state)).toMatchObject({
    'damage.A': 50,
    'damage.B': 0,
    [`damage.${run.content.rules.round.miner}`]: 7,
  });
});
