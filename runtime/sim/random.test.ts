import { expect, it } from 'vitest';
import { createStream, nextFloat, nextInt, pickWeighted, shuffled } from './random.ts';

const draw = (stream, count) => Array.from({ length: count }, () => nextFloat(stream));

it('gives the same numbers for a seed and a name, and others for any other', () => {
  const first = draw(createStream('月', 'map'), 3);
  expect(draw(createStream('月', 'map'), 3)).toEqual(first);
  for (const other of [createStream('月', 'loot'), createStream('月m', 'ap'), createStream('', 'map')]) {
    expect(draw(other, 3)).not.toEqual(first);
  }
});

it('goes on from a JSON copy as from the original', () => {
  const stream = createStream('copy');
  draw(stream, 5);
  expect(draw(JSON.parse(JSON.stringify(stream)), 5)).toEqual(draw(stream, 5));
});

it('draws whole numbers evenly, both ends included', () => {
  const stream = createStream('dice');
  const counts = [0, 0, 0, 0, 0, 0];
  for (let roll = 0; roll < 60_000; roll++) counts[nextInt(stream, 1, 6) - 1]++;
  expect(counts.map((count) => Math.round(count / 1000))).toEqual([10, 10, 10, 10, 10, 10]);
});

it('never picks a weight of nothing', () => {
  const stream = createStream('weights');
  const items = [{ weight: 0 }, { weight: 1 }, { weight: 0 }];
  for (let roll = 0; roll < 100; roll++) expect(pickWeighted(stream, items)).toBe(items[1]);
  expect(pickWeighted(stream, [{ weight: 0 }])).toBeUndefined();
});

it('shuffles into every order', () => {
  const stream = createStream('cards');
  expect(new Set(Array.from({ length: 100 }, () => shuffled(stream, ['a', 'b', 'c']).join(''))).size).toBe(6);
});
