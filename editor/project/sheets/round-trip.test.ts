import { strFromU8 } from 'fflate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadAllGames } from '../../../runtime/games/registry.ts';
import { readContentFolder } from '../../../cli/content-folder.ts';
import { Project } from '../project.ts';
import { findHeader } from './header.ts';
import { EXTRA, importInto, projectWith } from './sample-sheets.fixture.ts';
import { readSheetFile } from './sheet-file.ts';
import { readRows } from './sheet-rows.ts';
import { exportTable } from './table-export.ts';
import { tableOf } from './table.ts';

const shipped = new Project(await loadAllGames(), await readContentFolder('content'));
const tables = [...shipped.files.keys()].filter((file) => shipped.document(file)?.schema?.properties?.rows);

const TRAPS = [
  '=1+1',
  '+1',
  '-',
  '@a',
  "'",
  "'=a",
  '=a\nb',
  '007',
  '1-1',
  'TRUE',
  '1,5',
  ' a ',
  '"',
  '#N/A',
  '\tx',
  '_x000D_',
  '&#128512;',
  '<b>',
  '豌豆射手',
  'Горохострел',
  '😀',
  'a;b',
  '\u0001',
];
const text = fc.oneof(fc.constantFrom(...TRAPS), fc.string({ unit: 'grapheme', minLength: 1 }));
const id = fc.oneof(
  fc.constantFrom('1-1', '007', '7', 'TRUE', 'true', '1e5', 'id', '僵尸', 'зомби'),
  fc.stringMatching(/^[a-l][\w.-]{0,8}$/),
);
const rowsOf = (fields, requiredKeys = []) =>
  fc.uniqueArray(
    fc.record({ id, ...fields }, { requiredKeys: ['id', ...requiredKeys], noNullPrototype: true }),
    { selector: (row) => row.id, maxLength: 6 },
  );
// No value is a default, which an import would leave unwritten.
const entry = fc.record(
  {
    item: fc.constantFrom('ruby', 'jade'),
    weight: fc.integer({ min: 2, max: 9999 }),
    chance: fc.integer({ min: 0, max: 999 }).map((n) => n / 1000),
  },
  { requiredKeys: [], noNullPrototype: true },
);
const lootRows = rowsOf({ entries: fc.array(entry, { minLength: 1, maxLength: 4 }), note: text }, [
  'entries',
]);
const rowsIn = (project) => tableOf(project, EXTRA).rows;

describe.each(['csv', 'xlsx'])('through %s', (format) => {
  const name = `table.${format}`;

  it('no shipped table changes by a byte', async () => {
    expect(tables.length).toBeGreaterThan(50);
    for (const file of tables) {
      const plan = await importInto(shipped, file, await exportTable(tableOf(shipped, file), format), {
        name,
        removeMissing: true,
      });
      expect({ file, ...plan }).toMatchObject({ file, problems: [], changes: [], missingRows: 0 });
    }
    expect(shipped.dirtyFiles).toEqual([]);
  });

  it('every shipped table is rebuilt from nothing', async () => {
    for (const file of tables) {
      const table = tableOf(shipped, file);
      const bytes = await exportTable(table, format);
      const {
        sheets: [sheet],
      } = await readSheetFile(table, { name, size: bytes.length, bytes: async () => bytes });
      const rows = readRows(
        { ...table, rows: [] },
        sheet,
        findHeader(table.rowSchema, sheet.rows),
        (_, cause) => expect.fail(`${file}: ${cause}`),
      );
      expect(
        rows.map(({ value }) => value),
        file,
      ).toEqual(table.rows);
    }
  });

  it('any id and any text survive', async () => {
    const property = fc.asyncProperty(
      rowsOf({ text: fc.oneof(text, fc.constant('')), note: text }, ['text']),
      async (rows) => {
        const bytes = await exportTable(
          tableOf(projectWith('strings', rows, { language: 'en' }), EXTRA),
          format,
        );
        const emptied = projectWith('strings', [], { language: 'en' });
        expect((await importInto(emptied, EXTRA, bytes, { name })).problems).toEqual([]);
        expect(rowsIn(emptied)).toEqual(rows);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 70 });
  });

  it('any nested rows replace any others, in one step that undo takes back', async () => {
    const ids = (rows) => rows.map((row, index) => ({ ...row, id: `row-${index}` }));
    const property = fc.asyncProperty(lootRows.map(ids), lootRows.map(ids), async (before, after) => {
      // Both lie in one sheet, so that it has a column for whatever either holds.
      const both = projectWith('loot', [...after, ...before.map((row) => ({ ...row, id: `old-${row.id}` }))]);
      const project = projectWith('loot', before);
      const start = project.files.get(EXTRA);
      const { problems } = await importInto(project, EXTRA, await exportTable(tableOf(both, EXTRA), format), {
        name,
        removeMissing: true,
      });
      expect(problems).toEqual([]);
      expect(rowsIn(project)).toEqual(rowsIn(both));
      project.jumpTo(1);
      expect(project.history.labels.length).toBeLessThanOrEqual(2);
      expect(project.files.get(EXTRA)).toBe(start);
    });
    await fc.assert(property, { seed: 6, numRuns: 70 });
  });
});

it('writes text that would run as a formula behind an apostrophe, and a negative number as it is', async () => {
  const rows = [{ id: 'a', event: 'hit', when: { amount: -5, kind: '5' }, note: '=1+1\n2' }];
  const csv = strFromU8(await exportTable(tableOf(projectWith('cues', rows), EXTRA), 'csv'));
  expect(csv).toContain('a,hit,-5,"""5""",');
  expect(csv).toContain(`"'=1+1\n2"`);
});
