import { describe, expect, it } from 'vitest';
import { readNumber, stepNumber } from './number-entry.ts';

describe('a typed number', () => {
  it.each([
    ['12*1.5', 18],
    ['0.1 + 0.2', 0.3],
    ['2 + 3 * (4 - 1)', 11],
    ['10 - 2 - 3', 5],
    ['-2^2', -4],
    ['2^3^2', 512],
    ['1,5', 1.5],
    ['0,125', 0.125],
    ['25%', 0.25],
    ['1e3', 1000],
    ['.5', 0.5],
    ['-0', 0],
  ])('%s is %d', (text, value) => {
    expect(readNumber({}, text)).toBe(value);
  });

  it.each([
    ['', /not a number/],
    ['12*', /not a number/],
    ['(1', /not a number/],
    ['1 000', /not a number/],
    ['1,2,3', /not a number/],
    ['alert(1)', /not a number/],
    ['1/0', /no finite value/],
    ['1,500', /1500 or 1.500/],
    ['('.repeat(5000), /at most 200 characters/],
  ])('refuses case %#', (text, reason) => {
    expect(() => readNumber({}, text)).toThrow(reason);
  });

  it('is rounded for a whole number, and refused outside its range', () => {
    const schema = { type: 'integer', title: 'Count', minimum: 1, maximum: 9 };
    expect(readNumber(schema, '7/2')).toBe(4);
    expect(() => readNumber(schema, '10')).toThrow('Count must be at most 9.');
  });
});

it('scrubs in steps that suit the size of the number, within its range', () => {
  expect(stepNumber({}, 250, 2)).toBe(270);
  expect(stepNumber({}, 0.07, 3)).toBe(0.073);
  expect(stepNumber({ type: 'integer' }, 2, 1)).toBe(3);
  expect(stepNumber({ minimum: 0, maximum: 1 }, 0, -5)).toBe(0);
});
