import { describe, expect, it } from 'vitest';
import { building, bystander, car, play } from '../small-game.fixture.ts';
import { titleFor } from './content.ts';
import { multiplier } from './scoring.ts';

const ahead = building('a', 0, 4);
const behind = building('b', 0, -4.2);

describe('the claw', () => {
  it('swipes at once, then every 0.42 s while it is held', () => {
    const game = play([{ ...ahead, floors: 5 }]);
    game.claw();
    game.wait(0.02);
    expect(game.healths()).toEqual([5]);
    game.wait(0.4);
    expect(game.healths()).toEqual([5]);
    game.wait(0.02);
    expect(game.healths()).toEqual([4]);
    game.claw(false);
    game.wait(2);
    expect(game.healths()).toEqual([4]);
  });

  it('gives one swipe for a press and release within a tick, and no more for hammering', () => {
    const game = play([bystander]);
    const tap = () => [game.claw(), game.claw(false), game.wait(0.02)];
    tap();
    game.wait(1);
    expect(game.events('claw')).toEqual([{ type: 'claw', hit: false }]);
    for (let ticks = 0; ticks < 210; ticks++) tap();
    expect(game.events('claw')).toHaveLength(1 + 10);
  });

  it('hits only the marked building', () => {
    const game = play([ahead, behind, building('c', 4.1, 3)]);
    game.claw();
    game.wait(0.02);
    expect(game.healths()).toEqual([2, 3, 3]);
    expect(game.events('claw', 'hit')).toEqual([
      { type: 'claw', hit: true },
      { type: 'hit', building: 0, points: 20, by: 'claw' },
    ]);
  });

  it.each([
    ['just in reach', 0, 4.4, 0],
    ['just out of reach', 0, 4.6, undefined],
    ['half ahead', 3.2, 3.2, 0],
    ['passed already', 3.1, -1.7, undefined],
    ['behind', 0, -4.1, undefined],
  ])('marks a building or not when it is %s', (_, x, z, marked) => {
    expect(play([building('a', x, z)]).state.marked).toBe(marked);
  });
});

it('reports the blows of each kind, misses too, and only the health that they took', () => {
  const game = play([ahead, bystander]);
  game.claw();
  game.wait(0.02);
  game.claw(false);
  game.stomp();
  game.wait(1);
  game.claw();
  game.claw(false);
  game.wait(45);
  expect(game.run.outcome().metrics).toMatchObject({
    'picks.claw': 2,
    'damage.claw': 1,
    'picks.stomp': 1,
    'damage.stomp': 2,
    'picks.car': 0,
    'damage.car': 0,
  });
});

it('scores 1,260 for two 2-floor buildings clawed down within one combo', () => {
  const game = play([ahead, behind, bystander]);
  game.claw();
  game.wait(1);
  expect(game.state.score).toBe(60 + 380);
  game.move(0, -1);
  game.wait(2);
  expect(game.state.score).toBe(1260);
  expect(game.state).toMatchObject({ combo: 2, destroyed: 2 });
});

describe('the stomp', () => {
  it('deals 3 to every building whose collider is in its radius', () => {
    const game = play([
      { ...ahead, floors: 5 },
      building('b', -6.9, 0, { floors: 4 }),
      building('c', 7.1, 0),
    ]);
    game.stomp();
    expect(game.healths()).toEqual([3, 2, 3]);
    expect(game.state.score).toBe(40);
    expect(game.events('stomp')).toEqual([{ type: 'stomp', x: 0, z: 0, radius: 5 }]);
  });

  it('says so while it cools for 7 s, and never stops the monster walking', () => {
    const game = play([bystander]);
    game.stomp();
    game.move(0, 0.1);
    game.wait(3);
    const before = game.run.hash();
    expect(game.stomp()).toEqual({ reason: 'refusal.stomp-cooling', values: { seconds: 4 } });
    expect(game.run.hash()).toBe(before);
    game.wait(0.8);
    expect(game.stomp()?.values).toEqual({ seconds: 4 });
    game.wait(3.18);
    expect(game.stomp()?.values).toEqual({ seconds: 1 });
    game.wait(0.02);
    expect(game.monster.z).toBeCloseTo(7);
    expect(game.events('stomp-ready')).toHaveLength(1);
    expect(game.stomp()).toBeUndefined();
  });

  it('scores all its hits first, then each fall in order of id at the new multiplier', () => {
    const game = play([
      building('c', 5, 0),
      building('a', 0, 5, { floors: 1 }),
      building('b', -5, 0),
      bystander,
    ]);
    game.stomp();
    const scored = game.events('hit', 'collapse').map(({ building: index, points }) => [index, points]);
    expect(scored).toEqual([
      [0, 20],
      [1, 20],
      [2, 20],
      [0, 280],
      [1, 760],
      [2, 760],
    ]);
    expect(game.events('multiplier')).toEqual([{ type: 'multiplier', multiplier: 2 }]);
    expect(game.state.score).toBe(1860);
  });
});

describe('a car', () => {
  const states = (game) => game.state.cars.map(({ state }) => state);

  it('cannot be grabbed from out of reach', () => {
    expect(play([bystander, car('far', 3.1, 0)]).grab()).toEqual({ reason: 'refusal.no-car' });
  });

  it('is the nearest in reach, and rises to the hand in 220 ms', () => {
    const game = play([bystander, car('far', 2.5, 0), car('near', 0, -2)]);
    game.grab();
    expect(states(game)).toEqual(['parked', 'held']);
    game.wait(0.2);
    expect(game.state.cars[1].lift).toBeCloseTo(10 / 11);
    game.wait(0.02);
    expect(game.state.cars[1].lift).toBe(1);
  });

  it('marks a distant building ahead, flies at it, and scores its bonus once for all it damages', () => {
    const tall = { floors: 5 };
    const game = play([
      building('a', 4, 12, tall),
      building('b', -3, 14, tall),
      building('c', 9, 0, tall),
      car('car', 1, 0),
    ]);
    expect(game.state.marked).toBeUndefined();
    game.grab();
    expect(game.state).toMatchObject({ marked: 1, markedInReach: false });
    game.grab();
    expect(game.state.cars[0]).toEqual({
      state: 'flying',
      from: { x: 0, z: 0 },
      to: { x: expect.closeTo(-1), z: expect.closeTo(12) },
      progress: 0,
    });
    game.wait(0.38);
    expect(game.state.score).toBe(0);
    game.wait(0.02);
    expect(game.healths()).toEqual([2, 2, 6]);
    expect(game.state.score).toBe(75 + 2 * 20);
  });

  it('does not lengthen the claw', () => {
    const game = play([building('a', 0, 10), car('car', 1, 0)]);
    game.grab();
    game.claw();
    game.wait(1);
    expect([game.state.marked, ...game.healths()]).toEqual([0, 3]);
  });

  it('has its bonus paid at the multiplier from before its own destructions', () => {
    const game = play([behind, building('c', 0, 12), bystander, car('car', 1, 0)]);
    game.stomp();
    game.grab();
    game.grab();
    game.wait(0.4);
    expect(game.state.score).toBe(20 + 380 + (75 + 20) + 760);
  });

  it('flies straight on with nothing marked, scores nothing for a miss, and is wrecked for good', () => {
    const game = play([bystander, car('car', 1, 0)]);
    game.grab();
    game.grab();
    game.move(0, 1);
    game.wait(1.4);
    expect(game.events('blast')).toMatchObject([{ x: 0, z: expect.closeTo(14), points: 0 }]);
    expect([game.state.score, ...states(game)]).toEqual([0, 'wrecked']);
    expect(game.grab()).toEqual({ reason: 'refusal.no-car' });
  });
});

describe('the combo', () => {
  /** The first stomp fells one building and leaves the other a second stomp from falling. */
  function afterOneFall(stomps = 2) {
    const game = play([behind, building('c', 0, 4, { floors: 3 * stomps - 1 }), bystander], ({ rules }) => {
      rules.stomp.cooldownSeconds = 1;
    });
    game.stomp();
    return game;
  }

  it.each([
    [3.5, 2],
    [3.52, 1],
  ])('with the next fall %f s later is %i', (seconds, combo) => {
    const game = afterOneFall();
    game.wait(seconds);
    game.stomp();
    expect(game.state).toMatchObject({ combo, bestCombo: combo, destroyed: 2 });
  });

  it('is not extended by a hit that destroys nothing', () => {
    const game = afterOneFall(3);
    game.wait(3);
    game.stomp();
    game.wait(0.6);
    expect(game.state).toMatchObject({ combo: 0, bestCombo: 1, comboSecondsLeft: 0 });
    expect(game.events('combo-lost')).toEqual([{ type: 'combo-lost', combo: 1 }]);
  });

  it('raises the multiplier every second building, up to 5', () => {
    const { rules } = play([bystander]).run.content;
    expect([0, 1, 2, 3, 4, 7, 8, 16].map((combo) => multiplier(rules, combo))).toEqual([
      1, 1, 2, 2, 3, 4, 5, 5,
    ]);
  });
});

describe('the round', () => {
  it('counts down its last five seconds, ends after 45, and lets nothing score after that', () => {
    const game = play([building('a', 0, 10), car('car', 1, 0)]);
    game.wait(44.98);
    expect(game.run.outcome()).toBeUndefined();
    game.grab();
    game.grab();
    game.wait(2);
    game.run.game.rules.tick(game.run.content, game.state, () => expect.unreachable());
    expect(game.run.tick).toBe(2250);
    expect(game.events('countdown').map(({ secondsLeft }) => secondsLeft)).toEqual([5, 4, 3, 2, 1]);
    expect(game.events('end')).toEqual([{ type: 'end', cleared: false, bonus: 0 }]);
    expect(game.stomp()).toEqual({ reason: 'refusal.round-over' });
    expect(game.run.outcome()).toMatchObject({
      result: 'lost',
      score: 0,
      metrics: { destroyed: 0, bestCombo: 0, bestMultiplier: 1 },
    });
  });

  it.each([
    [10, 3500],
    [10.02, 3500],
    [9.98, 3600],
  ])('is won by a clear after %f s, with a bonus of %i', (seconds, bonus) => {
    const game = play([ahead]);
    game.wait(seconds);
    game.stomp();
    expect(game.events('end')).toEqual([{ type: 'end', cleared: true, bonus }]);
    expect(game.run.outcome()).toMatchObject({ result: 'won', score: 400 + bonus });
  });

  it('earns the highest title that its score reaches', () => {
    const { content } = play([ahead]).run;
    expect([0, 999, 1000].map((score) => titleFor(content, 'any', score).id)).toEqual([
      'small',
      'small',
      'great',
    ]);
  });
});
