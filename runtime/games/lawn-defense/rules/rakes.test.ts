import { expect, it } from 'vitest';
import { GRASS, rowIn, smallRun, upgrade, WATER } from '../small-lawn.fixture.ts';

function withRakes(level: number) {
  return smallRun(
    ({ perks, map }) => {
      rowIn(perks, 'roots').levels = [1, 2].map((value) => upgrade({ type: 'add', stat: 'rakes', value }));
      perks.rows[0].levels.length = Math.max(1, level);
      map.nodes[0].lanes = [GRASS, GRASS, GRASS, GRASS, WATER];
    },
    { options: { upgrades: { roots: level } } },
  );
}

const raked = ({ heard }) =>
  heard('killed')
    .filter(({ death }) => death === 'raked')
    .map(({ zombie }) => zombie);

it('kills the first zombie in whichever lane it comes, however tough, and no other', () => {
  const lawn = withRakes(1);
  lawn.walk('dummy', 10, 3);
  lawn.walk('walker', 10, 3).gait = 0.5;
  lawn.walk('helmet', 10, 0);
  lawn.seconds(8);
  expect(raked(lawn)).toEqual(['dummy']);
  expect(lawn.state.zombies.map(({ type }) => type)).toEqual(['walker', 'helmet']);
  expect(lawn.state.tally.kills).toBe(1);
});

it('leaves no trace in a battle without one', () => {
  const lawn = withRakes(0);
  lawn.walk('walker');
  lawn.seconds(5);
  expect([raked(lawn), 'rakes' in lawn.state]).toEqual([[], false]);
});

it('is not wasted on a boss, a raider or a swimmer', () => {
  const lawn = withRakes(1);
  lawn.stand('nut');
  lawn.call('thief');
  lawn.walk('swimmer', 10, 4);
  lawn.call('boss');
  lawn.seconds(1);
  expect(lawn.state.rakes).toBeUndefined();
  lawn.walk('helmet');
  lawn.seconds(3);
  expect(raked(lawn)).toEqual(['helmet']);
});

it('kills one zombie for each rake, in one lane too', () => {
  const lawn = withRakes(2);
  for (const type of ['walker', 'helmet', 'reader']) lawn.walk(type);
  lawn.seconds(8);
  expect(raked(lawn)).toEqual(['walker', 'helmet']);
});
