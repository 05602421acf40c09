import { unzipSync, zipSync } from 'fflate';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AWKWARD_TEXTS, damagedBytes, fuzzing } from '../../../compatibility/damage.fixture.ts';
import { isError } from '../../../runtime/content/problem.ts';
import { Refused } from '../refused.ts';
import { errorsOf } from '../sample-project.fixture.ts';
import { EXTRA, importInto, projectWith } from './sample-sheets.fixture.ts';
import { exportTable } from './table-export.ts';
import { tableOf } from './table.ts';

const ROWS = [
  { id: 'box', rolls: 2, note: 'A, "b"', entries: [{ item: 'ruby', weight: 3, count: 4 }] },
  { id: 'bag', entries: [{ item: 'jade', chance: 0.25 }, { item: 'ruby' }] },
];
const CSV_PIECES = [
  ...',;"\n\r\t.[]{}=\'%-09'.split(''),
  '.999',
  '.__proto__',
  'entries',
  'id',
  '#N/A',
  ...AWKWARD_TEXTS,
];
const XML_PIECES = [
  ...'<>"/&09AZ-'.split(''),
  ' t="e"',
  ' t="b"',
  ' t="d"',
  ' s="9"',
  '<f>1</f>',
  '&#0;',
  '1e999',
  '999999',
];

const project = projectWith('loot', ROWS);
const [csv, xlsx] = await Promise.all(
  ['csv', 'xlsx'].map((format) => exportTable(tableOf(project, EXTRA), format)),
);
const parts = unzipSync(xlsx);
const damagedPart = (name) =>
  damagedBytes(parts[name], XML_PIECES).map((part) => zipSync({ ...parts, [name]: part }));

it('refuses a workbook in which one digit has changed on its way', async () => {
  const zip = Buffer.from(zipSync(parts, { level: 0 }));
  zip.write('0.75', zip.indexOf('0.25'));
  await expect(importInto(project, EXTRA, zip)).rejects.toThrow('damaged');
});

it.each([
  ['in.csv', 400, damagedBytes(csv, CSV_PIECES)],
  ['in.xlsx', 150, fc.oneof(damagedBytes(xlsx), ...Object.keys(parts).map(damagedPart))],
])('a damaged %s is refused and changes nothing, or leaves sound content', async (name, runs, files) => {
  const start = project.files.get(EXTRA);
  const ends = new Set();
  const property = fc.asyncProperty(files, async (bytes) => {
    const { problems } = await importInto(project, EXTRA, bytes, { name }).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      return { problems: [{ severity: 'error', message: error.message }] };
    });
    const [text, errors] = [project.files.get(EXTRA), errorsOf(project)];
    project.jumpTo(1);
    ends.add(problems.some(isError));
    expect(problems.filter(({ message }) => /undefined|\[object/.test(message))).toEqual([]);
    expect(errors).toEqual([]);
    if (problems.some(isError)) expect(text).toBe(start);
  });
  await fc.assert(property, fuzzing(runs));
  expect(ends.size).toBe(2);
});
