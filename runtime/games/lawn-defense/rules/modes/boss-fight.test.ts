import { describe, expect, it } from 'vitest';
import { table } from '../../../../content/small-content.fixture.ts';
import { smallRun } from '../../small-lawn.fixture.ts';
import { kill } from '../damage.ts';

function fight(mode, zombies) {
  const kit = smallRun((documents) => {
    const { levels, waves, rules } = documents;
    documents.game.kinds['boss-fight'] = ['fights'];
    documents.fights = table('lawn-defense/boss-fights', [
      { id: 'fight', level: 'yard', loot: 'essence', restSeconds: 8, sun: 75 },
    ]);
    levels.rows[0].mode = mode;
    rules.waves.firstSeconds = 1;
    waves.rows = zombies.map((zombie) => ({ id: zombie, groups: [{ zombie }] }));
  });
  const beatRound = () => {
    for (const walker of kit.state.zombies) kill(kit.battle(), walker, 'shot');
    kit.run.step(1);
  };
  return { ...kit, beatRound };
}

describe('Boss Rush', () => {
  it('holds each round back until the last is beaten, and then gives a rest and some sun', () => {
    const { state, seconds, beatRound, times } = fight('boss-rush', ['walker', 'helmet', 'boss']);
    seconds(2);
    state.zombies[0].gait = 0;
    seconds(98);
    expect(state.wave).toBe(1);
    beatRound();
    seconds(9);
    expect(times('wave-started')[1]).toBeCloseTo(108, 1);
    expect(state.drops).toMatchObject([{ item: null, count: 75 }]);
  });

  it('is won with the last round, and pays its own prize in place of the boss’s', () => {
    const { run, seconds, beatRound } = fight('boss-rush', ['walker', 'helmet', 'boss']);
    for (let round = 0; round < 3; round++) {
      expect(run.outcome()).toBeUndefined();
      seconds(9);
      beatRound();
    }
    // The five coins are the mowers'.
    const metrics = { rounds: 3, fightSeconds: 27, 'loot.essence': 1, 'loot.coins': 5 };
    expect(run.outcome()).toMatchObject({ result: 'won', metrics });
  });

  it('is lost to a zombie in the house, and counts the rounds won', () => {
    const { run, seconds } = fight('boss-rush', ['walker', 'helmet', 'boss']);
    seconds(600);
    expect(run.outcome()).toMatchObject({ result: 'lost', metrics: { rounds: 2 } });
  });
});

it('Zomboss is won as the boss falls, and lost to the army that he calls', () => {
  const [won, lost] = [fight('zomboss', ['boss']), fight('zomboss', ['boss'])];
  won.seconds(10);
  won.beatRound();
  lost.seconds(600);
  expect([won.run.outcome().result, lost.run.outcome().result]).toEqual(['won', 'lost']);
});
