import { describe, expect, it } from 'vitest';
import {
  chosenNames,
  copyChosen,
  draftOf,
  dropChosen,
  pasteKeys,
  putKeys,
  removeChosen,
  shiftChosen,
  stretch,
} from './tracks.ts';

/** Each key is a time and an x. */
const track = (node, keys, property = 'position') => ({
  node,
  property,
  keys: keys.map(([time, x]) => ({ time, value: [x, 0, 0] })),
});
const plain = (tracks) => tracks.map(({ keys }) => keys.map(({ time, value }) => [time, value[0]]));
const rise = track('a', [
  [0, 1],
  [1, 2],
  [2, 3],
]);
const choosing = (...times) => draftOf([rise], new Set(times.map((time) => `0 ${time} 0`)));

describe('adding keys', () => {
  it('keeps them in order of time, and chooses only the new ones', () => {
    const tracks = putKeys(choosing(0), [track('a', [[0.5, 9]])]);
    expect(plain(tracks)).toEqual([
      [
        [0, 1],
        [0.5, 9],
        [1, 2],
        [2, 3],
      ],
    ]);
    expect([...chosenNames(tracks)]).toEqual(['0 0.5 0']);
  });

  it('gives a key that is there a new value, and leaves its easing', () => {
    const eased = { ...rise, keys: [{ time: 1, value: [2, 0, 0], ease: 'in' }] };
    expect(putKeys(draftOf([eased]), [track('a', [[1, 9]])])[0].keys).toMatchObject([
      { value: [9, 0, 0], ease: 'in' },
    ]);
  });

  it('replaces only the side of a jump that is seen', () => {
    const jump = draftOf([
      track('a', [
        [1, 1],
        [1, 2],
      ]),
    ]);
    expect(plain(putKeys(jump, [track('a', [[1, 9]])]))).toEqual([
      [
        [1, 1],
        [1, 9],
      ],
    ]);
  });

  it('puts a new track with the others of its node', () => {
    const tracks = putKeys(draftOf([rise, track('b', [[0, 0]])]), [track('a', [[0, 1]], 'scale')]);
    expect(tracks.map(({ node, property }) => `${node} ${property}`)).toEqual([
      'a position',
      'a scale',
      'b position',
    ]);
  });

  it('refuses a key past the limits', () => {
    const full = draftOf([
      track(
        'a',
        Array.from({ length: 1000 }, (_, at) => [at, 0]),
      ),
    ]);
    expect(() => putKeys(full, [track('a', [[0.5, 0]])])).toThrow('limit of 1,000 keys');
    expect(() => putKeys([], [track('a', [[3601, 0]])])).toThrow('later than 3,600 s');
  });
});

describe('moving keys', () => {
  it('takes them past their neighbours, to tidy times', () => {
    expect(plain(shiftChosen(choosing(0), 1.1 + 0.1))).toEqual([
      [
        [1, 2],
        [1.2, 1],
        [2, 3],
      ],
    ]);
  });

  it('stops them all when the first reaches zero', () => {
    expect(plain(shiftChosen(choosing(1, 2), -5))).toEqual([
      [
        [0, 1],
        [0, 2],
        [1, 3],
      ],
    ]);
  });

  it('replaces a key only when another is dropped on it', () => {
    expect(plain(shiftChosen(choosing(1), 1))).toEqual([
      [
        [0, 1],
        [2, 2],
        [2, 3],
      ],
    ]);
    expect(plain(dropChosen(choosing(1), 1))).toEqual([
      [
        [0, 1],
        [2, 2],
      ],
    ]);
  });

  it('keeps a jump when one of its keys is dropped where it was', () => {
    const jump = draftOf(
      [
        track('a', [
          [1, 1],
          [1, 2],
        ]),
      ],
      new Set(['0 1 1']),
    );
    expect(plain(dropChosen(jump, 0))).toEqual([
      [
        [1, 1],
        [1, 2],
      ],
    ]);
  });

  it('stretches every key in proportion', () => {
    expect(plain(stretch(choosing(), 0.25))).toEqual([
      [
        [0, 1],
        [0.25, 2],
        [0.5, 3],
      ],
    ]);
  });
});

it('deletes a track along with its last key', () => {
  expect(plain(removeChosen(choosing(0, 2)))).toEqual([[[1, 2]]]);
  expect(removeChosen(choosing(0, 1, 2))).toEqual([]);
});

it('pastes keys as far apart as they were copied', () => {
  const tracks = choosing(0, 1);
  expect(plain(pasteKeys(tracks, copyChosen(tracks), 2))).toEqual([
    [
      [0, 1],
      [1, 2],
      [2, 1],
      [3, 2],
    ],
  ]);
});
