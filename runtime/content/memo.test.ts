import { expect, it, vi } from 'vitest';
import { getOrAdd, Memo, Memos, oncePer } from './memo.ts';

it('works once for each object, even when the answer is undefined', () => {
  const work = vi.fn(({ answer }) => answer);
  const answerOf = oncePer(work);
  const [some, none] = [{ answer: 1 }, {}];
  expect([some, none, some, none].map((each) => answerOf(each))).toEqual([1, undefined, 1, undefined]);
  expect(work).toHaveBeenCalledTimes(2);
});

it('keeps nothing of work that throws', () => {
  const fail = () => {
    throw new Error('broken');
  };
  const [map, memo] = [new Map(), new Memo()];
  expect(() => getOrAdd(map, 'key', fail)).toThrow('broken');
  expect(() => memo.of([1], fail)).toThrow('broken');
  expect([getOrAdd(map, 'key', () => 2), memo.of([1], () => 3)]).toEqual([2, 3]);
});

it('works again when a source differs, is added or is dropped', () => {
  const memo = new Memo();
  let times = 0;
  const asked = [[1, 2], [1, 2], [1, 3], [1], [1, 3]].map((sources) => memo.of(sources, () => ++times));
  expect(asked).toEqual([1, 1, 2, 3, 4]);
});

it('keeps the answers of two owners apart', () => {
  const [memos, first, second] = [new Memos(), {}, {}];
  let times = 0;
  expect([first, second, first].map((owner) => memos.of(owner, [], () => ++times))).toEqual([1, 2, 1]);
});
