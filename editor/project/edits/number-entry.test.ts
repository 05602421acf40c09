import { describe, expect, it } from 'vitest';
import { readChange, readNumber, stepNumber } from './number-entry.ts';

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

describe('an entry for a number that is there', () => {
  const site = { schema: { title: 'Damage' }, value: 40, index: 2, names: ['shotsPerSecond', 'range'] };
  const work = (text: string) =>
    readChange(text)({ ...site, valueOf: (name) => (name === 'range' ? undefined : 1.5) });

  it.each([
    ['*1.1', 44],
    ['*1,1', 44],
    ['+5', 45],
    ['-5', -5],
    ['-=5', 35],
    ['+10%', 44],
    ['-=10%', 36],
    ['/4 + 1', 11],
    ['=value * shotspersecond', 60],
    ['round(35 * 1.12 ^ index)', 44],
    ['ROUND(value * 1.234,1)', 49.4],
    ['round(-2.5)', -3],
    ['ceil(100 * 1.1)', 110],
    ['max(value, 50; 45)', 50],
  ])('%s gives %d', (text, value) => {
    expect(work(text)).toBe(value);
  });

  it.each([
    ['rang', 'Did you mean "range"?'],
    ['range', 'range has no number'],
    ['constructor(1)', 'The functions are round'],
    ['max(1,5)', 'could mean 1, 5 or 1.5'],
    ['abs(1, 2)', 'at most 1'],
    ['sqrt(-value)', 'no finite value'],
    ['*', '"*" is not a number'],
  ])('refuses %s', (text, reason) => {
    expect(() => work(text)).toThrow(reason);
  });
});
