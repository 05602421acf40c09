// The one place where the shipped content is held to what the design requires of it.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readContentFolder } from '../../../cli/content-folder.ts';
import { Pipeline } from '../../content/pipeline.ts';
import { Run } from '../../sim/run.ts';
import { game } from './game.ts';
import { penetration } from './overlap.fixture.ts';
import { titleFor } from './rules/content.ts';
import { layoutOf } from './rules/layout.ts';

const { catalog, problems } = new Pipeline(new Map([[game.id, game]]))
  .check(await readContentFolder('content'))
  .folders.get(game.id);
const content = game.load(catalog);
const CHARACTERS = ['munch', 'bongo', 'bolt'];
const AVENUES = [-20.8, -10.4, 0, 10.4, 20.8];
const BLOCKS = [-15.6, -5.2, 5.2, 15.6];
const seeds = (count) => Array.from({ length: count }, (_, index) => `check-${index}`);
const start = (seed, character, level) => new Run(game, catalog, { seed, level, options: { character } });
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

const stick = fc.integer({ min: -4, max: 4 });
const walks = fc.array(fc.record({ x: stick, z: stick, ticks: fc.integer({ min: 1, max: 45 }) }), {
  minLength: 20,
  maxLength: 20,
});

it('has no problems', () => {
  expect(problems).toEqual([]);
});

it('has the required numbers', () => {
  expect(content.rules).toMatchObject({
    round: { seconds: 45 },
    building: { extraHealth: 1 },
    claw: { damage: 1, intervalSeconds: 0.42 },
    stomp: { damage: 3, cooldownSeconds: 7 },
    car: { damage: 4, liftSeconds: 0.22 },
    score: { hit: 20, car: 75, destruction: 180, perHeight: 50, perSecondLeft: 100 },
    combo: { seconds: 3.5, perMultiplier: 2, highestMultiplier: 5 },
  });
  expect([...content.characters.values()].map(({ id, height }) => `${id} ${height}`)).toEqual([
    'munch 5.6',
    'bongo 4.5',
    'bolt 4.9',
  ]);
});

it.each(seeds(5))('builds the required city from the seed %s', (seed) => {
  const { state } = start(seed, 'munch');
  const { platform, buildings, cars, spawn, home } = layoutOf(content, state);
  expect(platform).toMatchObject({ width: 52.6, depth: 52.6 });
  expect(buildings.map(({ x, z }) => [x, z])).toEqual(BLOCKS.flatMap((z) => BLOCKS.map((x) => [x, z])));
  expect(buildings.filter(({ floors, health }) => floors < 2 || floors > 5 || health !== floors + 1)).toEqual(
    [],
  );
  expect(new Set(buildings.map(({ node }) => node.sign))).toEqual(new Set(['HOTEL', 'NOODS', undefined]));
  expect(new Set(buildings.map(({ node }) => node.awning)).size).toBe(2);
  expect(cars).toHaveLength(13);
  expect(cars[state.carInReach].id).toBe('city/start-car');
  expect([spawn.x, spawn.y, spawn.z, home.z]).toEqual([0, 0.2, 10.4, 20.8]);
});

describe.each(CHARACTERS)('%s', (character) => {
  function stepClear(run) {
    run.step();
    if (penetration(run) > 1e-9) expect.unreachable(`It is inside something at tick ${run.tick}.`);
  }

  /** Whether steering straight at a point gets there within a few seconds. */
  function arrives(run, x, z) {
    const { monster } = run.state;
    for (let tick = 0; tick < 150; tick++) {
      if (Math.hypot(x - monster.x, z - monster.z) < 0.3) return true;
      run.send({ type: 'move', x: 4 * (x - monster.x), z: 4 * (z - monster.z) });
      stepClear(run);
    }
    return false;
  }

  it('never enters a building under random input, and can always walk back to a crossing', () => {
    const nearestAvenue = (value) => AVENUES.toSorted((a, b) => Math.abs(a - value) - Math.abs(b - value))[0];
    fc.assert(
      fc.property(fc.nat(), walks, (seed, legs) => {
        const run = start(String(seed), character);
        for (const [index, { x, z, ticks }] of legs.entries()) {
          run.send({ type: 'move', x, z });
          for (let tick = 0; tick < ticks; tick++) stepClear(run);
          if (index % 5 !== 4) continue;
          const { monster } = run.state;
          expect(arrives(run, nearestAvenue(monster.x), nearestAvenue(monster.z))).toBe(true);
        }
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it.each(['terraces', 'roundabout'])('never enters a building on %s, and always has a way out', (level) => {
    const leadsOut = ({ state }, way) => {
      const trial = start('', character, level);
      Object.assign(trial.state, structuredClone(state));
      trial.send({ type: 'move', x: Math.sin((way * Math.PI) / 4), z: Math.cos((way * Math.PI) / 4) });
      trial.step(30);
      return Math.hypot(trial.state.monster.x - state.monster.x, trial.state.monster.z - state.monster.z) > 3;
    };
    fc.assert(
      fc.property(walks, (legs) => {
        const run = start('', character, level);
        for (const [index, { x, z, ticks }] of legs.entries()) {
          run.send({ type: 'move', x, z });
          for (let tick = 0; tick < ticks; tick++) stepClear(run);
          if (index % 5 === 4) expect([...Array(8).keys()].some((way) => leadsOut(run, way))).toBe(true);
        }
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  it('can turn right round in every avenue, and claw the buildings on both sides', () => {
    const stretches = AVENUES.flatMap((avenue) =>
      BLOCKS.flatMap((block) => [
        [avenue, block],
        [block, avenue],
      ]),
    );
    for (const [index, [x, z]] of stretches.entries()) {
      const run = start(`check-${index}`, character);
      const { state } = run;
      Object.assign(state.monster, { x, z, heading: 0 });
      for (let quarter = 1; quarter <= 4; quarter++) {
        const heading = (quarter * Math.PI) / 2;
        run.send({ type: 'move', x: 1e-6 * Math.sin(heading), z: 1e-6 * Math.cos(heading) });
        for (let tick = 0; tick < 10; tick++) stepClear(run);
        expect(state.monster.heading).toBeCloseTo(heading);
      }
      for (const [at, building] of layoutOf(run.content, state).buildings.entries()) {
        if (Math.hypot(building.x - x, building.z - z) > 6) continue;
        run.send({ type: 'move', x: building.x - state.monster.x, z: building.z - state.monster.z });
        run.step(40);
        expect(state).toMatchObject({ marked: at, markedInReach: true });
      }
    }
  });

  const outcomes = (bot, count, level) =>
    seeds(count).map((seed) => {
      const run = start(seed, character, level);
      run.step(game.tickLimit, run.createBot(bot));
      return run.outcome();
    });

  it('scores nothing when idle', () => {
    expect(outcomes('idle', 1)).toMatchObject([{ result: 'lost', score: 0 }]);
  });

  it('destroys 8 to 13 buildings and usually reaches × 3 in casual hands', () => {
    const metrics = outcomes('casual', 36).map((outcome) => outcome.metrics);
    const destroyed = mean(metrics.map((figures) => figures.destroyed));
    expect(destroyed).toBeGreaterThanOrEqual(8);
    expect(destroyed).toBeLessThanOrEqual(13);
    expect(mean(metrics.map(({ bestMultiplier }) => bestMultiplier >= 3))).toBeGreaterThan(0.5);
  });

  it.each(['city', 'terraces'])(
    'earns the top title on %s in some of an expert’s rounds, but not in most',
    (level) => {
      const top = titleFor(content, level, Infinity);
      const share = mean(
        outcomes('expert', 20, level).map(({ score }) => titleFor(content, level, score) === top),
      );
      expect(share).toBeGreaterThan(0);
      expect(share).toBeLessThan(0.5);
    },
  );

  it.each(['terraces', 'roundabout'])('nearly always reaches × 3 on %s in casual hands', (level) => {
    const best = outcomes('casual', 10, level).map(({ metrics }) => metrics.bestMultiplier);
    expect(mean(best.map((multiplier) => multiplier >= 3))).toBeGreaterThanOrEqual(0.9);
  });

  it('clears every level at least 30% of the time in expert hands', () => {
    for (const level of content.levels.keys()) {
      expect(
        mean(outcomes('expert', 10, level).map(({ result }) => result === 'won')),
        level,
      ).toBeGreaterThanOrEqual(0.3);
    }
  });
});
