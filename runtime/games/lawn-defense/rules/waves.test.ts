import { describe, expect, it } from 'vitest';
import { rowIn, smallRun } from '../small-lawn.fixture.ts';
import { kill } from './damage.ts';
import { dropLoot, dropSun } from './drops.ts';
import { zombiesComing } from './waves.ts';

const one = (more = {}) => ({ groups: [{ zombie: 'dummy', lane: 0 }], ...more });

/** The first wave comes at 10 s, and zombies crawl. */
function withWaves(rows, more = {}, setup = {}) {
  return smallRun(({ waves, rules, zombies }) => {
    Object.assign(waves, more, { rows: rows.map((row, index) => ({ id: String(index + 1), ...row })) });
    rules.waves.firstSeconds = 10;
    for (const row of zombies.rows) row.secondsPerCell = 60;
  }, setup);
}

const slay = ({ state, battle }, count = Infinity) => {
  for (const walker of state.zombies.slice(0, count)) kill(battle(), walker, 'shot');
};
const arrivals = ({ heard }) => heard('arrived').map(({ zombie }) => zombie);

describe('waves', () => {
  it('come on time, later by the level’s own delay', () => {
    const { seconds, times } = withWaves([one(), one(), one()], { extraSeconds: 5 });
    seconds(100);
    expect(times('wave-started')).toEqual([15, 35, 55]);
  });

  it.each([
    [2, 30],
    [3, 20],
  ])('with %i of four dead at 18 s, are followed at %d s', (dead, next) => {
    const kit = withWaves([{ groups: [{ zombie: 'walker', count: 4 }] }, one()]);
    kit.seconds(18);
    slay(kit, dead);
    kit.seconds(20);
    expect(kit.times('wave-started')).toEqual([10, expect.closeTo(next, 1)]);
  });

  it('are given their shortest time, however soon they die', () => {
    const kit = withWaves([one(), one()]);
    kit.seconds(10);
    slay(kit);
    kit.seconds(20);
    expect(kit.times('wave-started')[1]).toBeCloseTo(17, 1);
  });

  it('leave the full time to prepare when a run starts at a later one', () => {
    const { seconds, heard } = withWaves([one(), one(), one()], {}, { options: { startingWave: 3 } });
    seconds(11);
    expect(heard('wave-started')).toEqual([expect.objectContaining({ wave: 3, last: true, seconds: 10 })]);
  });

  it.each([false, true])(
    'warn of a flag in full, hurried or not (%s), and its zombie leads it',
    (hurried) => {
      const kit = withWaves([one(), one({ flag: true })]);
      kit.seconds(16);
      if (hurried) slay(kit);
      kit.seconds(20);
      expect(kit.times('flag-warning')).toEqual([expect.closeTo(kit.times('wave-started')[1] - 4, 1)]);
      expect(arrivals(kit)).toEqual(['dummy', 'leader', 'dummy']);
    },
  );

  it('send a listed group down its lane, at its times', () => {
    const group = { zombie: 'walker', count: 3, lane: 4, delaySeconds: 2, spacingSeconds: 1.5 };
    const { seconds, times, state } = withWaves([{ groups: [group] }]);
    seconds(20);
    expect([times('arrived'), state.zombies.map(({ lane }) => lane)]).toEqual([
      [12, 13.5, 15],
      [4, 4, 4],
    ]);
  });

  it('spend their points on the pool by weight, each zombie from its own wave on', () => {
    const pool = [
      { zombie: 'walker' },
      { zombie: 'helmet', weight: 3, fromWave: 2 },
      { zombie: 'vaulter', weight: 0 },
    ];
    const kit = withWaves([{ points: 5 }, { points: 500 }], { pool });
    kit.seconds(40);
    const second = arrivals(kit).slice(5);
    const [walkers, helmets] = ['walker', 'helmet'].map(
      (type) => second.filter((each) => each === type).length,
    );
    expect(arrivals(kit).slice(0, 5)).toEqual(Array(5).fill('walker'));
    expect(walkers + 3 * helmets).toBe(500);
    expect(Math.abs(helmets / second.length - 0.75)).toBeLessThan(0.08);
  });

  it('are the same on a seed whatever the player does, and differ on another', () => {
    const played = (seed, garden = []) => {
      const pool = [{ zombie: 'walker' }, { zombie: 'helmet' }];
      const kit = withWaves([{ points: 9 }, { points: 9 }], { pool }, { seed });
      for (const [lane, type] of garden.entries()) kit.stand(type, 8, lane);
      const sent = [];
      for (let second = 0; second < 34; second++) {
        kit.seconds(1);
        for (const { id, type, lane } of kit.state.zombies) sent[id] = `${type} ${lane}`;
      }
      return sent.flat();
    };
    expect(played('a', ['flower', 'pea', 'frost'])).toEqual(played('a'));
    expect(played('b')).not.toEqual(played('a'));
  });

  it('announce all that can come, a boss’s guests too, but never the secret', () => {
    const secret = { zombie: 'shy', chance: 1, wave: 1 };
    const kit = withWaves([{ flag: true, groups: [{ zombie: 'boss' }] }], { secret });
    expect(zombiesComing(kit.battle())).toEqual(['walker', 'leader', 'boss']);
    kit.seconds(10);
    expect(arrivals(kit)).toContain('shy');
  });

  it('bring the secret as often as its chance says', () => {
    const met = Array.from({ length: 100 }, (_, seed) => {
      const kit = withWaves(
        [one()],
        { secret: { zombie: 'shy', chance: 0.2, wave: 1 } },
        { seed: String(seed) },
      );
      kit.seconds(10);
      return arrivals(kit).includes('shy');
    });
    expect(Math.abs(met.filter(Boolean).length - 20)).toBeLessThan(10);
  });
});

describe('a victory', () => {
  it('waits for the last to arrive and fall, and scores kills, flags and unused mowers', () => {
    const kit = withWaves([{ flag: true, groups: [{ zombie: 'walker', delaySeconds: 9 }] }]);
    kit.walk('walker', 0);
    kit.seconds(11);
    slay(kit);
    kit.seconds(8);
    expect(kit.run.outcome()).toBeUndefined();
    slay(kit);
    kit.seconds(1);
    expect(kit.run.outcome()).toMatchObject({
      result: 'won',
      score: 7 + 10 + 7 + 100 + 4 * 1000,
      metrics: { kills: 3, flags: 1, mowersLeft: 4, wave: 1, 'loot.coins': 4 },
    });
  });

  it('sweeps up the loot that lies about, at its worth', () => {
    const kit = withWaves([{ groups: [{ zombie: 'shy' }] }]);
    kit.seconds(10);
    slay(kit);
    kit.seconds(1);
    expect([kit.run.outcome().metrics['loot.coins'], kit.state.drops]).toEqual([4 * 50 + 5, []]);
  });
});

describe('drops', () => {
  it('that were collected are kept on defeat', () => {
    const { battle, send, state, walk, seconds, run } = smallRun();
    for (const x of [2, 7]) dropLoot(battle(), 'prize', { x, y: 2 });
    send('collect', { x: 2, y: 2 });
    state.mowers[2].status = 'spent';
    walk('walker', 0);
    seconds(3);
    expect(run.outcome()).toMatchObject({ result: 'lost', metrics: { 'loot.coins': 200 } });
  });

  it('are collected within the magnet’s radius, once', () => {
    const { battle, send, state } = smallRun();
    dropSun(battle(), 25, null);
    const [{ x, y }] = state.drops;
    const collect = (away) => send('collect', { x: x + away, y });
    expect([collect(1.01), collect(0.99), collect(0)]).toEqual([
      'nothing-to-collect',
      undefined,
      'nothing-to-collect',
    ]);
    expect(state.sun).toBe(1025);
  });

  it('fade if they are sun, and lie on if they are loot', () => {
    const { battle, seconds, state } = smallRun();
    dropSun(battle(), 25, null);
    dropLoot(battle(), 'mower', { x: 1, y: 1 });
    seconds(9.9);
    expect(state.drops).toHaveLength(2);
    seconds(0.1);
    expect(state.drops.map(({ item }) => item)).toEqual(['coins']);
  });

  it('give an essence for every tenth sun collected', () => {
    const { battle, send, state, heard } = smallRun();
    const essences = Array.from({ length: 21 }, () => {
      dropSun(battle(), 25, null);
      const { x, y } = state.drops.at(-1);
      send('collect', { x, y });
      return heard('dropped').filter(({ item }) => item === 'essence').length;
    });
    expect([essences.indexOf(1), essences.indexOf(2), essences.at(-1)]).toEqual([9, 19, 2]);
  });

  it('lose nothing when a large stack lands in heaps, and all land on the lawn', () => {
    const { battle, state } = smallRun(({ loot }) => (rowIn(loot, 'prize').entries[0].count = 100));
    dropLoot(battle(), 'prize', { x: 10, y: 0 });
    expect(state.drops.reduce((sum, { count }) => sum + count, 0)).toBe(100);
    expect(state.drops.filter(({ x, y }) => x >= 9 || y <= 0)).toEqual([]);
  });
});
