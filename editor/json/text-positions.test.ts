import { expect, it } from 'vitest';
import { TextPositions } from './text-positions.ts';

it('counts past a byte-order mark and mixed line ends, both ways', () => {
  const text = '\uFEFFab\r\ncd\nef';
  const positions = new TextPositions(text);
  expect([1, 2, 3].map((line) => text[positions.offsetAt(line, 2)])).toEqual(['b', 'd', 'f']);
  expect(positions.positionAt(text.indexOf('e'))).toEqual({ lineNumber: 3, column: 1 });
});
