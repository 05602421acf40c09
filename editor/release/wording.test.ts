import { expect, it } from 'vitest';
import { downloadInWords, timeInWords } from './wording.ts';

it.each([
  [{ a: 900, b: 900 }, '900 bytes for each player.'],
  [{ a: 900, b: 12_000, c: 900 }, '12 kB for B, 900 bytes for the others.'],
  [{ a: 2000, b: 12_000, c: 900 }, '12 kB for B, 2 kB for A, 900 bytes for C.'],
])('says what players download for %o', (sizes, words) => {
  expect(downloadInWords(sizes, (game) => game.toUpperCase())).toBe(words);
});

it('gives no time for a release that has none', () => {
  expect(timeInWords('')).toBe('');
});
