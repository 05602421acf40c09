import { expect, it } from 'vitest';
import { playUpToWave } from '../../sim/lead-in.ts';
import { playReplay, recordReplay } from '../../sim/replay.ts';
import { Run } from '../../sim/run.ts';
import { game } from './game.ts';
import { smallCatalog } from './small-game.fixture.ts';

const catalog = smallCatalog(({ enemies }) =>
  Object.assign(enemies.rows[0], { health: 1e9, speed: 20, leakDamage: 100 }),
);
const fresh = (rules = game) => new Run(rules, catalog, { seed: 'test' });

it('hands over a later round with towers and full health, past waves that the bot cannot hold', () => {
  const { state } = playUpToWave(fresh(), 3);
  expect(state).toMatchObject({
    wave: 3,
    phase: 'build',
    health: 100,
    godMode: false,
    usedDebug: true,
    totals: { leaks: 2 },
  });
  expect(state.plan.draftsPlaced).toBe(0);
  expect(state.plan.towers.some(({ type }) => type === 'A')).toBe(true);
});

it('gives a run that replays', () => {
  const run = playUpToWave(fresh(), 3);
  expect(playReplay(game, catalog, recordReplay(run)).run.hash()).toBe(run.hash());
});

it('leaves a run from the first wave as it is', () => {
  expect(playUpToWave(fresh(), 1).hash()).toBe(fresh().hash());
});

it('says why a wave was not reached', () => {
  const unshielded = { ...game, leadIn: { ...game.leadIn, shield: undefined } };
  expect(() => playUpToWave(fresh(unshielded), 3)).toThrow('The expert bot lost before wave 3.');
  expect(() => playUpToWave(fresh(), 4)).toThrow('The expert bot won before wave 4.');
});

it('refills a vein that has run dry, and no other', () => {
  const run = fresh();
  run.state.ore = [0, 40];
  run.send({ type: 'debug-refill' });
  expect([run.state.ore, run.state.usedDebug]).toEqual([[100, 40], true]);
  const refills = playUpToWave(fresh(), 3).log.filter(({ command }) => command.type === 'debug-refill');
  expect(refills).toHaveLength(2);
});
