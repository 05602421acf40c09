import { describe, expect, it } from 'vitest';
import { openGame } from '../../../../cli/command.ts';
import { playUpToWave } from '../../../sim/lead-in.ts';
import { Run } from '../../../sim/run.ts';
import { game } from '../game.ts';
import { boardOf } from '../rules/board.ts';
import { networkOf } from '../rules/energy-network.ts';
import { smallRun } from '../small-game.fixture.ts';
import { Arsenal } from './arsenal.ts';

const { catalog } = await openGame(game.id, { content: 'content' });
const routeLength = ({ content, state }) => boardOf(content, state).route.cells.length;

function play(name) {
  const run = new Run(game, catalog, { seed: 'expert' });
  const bot = run.createBot(name);
  const refusals = [];
  const send = (command) => void refusals.push(...[run.send(command) ?? []].flat());
  while (run.state.wave < 13 && !run.outcome())
    run.step(1, { act: (...seen) => bot.act(seen[0], seen[1], send) });
  return { run, refusals, ...run.state.totals, sent: new Set(run.log.map(({ command }) => command.type)) };
}

describe('over twelve waves', () => {
  const skilled = play('expert');

  it('makes only legal moves, uses no debug command and comes through', () => {
    expect(skilled.refusals).toEqual([]);
    expect(skilled.run.state).toMatchObject({ wave: 13, usedDebug: false });
  });

  it('lengthens the route, unless it builds no maze', () => {
    expect(routeLength(skilled.run)).toBeGreaterThan(1.3 * routeLength(play('expert-no-maze').run));
  });

  it('crafts, unless it is told not to', () => {
    expect(skilled.crafts).toBeGreaterThan(1);
    expect(play('expert-no-crafting').crafts).toBe(0);
  });

  it('switches towers off and taps further veins, unless it ignores ore', () => {
    const careless = play('expert-no-ore');
    const miners = ({ run }) => networkOf(run.content, run.state).relays.length;
    expect([skilled.sent.has('toggle'), careless.sent.has('toggle')]).toEqual([true, false]);
    expect([miners(skilled) > 2, miners(careless)]).toEqual([true, 1]);
  });
});

it('hands a later wave over with every tower switched on', () => {
  const { state, log } = playUpToWave(new Run(game, catalog, { seed: 'expert' }), 8);
  expect(log.some(({ command }) => command.type === 'toggle')).toBe(true);
  expect(state).toMatchObject({ wave: 8, phase: 'build', plan: { draftsPlaced: 0 } });
  expect(state.plan.towers.filter(({ off }) => off)).toEqual([]);
});

it('does not waste high towers on a craft with a low one', () => {
  const craftWith = (level) => {
    const { run, state } = smallRun().stand(['A', -2, 3, 5], ['B', -1, 3, 5], ['C', 0, 3, level]);
    return new Arsenal(run.content, { maze: true, crafting: true, ore: true }).craft(state)?.item;
  };
  expect([craftWith(1), craftWith(5)]).toEqual([undefined, 'ABC']);
});

it('crafts a tower that only boosts, once it has a gun that is worth boosting', () => {
  const booster = ({ towers }) =>
    Object.assign(
      towers.rows.find(({ id }) => id === 'ABC'),
      { shotsPerSecond: 0, behaviours: [{ type: 'aura', stat: 'damage', factorByLevel: [2] }] },
    );
  const craftBeside = (level) => {
    const { run, state } = smallRun(booster).stand(
      ['A', -2, 3],
      ['B', -1, 3],
      ['C', 0, 3],
      ['A', 1, 3, level],
    );
    return new Arsenal(run.content, { maze: true, crafting: true, ore: true }).craft(state)?.item;
  };
  expect([craftBeside(1), craftBeside(5)]).toEqual([undefined, 'ABC']);
});
