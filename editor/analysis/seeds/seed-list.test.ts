import { expect, it } from 'vitest';
import { parseSeeds } from './seed-list.ts';

it('reads ranges and any other text', () => {
  expect(parseSeeds('1..3, lucky day,007,2026-01-31')).toEqual([
    '1',
    '2',
    '3',
    'lucky day',
    '007',
    '2026-01-31',
  ]);
});

it.each([
  ['3..1', 'backwards'],
  ['1..', 'not a seed'],
  ['1,,2', 'not a seed'],
  ['1...5', 'not a seed'],
  ['1..99999999999', 'limit'],
])('refuses %s', (list, cause) => {
  expect(() => parseSeeds(list)).toThrow(cause);
});
