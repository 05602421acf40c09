import { describe, expect, it } from 'vitest';
import { Run } from '../../../sim/run.ts';
import { game } from '../game.ts';
import { catalog, content } from '../shipped.fixture.ts';
import { rowIn, smallRun } from '../small-lawn.fixture.ts';

function play(bot, level) {
  const run = new Run(game, catalog, { seed: 'check', level });
  const player = run.createBot(bot);
  const refusals = [];
  run.step(game.tickLimit, {
    act: (...seen) => player.act(seen[0], seen[1], (command) => void refusals.push(run.send(command) ?? [])),
  });
  return { result: run.outcome()?.result ?? 'timeout', refusals: refusals.flat() };
}

describe('on the campaign', () => {
  it('idle loses every level', () => {
    const levels = [...content.levels.keys()];
    expect(levels.filter((level) => play('idle', level).result !== 'lost')).toEqual([]);
  });

  it.each(['1-1', '2-3', '3-2', '4-3'])('casual wins %s, and is refused nothing', (level) => {
    expect(play('casual', level)).toEqual({ result: 'won', refusals: [] });
  });

  it.each(['1-5', '2-5', '3-5', '4-5', '5-1', '5-5'])('expert wins %s', (level) => {
    expect(play('expert', level).result).toBe('won');
  });

  it.each(['5-4', '5-5'])('casual comes to an end on %s', (level) => {
    expect(play('casual', level).result).not.toBe('timeout');
  });
});

describe.each(['casual', 'expert'])('%s', (bot) => {
  /** The commands of five seconds on a lawn with these zombies, whose plants have names that no bot knows. */
  function answer(fogColumns, lanes) {
    const { run, walk } = smallRun(({ map, waves, rules, zombies }) => {
      rowIn(zombies, 'walker').health = 50;
      map.nodes[0].fogColumns = fogColumns;
      waves.requiredCards = ['pea', 'flower'];
      rules.player.cardSlots = 2;
    });
    for (const lane of lanes) walk('walker', 6, lane);
    run.step(250, run.createBot(bot));
    return run.log.map(({ command }) => command);
  }

  it('arms the lane that a zombie comes down', () => {
    expect(answer(0, [3])).toContainEqual(expect.objectContaining({ plant: 'pea', lane: 3 }));
    expect(answer(0, [3])).not.toEqual(answer(0, []));
  });

  it('does not see through fog', () => {
    expect(answer(6, [3])).toEqual(answer(6, []));
  });
});
