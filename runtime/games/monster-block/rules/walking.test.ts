import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Run } from '../../../sim/run.ts';
import { BadSetup } from '../../../sim/setup.ts';
import { game as monsterBlock } from '../game.ts';
import { penetration } from '../overlap.fixture.ts';
import { building, bystander, checkSmall, play, smallCatalog } from '../small-game.fixture.ts';

const wall = (id, x, z, width, depth) => building(id, x, z, { width: width - 0.4, depth: depth - 0.4 });

it('walks until told otherwise, no faster than its speed, with a footfall each stride', () => {
  const game = play([bystander]);
  game.move(30, 40);
  game.wait(1.1);
  expect(game.monster).toMatchObject({
    x: expect.closeTo(6.6),
    z: expect.closeTo(8.8),
    speed: expect.closeTo(10),
  });
  expect(game.monster.before.z).toBeCloseTo(8.64);
  expect(game.events('step')).toHaveLength(5);
  game.move(0, 0.5);
  game.wait(1);
  game.move(0, 0);
  game.wait(1);
  expect(game.monster).toMatchObject({ z: expect.closeTo(13.8), speed: 0 });
});

it('sets off at once, and turns the shorter way round at its turning speed', () => {
  const game = play([bystander]);
  game.move(-1, 0);
  game.wait(0.02);
  expect(game.monster).toMatchObject({ x: expect.closeTo(-0.2), heading: expect.closeTo(-Math.PI / 10) });
  game.wait(0.2);
  expect(game.monster.heading).toBeCloseTo(-Math.PI / 2);
});

it.each([
  ['wall', false, 7],
  ['awning', true, 6.6],
])('stops a gap short of a building’s %s', (_, awning, z) => {
  const game = play([building('a', 0, 10, { awning, rotation: [0, 180, 0] })]);
  game.move(0, 1);
  game.wait(2);
  expect(game.monster).toMatchObject({ z: expect.closeTo(z), speed: expect.closeTo(0) });
});

it('walks through the lot of a building that has fallen', () => {
  const game = play([building('a', 0, 4), bystander]);
  game.stomp();
  game.move(0, 1);
  game.wait(1);
  expect(game.monster.z).toBeCloseTo(10);
});

it('slides along a wall, and along the platform’s edge', () => {
  const game = play([wall('a', 0, 4, 20, 4)]);
  game.move(0.6, 0.8);
  game.wait(1);
  expect(game.monster).toMatchObject({ x: expect.closeTo(6), z: expect.closeTo(0.6) });
  game.wait(10);
  expect(game.monster).toMatchObject({ x: expect.closeTo(28.6), z: expect.closeTo(28.6) });
});

it('is pushed out by its tail when it turns beside a wall', () => {
  const game = play([wall('a', 3.1, 0, 4, 20)]);
  game.move(-0.001, 0);
  game.wait(0.2);
  expect(game.monster).toMatchObject({ heading: expect.closeTo(-Math.PI / 2), x: expect.closeTo(-0.9, 1) });
});

it('cannot whip its tail through a thin building, however fast it turns', () => {
  const game = play([wall('pole', 1.9, 0, 0.9, 0.9)], ({ rules, footprints }) => {
    rules.monster.turnSpeed = 3600;
    footprints.rows[0].outline = [
      [0.02, 0.1],
      [0, -0.5],
      [-0.02, 0.1],
    ];
  });
  // Its tail swings from -Z past +X, where the pole is, with no tick ending on it.
  game.move(-0.0001, -0.001);
  game.wait(0.1);
  expect(Math.hypot(game.monster.x, game.monster.z)).toBeGreaterThan(0.1);
});

it('backs out of a dead end that is too narrow to turn in', () => {
  const game = play([wall('a', -3.1, 10, 4, 10), wall('b', 3.1, 10, 4, 10), wall('c', 0, 17.1, 10, 4)]);
  game.move(0, 1);
  game.wait(2);
  expect(game.monster.z).toBeCloseTo(14.1);
  game.move(0.2, -1);
  game.wait(2);
  expect(game.monster.z).toBeLessThan(0);
  expect(Math.cos(game.monster.heading)).toBeLessThan(-0.9);
});

it('claws the side that it pushes against in a gap too narrow to turn in, and no wall that it only passes', () => {
  const clawed = (walls, push) => {
    const game = play(walls, ({ rules }) => (rules.claw.reach = 0.1));
    game.move(0, 1);
    game.wait(0.8);
    game.move(push, 0.2);
    game.claw();
    game.wait(0.02);
    return game.events('claw').map(({ hit }) => hit && walls[game.state.marked].id);
  };
  const gap = [wall('a', -3.5, 10, 4, 10), wall('b', 3.5, 10, 4, 10)];
  expect([clawed(gap, -0.1), clawed(gap, 0.1), clawed(gap.slice(1), -0.1)]).toEqual([['a'], ['b'], [false]]);
});

it('backs out of a pocket between three buildings, where turning round would jam it', () => {
  const game = play([
    building('a', -6.5, -6.5, { width: 3, depth: 5, rotation: [0, 318, 0] }),
    building('b', -6.5, 0, { width: 2, depth: 5, rotation: [0, 312, 0] }),
    building('c', 0, -6.5, { width: 5, depth: 5, rotation: [0, 78, 0] }),
  ]);
  Object.assign(game.monster, { x: -4.55, z: -4.44, heading: (222 * Math.PI) / 180 });
  game.move(1, 1.1);
  game.wait(1);
  expect(game.monster.z).toBeGreaterThan(0);
});

it('is never inside a building nor stuck, among buildings at any angle', () => {
  const angle = fc.integer({ min: 0, max: 359 });
  const size = fc.integer({ min: 1, max: 6 });
  const plots = fc.array(fc.tuple(size, size, angle), { minLength: 8, maxLength: 8 });
  const walks = fc.array(fc.tuple(angle, fc.integer({ min: 5, max: 40 })), { minLength: 12, maxLength: 12 });
  const ring = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [6.5 * x, 6.5 * z])).toSpliced(4, 1);
  const head = (run, degrees) =>
    run.send({
      type: 'move',
      x: Math.sin((degrees * Math.PI) / 180),
      z: Math.cos((degrees * Math.PI) / 180),
    });
  fc.assert(
    fc.property(plots, walks, (shapes, legs) => {
      const nodes = shapes.map(([width, depth, yaw], index) =>
        building(`b${index}`, ...ring[index], { width, depth, rotation: [0, yaw, 0] }),
      );
      const { catalog } = checkSmall(nodes, ({ map }) => (map.nodes.at(-2).size = 22));
      fc.pre(catalog !== undefined);
      const run = new Run(monsterBlock, catalog, { seed: '' });
      for (const [degrees, ticks] of legs) {
        head(run, degrees);
        for (let tick = 0; tick < ticks; tick++) {
          run.step();
          if (penetration(run) > 1e-9) expect.unreachable(`It is inside something at tick ${run.tick}.`);
        }
        const leadsOut = (way) => {
          const trial = new Run(monsterBlock, catalog, { seed: '' });
          Object.assign(trial.state, structuredClone(run.state));
          head(trial, degrees + 180 + 45 * way);
          trial.step(25);
          return (
            Math.hypot(
              trial.state.monster.x - run.state.monster.x,
              trial.state.monster.z - run.state.monster.z,
            ) > 2
          );
        };
        expect([...Array(8).keys()].some(leadsOut)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('plays the first character unless another is chosen, and names one that does not exist', () => {
  const start = (options) =>
    new Run(monsterBlock, smallCatalog([bystander]), { seed: '', options }).state.character;
  expect([start({}), start({ character: 'ball' })]).toEqual(['lizard', 'ball']);
  expect(() => start({ character: 'lizzard' })).toThrow(
    new BadSetup('monster-block has no character "lizzard". Did you mean "lizard"?'),
  );
});

it('gives a character with no footprint a round one', () => {
  const catalog = smallCatalog([building('a', 0, 10)]);
  const footprints = { ...catalog.find('footprints'), rows: [] };
  const run = new Run(monsterBlock, catalog.with({ footprints }), { seed: '' });
  run.send({ type: 'move', x: 0, z: 1 });
  run.step(100);
  expect(run.state.monster.z).toBeCloseTo(8 - 0.35 * 4);
});
