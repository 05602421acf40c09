import fc from 'fast-check';
import { parse, parseTree } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { readSound, soundTree } from './sound-json.ts';

const SETTINGS = { seed: 5, numRuns: 400 };
const GAPS = ['', ' ', '\r\n\t', '/* "{[:,\\ */', ' // ]}": /*\n', '//\r', '/***/'];
const TOKEN = /"(?:[^"\\]|\\.)*"|[\w.+-]+|./g;

/** JSON with white space and comments between any of its tokens. */
const texts = fc
  .tuple(fc.jsonValue({ maxDepth: 4 }), fc.array(fc.constantFrom(...GAPS), { minLength: 1 }))
  .map(([value, gaps]) => {
    let count = 0;
    return JSON.stringify(value).replace(TOKEN, (token) => gaps[count++ % gaps.length] + token);
  })
  .filter((text) => !text.includes('__proto__'));

function shapeOf({ type, offset, length, value, parent, children }: Node): unknown {
  return [type, offset, length, value, parent?.offset, children?.map(shapeOf)];
}

it('reads sound text, comments and all, as jsonc-parser does', () => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(readSound(text)).toEqual(parse(text));
      expect(shapeOf(soundTree(text))).toEqual(shapeOf(parseTree(text)));
    }),
    SETTINGS,
  );
});

it('accepts no damaged text that jsonc-parser refuses', () => {
  const slips = fc.constantFrom('', '"', '/', '/*', '//', '\\', ',', ':', ']', '{', '\n', '0');
  fc.assert(
    fc.property(texts, fc.nat(), slips, (sound, place, slip) => {
      const at = place % sound.length;
      const text = sound.slice(0, at) + slip + sound.slice(at + 1);
      const errors: ParseError[] = [];
      const expected = parse(text, errors);
      const value = readSound(text);
      if (value !== undefined) expect([value, errors]).toEqual([expected, []]);
    }),
    { ...SETTINGS, numRuns: 2000 },
  );
});

it.each([
  ['a repeated name', '[{ "a": 1, "\\u0061": 2 }]'],
  ['__proto__', '{ "a": { "__proto__": 1 } }'],
  ['deep nesting', '['.repeat(65) + ']'.repeat(65)],
  ['a number split by a comment', '1/**/2'],
  ['an open comment', '1 /* a'],
])('leaves %s to the full parser', (_name, text) => {
  expect(readSound(text)).toBeUndefined();
});

it('finds members before a trailing comma', () => {
  const text = '{ "a": [1, { "b": -2e3, }, /* c */ ], }';
  expect(shapeOf(soundTree(text))).toEqual(shapeOf(parseTree(text, [], { allowTrailingComma: true })));
});
