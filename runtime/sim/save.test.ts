import { expect, it } from 'vitest';
import { emptySave, recordOf, settle } from './save.ts';

const play = (save, score, seed, level = 'town') =>
  settle(
    save,
    { level, seed, options: { hero: seed } },
    { result: 'won', score, metrics: { seeds: seed.length } },
  );

it('keeps the first round with the best score, counts every round, and remembers the last options', () => {
  const save = [
    [5, 'a'],
    [9, 'bb'],
    [9, 'c'],
    [2, 'd'],
  ].reduce((last, [score, seed]) => play(last, score, seed), emptySave('shop'));
  expect(save.records).toEqual({
    town: { rounds: 4, best: { score: 9, seed: 'bb', options: { hero: 'bb' }, metrics: { seeds: 2 } } },
  });
  expect(save.options).toEqual({ hero: 'd' });
});

it('counts a round that is played on past its end once, at its final score', () => {
  const outcome = { result: 'won', score: 8, metrics: {}, overtime: true };
  const save = settle(play(emptySave('shop'), 3, 'a'), { level: 'town', seed: 'a', options: {} }, outcome);
  expect(save.records.town).toMatchObject({ rounds: 1, best: { score: 8 } });
});

it('keeps no record of an unranked round', () => {
  const before = play(emptySave('shop'), 3, 'a');
  const outcome = { result: 'won', score: 99, metrics: {}, unranked: true };
  expect(settle(before, { level: 'town', seed: 'b', options: {} }, outcome)).toEqual(before);
});

it('leaves other levels, the game’s progress and the save that it was given as they are', () => {
  const before = { ...play(emptySave('shop'), 3, 'a', 'gone'), progress: { coins: 4 } };
  const copy = structuredClone(before);
  expect(play(before, 1, 'b')).toMatchObject({
    records: { gone: copy.records.gone },
    progress: { coins: 4 },
  });
  expect(before).toEqual(copy);
});

it.each(['constructor', '__proto__'])('treats a level called %s like any other', (level) => {
  expect(recordOf(emptySave('shop'), level)).toBeUndefined();
  const save = play(play(emptySave('shop'), 0, 'a', level), -1, 'b', level);
  expect(recordOf(save, level)).toMatchObject({ rounds: 2, best: { score: 0 } });
  expect(recordOf(save, 'rounds')).toBeUndefined();
});
