import { Deflate, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { sampleProject, textOf } from '../sample-project.fixture.ts';
import { EXTRA, importInto, projectWith, workbook } from './sample-sheets.fixture.ts';
import { tableOf } from './table.ts';

const LOOT = [
  { id: '1-1', entries: [{ item: 'ruby', weight: 3, chance: 0.5 }] },
  { id: '007', entries: [{ item: 'jade', weight: 2 }] },
];
const TUNED = [
  { id: '1-1', entries: [{ item: 'ruby', weight: 1250.5, chance: 0.25 }] },
  { id: '007', entries: [{ item: 'jade', weight: 2 }] },
];
const HEAD = ['id', 'entries.0.weight', 'entries.0.chance'];
const CLEAN = `${HEAD.join(',')}\n1-1,1250.5,0.25\n007,2,\n`;
const inWorkbook = (...cells) => workbook({ Sheet1: [HEAD, cells] });

async function imported(data, options) {
  const project = projectWith('loot', LOOT);
  const plan = await importInto(project, EXTRA, data, options);
  return {
    ...plan,
    rows: tableOf(project, EXTRA).rows,
    messages: plan.problems.map(({ message }) => message),
  };
}

it.each(
  Object.entries({
    clean: CLEAN,
    'a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    tabs: CLEAN.replaceAll(',', '\t'),
    'spaces after the commas': CLEAN.replaceAll(',', ', '),
    'spaces in the header alone': CLEAN.replace(HEAD.join(','), HEAD.join(', ')),
    'semicolons and decimal commas': `sep=;\n${HEAD.join(';')}\n1-1;1.250,5;0,25\n007;2;`,
    'groups of digits and percent': `${HEAD.join(',')}\n1-1,"1,250.50",25%\n007,2.0,`,
    'a title and blank rows': `Loot, week 3\n,,\n\n${CLEAN.replace('007', ',,\n\n007')}\n,,`,
    'other headers in another order':
      'Entries[0].Chance, ID ,ENTRIES.0.WEIGHT\n,007,2\n25 %,1-1,1\u00A0250.5',
    'short rows': CLEAN.replace('2,\n', '2\n'),
    'a workbook with formulas, formats and other sheets': workbook({
      Notes: [['<c @ t="e"><v>#REF!</v></c>']],
      Tuning: [
        ['Loot'],
        [],
        HEAD,
        ['1-1', '<c @ s="3"><f>A1*1.1</f><v>1250.5000000000002</v></c>', '<c @ s="1"><v>0.25</v></c>'],
        ['007', '2', '<c @ t="str"><f>""</f><v></v></c>'],
      ],
    }),
  }),
)('reads a table saved as %s', async (_, data) => {
  const { rows, messages, differences } = await imported(data);
  expect(messages).toEqual([]);
  expect(rows).toEqual(TUNED);
  expect(differences.map(({ pointer, before, after }) => [pointer, before, after])).toEqual([
    ['/rows/0/entries/0/weight', 3, 1250.5],
    ['/rows/0/entries/0/chance', 0.5, 0.25],
  ]);
});

it.each([
  [CLEAN.replace('1-1', '01-Jan'), 'Row 2, column A (id): "01-Jan" looks like a date'],
  [CLEAN.replace('1-1', '1月1日'), 'Row 2, column A (id): "1月1日" looks like a date'],
  [
    CLEAN.replace('1-1', '46023'),
    'Row 2, column A (id): "46023" looks like a date that the spreadsheet has made of "1-1"',
  ],
  [
    CLEAN.replace('007', '7'),
    'Row 3, column A (id): "7" looks like a value that the spreadsheet has made of "007"',
  ],
  [CLEAN.replace('007', '1-1'), 'Row 3, column A (id): Row 2 has the id "1-1" too'],
  [CLEAN.replace('007', ''), 'Row 3, column A (id): This row has values but no id'],
  [
    CLEAN.replace(',2,', ',#DIV/0!,'),
    'Row 3, column B (entries.0.weight): This cell holds the error #DIV/0!',
  ],
  [CLEAN.replace(',2,', ',lots,'), 'Row 3, column B (entries.0.weight): "lots" is not a number'],
  [CLEAN.replace('0.25', '25'), 'Row 2, column C (entries.0.chance): Chance must be at most 1, not 25'],
  [CLEAN.replace('0.25', '0,25'), 'Row 2, column D: This row has more cells than the header'],
  [CLEAN.replace(',0.25', ''), 'Row 2, column C (entries.0.chance): The row ends before this column'],
  [
    CLEAN.replace('weight', 'wieght'),
    'Row 1, column B (entries.0.wieght): There is no field "wieght". Did you mean "weight"?',
  ],
  [CLEAN.replace('chance', 'Weight'), 'Row 1, column C (entries.0.Weight): Column B is the same field'],
  ['id,entries.0.weight\n1-1,"1,250"', 'Row 2, column B (entries.0.weight): "1,250" could mean 1250 or 1.25'],
  ['id;entries.0.weight\n1-1;1.250', 'Row 2, column B (entries.0.weight): "1.250" could mean 1250 or 1.25'],
  ['id,entries.0.item\n1-1,jade\n007,rubby', /^Row 3, column B \(entries.0.item\): .*Did you mean "ruby"/],
  ['id,note\n1-1,fine\nnew,no entries', 'Row 3, column A (id): new needs "entries"'],
  ['name,weight\na,1', 'There is no header with a column "id"'],
  [
    inWorkbook('<c @ s="2"><v>46023</v></c>', 9),
    'Row 2, column A (id): The spreadsheet has turned this into the date 2026-01-01',
  ],
  [inWorkbook(7, 9), 'Row 2, column A (id): "7" looks like a value'],
  [
    inWorkbook('1-1', '<c @ t="e"><f>1/0</f><v>#DIV/0!</v></c>'),
    'Row 2, column B (entries.0.weight): This cell holds the error #DIV/0!',
  ],
  [
    inWorkbook('1-1', 9, '<c @><f>B2/10</f><v/></c>'),
    'Row 2, column C (entries.0.chance): This formula has no value',
  ],
  [workbook({ Old: [HEAD], New: [HEAD] }), 'Several sheets could be this table. Choose "Old" or "New"'],
])('refuses case %#, and changes nothing', async (data, message) => {
  const { rows, messages, differences } = await imported(data);
  expect(messages).toHaveLength(1);
  expect(messages[0]).toMatch(message);
  expect([rows, differences]).toEqual([LOOT, []]);
});

it('takes a decomposed id for the same id, in its own column and in a reference', async () => {
  const project = projectWith('loot', [...LOOT, ...['café', '한'].map((id) => ({ ...LOOT[1], id }))]);
  const respelt = [...project.files].map(([file, data]) => [
    file,
    typeof data === 'string' ? data.replaceAll('"ruby"', '"rubí"') : data,
  ]);
  project.replaceFiles('Respell', new Map(respelt));
  const sheet = 'id,entries.0.item,note\ncafé,rubí,é\n한,rubí,\nёж,rubí,'.normalize('NFD');
  expect((await importInto(project, EXTRA, sheet)).problems).toEqual([]);
  expect(tableOf(project, EXTRA).rows.slice(2)).toEqual([
    { id: 'café', entries: [{ item: 'rubí', weight: 2 }], note: 'e\u0301' },
    { id: '한', entries: [{ item: 'rubí', weight: 2 }] },
    { id: 'ёж', entries: [{ item: 'rubí' }] },
  ]);
});

it('names the line at which a table’s JSON breaks', () => {
  const project = projectWith('loot', LOOT);
  project.replaceFiles('Break it', new Map([...project.files, [EXTRA, '{\n"version": 1,\n"rows": [}']]));
  expect(() => tableOf(project, EXTRA)).toThrow(`${EXTRA}:3: `);
});

it('does not take the space after each comma for text', async () => {
  const { rows } = await imported('id, note\n1-1, plain\n007, "one, two"');
  expect(rows.map(({ note }) => note)).toEqual(['plain', 'one, two']);
});

it('lets one decimal comma settle what the others mean', async () => {
  const { rows } = await imported(`${HEAD.join(';')}\n1-1;1,250;0,5\n007;1.250;`);
  expect(rows.map(({ entries }) => entries[0].weight)).toEqual([1.25, 1250]);
});

it('reads the sheet that is asked for, or else the one named like the table', async () => {
  const book = workbook({
    Old: [
      ['id', 'note'],
      ['007', 'old'],
    ],
    Extra: [
      ['id', 'note'],
      ['007', ' &#128512;'],
    ],
  });
  expect((await imported(book)).rows[1].note).toBe(' 😀');
  expect((await imported(book, { sheet: 'old' })).rows[1].note).toBe('old');
});

it('passes over a tab that holds only a chart', async () => {
  const parts = unzipSync(workbook({ Chart: '', Loot: [HEAD, ['1-1', 1250.5, 0.25]] }));
  const links = 'xl/_rels/workbook.xml.rels';
  parts[links] = strToU8(
    strFromU8(parts[links]).replace('worksheet" Target="/xl/s0', 'chartsheet" Target="/xl/chartsheets/c'),
  );
  parts['xl/chartsheets/c.xml'] = strToU8('<chartsheet/>');
  expect((await imported(zipSync(parts))).rows).toEqual(TUNED);
});

it('warns of a column of the designer’s own, and leaves other columns and rows alone', async () => {
  const { rows, problems, missingRows } = await imported('id,my sums,note\n007,#REF!,checked');
  expect(problems).toMatchObject([{ severity: 'warning', column: 'my sums' }]);
  expect([rows, missingRows]).toEqual([[LOOT[0], { ...LOOT[1], note: 'checked' }], 1]);
});

it('keeps a new row in its place, and removes the missing ones only when asked', async () => {
  const csv = 'id,entries.0.item\nfirst,ruby\n007,jade';
  const ids = async (options) => (await imported(csv, options)).rows.map(({ id }) => id);
  expect(await ids()).toEqual(['1-1', '007', 'first']);
  expect(await ids({ removeMissing: true })).toEqual(['first', '007']);
});

it('keeps comments and layout, and writes no default', async () => {
  const project = sampleProject();
  const before = textOf(project, 'gems');
  await importInto(project, 'demo/gems.json', 'id,opacity\njade,75%\nruby,1');
  expect(textOf(project, 'gems')).toBe(before.replace('0.5', '0.75'));
});

it('keeps an entry whose only filled cell is a default', async () => {
  const { rows } = await imported('id,entries.1.weight\n007,1');
  expect(rows[1].entries).toEqual([...LOOT[1].entries, {}]);
});

it('refuses to remove a row that is in use, and names the use', async () => {
  const { problems, changes } = await importInto(sampleProject(), 'demo/gems.json', 'id\nruby', {
    removeMissing: true,
  });
  expect(changes).toEqual([]);
  expect(problems[0].message).toMatch(/^This would break demo\/loot.json, line \d+: .*"jade"/);
});

describe('a file that cannot be read', () => {
  const farOff = (address, row) =>
    workbook({ Sheet1: `<row r="${row}"><c r="${address}"><v>1</v></c></row>` });
  /** Its directory says that the part is empty. */
  function bomb() {
    const megabyte = [];
    const deflate = new Deflate((chunk) => megabyte.push(chunk));
    deflate.push(new Uint8Array(1_000_000));
    deflate.flush(true);
    const zip = Buffer.from(
      zipSync({ 'xl/big.xml': Buffer.concat(Array(300).fill(megabyte).flat()) }, { level: 0 }),
    );
    const directory = zip.lastIndexOf('PK\x01\x02');
    for (const method of [8, directory + 10]) zip.writeUInt16LE(8, method);
    zip.writeUInt32LE(0, directory + 24);
    return zip;
  }

  it.each([
    [
      'not UTF-8',
      () => Uint8Array.of(0x69, 0x64, 0x0a, 0xc7, 0xee),
      'in.csv',
      'Save it again as “CSV UTF-8”',
    ],
    [
      'an open quote',
      () => 'id,note\n007,"oops\n1-1,x',
      'in.csv',
      'Row 2: A cell that opens with a quotation mark',
    ],
    ['an old workbook', () => 'x', 'in.xls', 'neither a .csv nor an .xlsx file'],
    ['no workbook', () => strToU8(CLEAN), 'in.xlsx', 'not an .xlsx workbook'],
    ['too large', () => new Uint8Array(20_000_001), 'in.csv', 'limit for a spreadsheet, which is 20 MB'],
    ['too long', () => `id\n${'a\n'.repeat(200_000)}`, 'in.csv', '100,000 rows'],
    ['a far-off cell', () => farOff('XFD20000', 20_000), 'in.xlsx', /XFD20000.*10,000,000 cells/],
    ['a far-off row', () => farOff('A1', 9e9), 'in.xlsx', '100,000 rows'],
    ['a zip bomb that states a small size', bomb, 'in.xlsx', 'unpacked workbook, which is 200 MB'],
  ])('is refused when it is %s', async (_, make, name, message) => {
    await expect(imported(make(), { name })).rejects.toThrow(message);
  });
});
