import { expect, it } from 'vitest';
import { readCell, writeCell } from './cell-text.ts';

const NUMBER = { type: 'number', title: 'Range', 'x-unit': 'hexes' };
const ANY = { type: ['string', 'number', 'boolean'] };

it.each([
  [NUMBER, ' 1 234,5 ', 1234.5],
  [NUMBER, '1,234,567', 1_234_567],
  [NUMBER, '１２．５', 12.5],
  [NUMBER, '7%', 0.07],
  [NUMBER, '−1.5E+3', -1500],
  [NUMBER, '3 hexes', 3],
  [NUMBER, '38.50000000000001', 38.5],
  [NUMBER, '0.1234567890123456', 0.1234567890123456],
  [NUMBER, ' ', undefined],
  [{ type: 'boolean' }, 'TRUE', true],
  [{ type: 'boolean' }, 'ЛОЖЬ', false],
  [{ enum: ['one', 'each'] }, 'Each', 'each'],
  [{ type: 'string' }, ' 007 ', ' 007 '],
  [{ type: 'string', 'x-ref': 'item' }, ' 007 ', '007'],
  [{ type: 'array' }, '[1, 2]', [1, 2]],
])('reads a cell of %j: %s', (schema, text, value) => {
  expect(readCell(schema, text)).toEqual(value);
});

it.each([
  [NUMBER, '1,234', 'could mean 1234 or 1.234'],
  [NUMBER, '1-1', 'not a number'],
  [NUMBER, '0x10', 'not a number'],
  [NUMBER, '1e999', 'not a number'],
  [{ type: 'integer', title: 'Count' }, '2.5', 'Count must be a whole number, not 2.5'],
  [{ type: 'boolean' }, 'maybe', 'neither TRUE nor FALSE'],
  [{ enum: ['one', 'each'] }, 'all', 'Use "one" or "each"'],
  [{ type: 'array' }, '{}', 'not a list'],
])('refuses a cell of %j: %s', (schema, text, message) => {
  expect(() => readCell(schema, text)).toThrow(message);
});

it.each([5, '5', true, 'true', 'word', '', '"a"'])('keeps the type of %j where several will do', (value) => {
  expect(readCell(ANY, writeCell(ANY, value))).toBe(value);
});
