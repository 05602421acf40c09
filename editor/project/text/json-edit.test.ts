import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParsedText } from '../../../runtime/content/parse.ts';
import { isRecord, valueAt } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { splicesFor } from './json-edit.ts';
import type { JsonEdit } from './json-edit.ts';
import { Project } from '../project.ts';
import { applySplices } from './splice.ts';

function edited(text: string, ...edits: JsonEdit[]): string {
  return splicesFor(new ParsedText(text), edits).reduce(
    (result, round) => applySplices(result, round).text,
    text,
  );
}

const LIST = `[ // head
  // about a
  "a", // after a
  "b",

  /* about c */ "c" // after c
]`;

describe('an edit by path', () => {
  it('changes the value alone, and keeps the byte-order mark, CRLF and comments', () => {
    const text = '\uFEFF{\r\n  "a":   1, // one\r\n  "b": 2\r\n}';
    expect(edited(text, { op: 'set', path: ['a'], value: 15 })).toBe(text.replace('1,', '15,'));
  });

  it('adds a key on the line of an object that is on one line', () => {
    expect(edited('[\n  { "a": 1 },\n  { "a": 2 }\n]', { op: 'set', path: [0, 'b'], value: [1, 2] })).toBe(
      '[\n  { "a": 1, "b": [1, 2] },\n  { "a": 2 }\n]',
    );
  });

  it('gives a new line the indent and the line end of its neighbours', () => {
    expect(edited('{\r\n\t"a": 1 // one\r\n}', { op: 'set', path: ['b', 'c'], value: 2 })).toBe(
      '{\r\n\t"a": 1, // one\r\n\t"b": { "c": 2 }\r\n}',
    );
  });

  it('moves a member with its comments', () => {
    expect(edited(LIST, { op: 'move', path: [2], to: 0 })).toBe(
      '[ // head\n  /* about c */ "c", // after c\n  // about a\n  "a", // after a\n  "b"\n]',
    );
  });

  it('removes a member with its comments, and no others', () => {
    expect(edited(LIST, { op: 'remove', path: [0] })).toBe(
      '[ // head\n  "b",\n\n  /* about c */ "c" // after c\n]',
    );
  });

  it('keeps a trailing comma where there was one', () => {
    expect(edited('[\n  1,\n]', { op: 'insert', path: [1], value: 2 })).toBe('[\n  1,\n  2,\n]');
  });

  it('gives the first row of an empty table a line of its own', () => {
    expect(edited('{\n  "rows": []\n}', { op: 'insert', path: ['rows', 0], value: { id: 'a' } })).toBe(
      '{\n  "rows": [\n    { "id": "a" }\n  ]\n}',
    );
  });

  it('keeps a long new row on one line only where the list does so already', () => {
    const long = { text: 'word '.repeat(30) };
    const linesAfter = (row) =>
      edited(`[\n  ${JSON.stringify(row)}\n]`, { op: 'insert', path: [1], value: long }).split('\n').length;
    expect([linesAfter(long), linesAfter({ text: 'word' })]).toEqual([4, 6]);
  });

  it('parses once for many separate values', () => {
    const rows = Array.from({ length: 50 }, () => ({ a: 1 }));
    const edits = rows.map((_, index): JsonEdit => ({
      op: 'set',
      path: [index, index % 2 ? 'a' : 'b'],
      value: 2,
    }));
    expect(splicesFor(new ParsedText(JSON.stringify(rows)), edits)).toHaveLength(1);
  });

  it('refuses a file that does not parse', () => {
    expect(() => edited('{ "a": ', { op: 'set', path: ['a'], value: 1 })).toThrow(/not valid JSON/);
  });
});

const KEYS = ['a', 'b', 'c/d', '名', '"'];
const GAPS = ['', '', ' ', '\n  ', '\r\n', ' /* x, ] */ ', ' // y, }\n', '/*\n*/'];

const { value: anyValue, container } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(0, -1.5, true, null, '', '//', '😀,\n'), tie('container')),
  container: fc.oneof(
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom(...KEYS), tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

/** Writes a value with comments, line breaks and trailing commas wherever JSON allows them. */
function untidy(value: unknown, next: () => number): string {
  const gap = () => GAPS[next() % GAPS.length];
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => {
    const name = Array.isArray(value) ? '' : `${JSON.stringify(key)}${gap()}:${gap()}`;
    return `${gap()}${name}${untidy(member, next)}${gap()}`;
  });
  const inner = members.join(',') + (members.length > 0 && next() % 3 === 0 ? ',' : '') + gap();
  return Array.isArray(value) ? `[${inner}]` : `{${inner}}`;
}

function containers(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  const step = (key: string) => (Array.isArray(value) ? Number(key) : key);
  return [
    path,
    ...Object.entries(value).flatMap(([key, member]) => containers(member, [...path, step(key)])),
  ];
}

/** Makes an edit to the plain value, in place, and returns the same edit by path. */
function editPlain(root: unknown, given: unknown, next: () => number): JsonEdit {
  const paths = containers(root);
  const path = paths[next() % paths.length] ?? [];
  const [target, value, choice] = [valueAt(root, path), structuredClone(given), next() % 4];
  if (isRecord(target)) {
    const key = KEYS[next() % KEYS.length] ?? '';
    if (choice === 0) delete target[key];
    else target[key] = value;
    return choice === 0
      ? { op: 'remove', path: [...path, key] }
      : { op: 'set', path: [...path, key], value: given };
  }
  const list = target as unknown[];
  if (list.length === 0 || choice === 0) {
    const index = next() % (list.length + 1);
    list.splice(index, 0, value);
    return { op: 'insert', path: [...path, index], value: given };
  }
  const [index, to] = [next() % list.length, next() % list.length];
  const removed = list.splice(index, 1);
  if (choice === 1) return { op: 'remove', path: [...path, index] };
  list.splice(choice === 2 ? to : index, 0, choice === 2 ? removed[0] : value);
  return choice === 2
    ? { op: 'move', path: [...path, index], to }
    : { op: 'set', path: [...path, index], value: given };
}

const session = fc
  .tuple(
    container,
    fc.array(anyValue, { minLength: 1, maxLength: 8 }),
    fc.infiniteStream(fc.nat(1000)),
    fc.boolean(),
  )
  .map(([start, values, numbers, hasMark]) => {
    const next = () => numbers.next().value;
    const text = (hasMark ? '\uFEFF' : '') + untidy(start, next);
    const plain = structuredClone(start);
    return { text, edits: values.map((value) => editPlain(plain, value, next)), plain };
  });

describe('any edits to any text', () => {
  it('agree with the same edits to the plain value', () => {
    fc.assert(
      fc.property(session, ({ text, edits, plain }) => {
        const result = new ParsedText(edited(text, ...edits));
        expect(result.findings).toEqual([]);
        expect(result.value).toEqual(plain);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('are undone to the same bytes, and redone to the same bytes', () => {
    const file = 'player/any.json';
    fc.assert(
      fc.property(session, fc.array(fc.boolean()), ({ text, edits }, joins) => {
        const project = new Project(new Map(), new Map([[file, text]]));
        const gesture = Symbol('scrub');
        for (const [index, edit] of edits.entries())
          project.edit('Edit', [{ file, ...edit }], joins[index] ? gesture : undefined);
        project.transact('Move', [{ type: 'move', file, to: 'player/other.json' }]);
        const after = project.files;
        while (project.history.position > 0) project.undo();
        expect(project.files).toEqual(new Map([[file, text]]));
        project.jumpTo(project.history.labels.length);
        expect(project.files).toEqual(after);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});
