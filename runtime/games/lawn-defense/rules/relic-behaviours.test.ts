import { expect, it } from 'vitest';
import { rowIn, smallRun } from '../small-lawn.fixture.ts';

/** Every plant has the behaviour, as it would from a relic. */
const having = (behaviour) =>
  smallRun(({ plants }) => {
    for (const { id } of plants.rows) rowIn(plants, id).behaviours.push(behaviour);
  });

it('chains to the nearest zombie and on from that one, once to each and no farther than its radius', () => {
  const { stand, post, seconds, heard } = having({
    type: 'chain',
    chance: 1,
    leaps: 4,
    radius: 1.5,
    share: 0.5,
  });
  stand('pea');
  const zombies = [post(3), post(3, 1), post(3.5, 0), post(6, 2)];
  seconds(0.9);
  expect(zombies.map(({ damage }) => damage)).toEqual([10, 5, 5, 0]);
  expect(heard('arced').map(({ from, to }) => [from.lane, to.lane])).toEqual([
    [2, 1],
    [1, 0],
  ]);
});

it.each([
  [{ chance: 1, leaps: 1 }, [10, 10, 0]],
  [{ chance: 0, leaps: 2 }, [10, 0, 0]],
])('chains only by its chance and for its leaps: %o', (chain, damages) => {
  const { stand, post, seconds } = having({ type: 'chain', ...chain });
  stand('pea');
  const zombies = [post(3), post(3, 1), post(3, 0)];
  seconds(0.9);
  expect(zombies.map(({ damage }) => damage)).toEqual(damages);
});

it('leeches for the most wounded plant in its own lane, and leaves sun for a kill', () => {
  const { stand, post, seconds, state } = having({ type: 'leech', share: 0.5, sun: 15 });
  const wounded = (damage, ...where) => Object.assign(stand(...where), { damage });
  const plants = [wounded(20, 'pea'), wounded(50, 'nut', 1), wounded(90, 'nut', 1, 1)];
  const walker = Object.assign(post(4, 2, 'walker'), { damage: 185 });
  seconds(0.9);
  expect([plants.map(({ damage }) => damage), state.drops]).toEqual([[20, 45, 90], []]);
  seconds(1);
  expect(walker.activity).toBe('gone');
  expect(state.drops).toMatchObject([{ item: null, count: 15 }]);
});

it('poisons through armour on the cells before it, once however many plants stand there, and spares a boss', () => {
  const { stand, post, call, seconds } = having({ type: 'taint', damagePerSecond: 10, cells: 2 });
  for (const [type, column] of [
    ['pot', 2],
    ['nut', 2],
    ['nut', 1],
  ])
    stand(type, column);
  const zombies = [post(3.9, 2, 'helmet'), post(5.1), post(3.9, 1), Object.assign(call('boss'), { x: 4 })];
  seconds(1);
  expect(zombies.map(({ damage }) => Math.round(damage))).toEqual([10, 0, 0, 0]);
  expect(zombies[0].armourDamage).toBe(0);
});

it('resonates with the sun makers beside it, but not across a corner or with other plants', () => {
  const { stand, seconds, state } = having({ type: 'resonate', bonus: 4 });
  for (const [column, lane] of [
    [1, 1],
    [1, 2],
    [2, 1],
    [0, 0],
  ])
    stand('flower', column, lane);
  stand('nut', 0, 1);
  seconds(5.1);
  expect(state.drops.map(({ count }) => count)).toEqual([33, 29, 29, 25]);
});
