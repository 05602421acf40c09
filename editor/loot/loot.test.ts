import { expect, it } from 'vitest';
import { lootOdds } from '../analysis/loot/odds.ts';
import { Field } from '../project/edits/field.ts';
import { idsOfKind } from '../project/references.ts';
import { errorsOf, sampleProject } from '../project/sample-project.fixture.ts';
import { addEntry, changeDrop, nestEntry, weightForShare } from './entry-edits.ts';
import { lootBook, savedLootBook } from './loot-book.ts';
import { relatedTables, shortNames } from './related-tables.ts';

const FILE = 'demo/loot.json';

/** A saved project with the rows that `write` makes from two of its items. */
function projectWith(write) {
  const project = sampleProject();
  const [a, b] = idsOfKind(project, FILE, 'item');
  project.edit('Write', [{ op: 'set', file: FILE, path: ['rows'], value: write(a, b) }]);
  project.markSaved(project.files);
  const table = (row) => Field.root(project, FILE).child('rows').child(row);
  const entry = (row, index) => table(row).child('entries').child(index);
  return { project, a, b, table, entry };
}

const chest = (a, b) => [
  {
    id: 'chest',
    entries: [
      { item: a, weight: 30, level: 2, chance: 0.5, count: 2 },
      { item: b, weight: 10 },
    ],
  },
];

it('finds a round weight for a share of the picks', () => {
  expect([-1, 0.01, 0.2, 0.5, 0.501, 2].map((share) => weightForShare(share, 80))).toEqual([
    0, 1, 20, 80, 80, 7900,
  ]);
  expect(weightForShare(0.25, 1)).toBe(0.33);
});

it('adds an entry of average weight, and changes what one gives without its figures', () => {
  const { a, b, table, entry } = projectWith(chest);
  expect(entry(0, addEntry(table(0), { item: a })).value).toEqual({ item: a, weight: 20 });
  changeDrop(entry(0, 0), { item: b });
  expect(entry(0, 0).value).toEqual({ item: b, weight: 30, level: 2, chance: 0.5, count: 2 });
  changeDrop(entry(0, 1), {});
  expect(entry(0, 1).value).toEqual({ weight: 10 });
});

it('nests an entry in one step that keeps the odds, and refuses a bad id', () => {
  const { project, entry } = projectWith(chest);
  const odds = () => lootOdds(lootBook(project, FILE).tables, 'chest');
  const before = odds();
  expect(() => nestEntry(entry(0, 0), 'chest')).toThrow('already');
  expect(() => nestEntry(entry(0, 0), 'two words')).toThrow('An id must be');
  nestEntry(entry(0, 0), 'rare');
  expect([entry(0, 0).child('table').value, odds(), errorsOf(project)]).toEqual(['rare', before, []]);
  project.undo();
  expect(project.isDirty(FILE)).toBe(false);
});

it('keeps the saved odds to compare with', () => {
  const { project, entry } = projectWith(chest);
  entry(0, 1).child('weight').set(30);
  const chance = (book) => lootOdds(book(project, FILE).tables, 'chest')[1].chance;
  expect([chance(savedLootBook), chance(lootBook)]).toEqual([0.25, 0.5]);
});

it('withholds the odds of just the tables that a fault reaches, and names it', () => {
  const { project, entry } = projectWith((a) => [
    { id: 'sound', entries: [{ item: a }] },
    { id: 'loop', entries: [{ table: 'loop' }] },
    { id: 'outer', entries: [{ table: 'loop' }] },
    { id: 'lost', entries: [{ table: 'gone' }] },
  ]);
  expect(['sound', 'outer', 'lost'].map(lootBook(project, FILE).faultOf)).toEqual([
    undefined,
    expect.stringContaining('loop rolls itself'),
    'There is no loot table "gone".',
  ]);
  entry(0, 0).child('weight').set(-1);
  expect(lootBook(project, FILE).faultOf('sound')).toContain('weight');
});

it('relates numbered tables, or else a table and those that roll it', () => {
  const { project } = projectWith((a) => [
    { id: 'gems', entries: [{ item: a }] },
    { id: 'tier-1', entries: [{ table: 'gems' }] },
    { id: 'tier-10', entries: [] },
    { id: 'alone', entries: [] },
  ]);
  const related = (id) => relatedTables(project, FILE, lootBook(project, FILE).tables, id);
  expect(['tier-10', 'gems', 'alone'].map(related)).toEqual([['tier-1', 'tier-10'], ['gems', 'tier-1'], []]);
  expect(shortNames(['gems', 'tier-1', 'tier-10'])).toEqual({ stem: 'tier-', names: ['gems', '1', '10'] });
});
