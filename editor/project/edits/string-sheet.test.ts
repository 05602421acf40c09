import { expect, it } from 'vitest';
import { errorsOf, sampleProject } from '../sample-project.fixture.ts';
import { StringSheet } from './string-sheet.ts';

function withStrings(en, ru) {
  const project = sampleProject();
  const rows = (texts) => Object.entries({ title: 'Demo', ...texts }).map(([id, text]) => ({ id, text }));
  project.edit('Fill', [
    { op: 'set', file: 'demo/en.json', path: ['rows'], value: rows(en) },
    { op: 'set', file: 'demo/ru.json', path: ['rows'], value: rows(ru) },
  ]);
  const idsIn = (name) => project.document(`demo/${name}.json`).source.rows.map(({ id }) => id);
  return { project, idsIn, sheet: () => new StringSheet(project, 'demo/ru.json') };
}

it('puts what is missing first, then faulty braces, and filters by id or by any text', () => {
  const sheet = withStrings(
    { order: '{a} of {b}', wave: 'Wave {wave}', lone: 'Go', blank: 'Hi', lost: 'Lost' },
    { order: '{b}: {a}', wave: 'Волна {n}', lone: 'Вперёд {', blank: '', stray: 'Лишняя' },
  ).sheet();
  expect(sheet.ordered('')).toEqual(['blank', 'lost', 'stray', 'wave', 'lone', 'title', 'order']);
  expect(sheet.faultOf('wave', sheet.languages[1]).message).toBe('Has {n}, but English has {wave}.');
  expect([sheet.ordered('ВОЛНА'), sheet.ordered('lo')]).toEqual([['wave'], ['lost', 'lone']]);
});

it('writes a translation where English has it, and takes out one that is emptied', () => {
  const { sheet, idsIn } = withStrings({ a: 'A', b: 'B', c: 'C' }, { c: 'Ц' });
  sheet().write('b', sheet().languages[1], 'Б');
  expect(idsIn('ru')).toEqual(['title', 'b', 'c']);
  for (const language of sheet().languages) sheet().write('c', language, '');
  expect([idsIn('en'), idsIn('ru')]).toEqual([
    ['title', 'a', 'b', 'c'],
    ['title', 'b'],
  ]);
});

it('adds a string to all languages in one step, and refuses a bad one', () => {
  const { project, sheet, idsIn } = withStrings({}, {});
  expect(() => sheet().add('title', { en: 'x' })).toThrow('already used');
  expect(() => sheet().add('a b', { en: 'x' })).toThrow('An id must be');
  expect(() => sheet().add('new', { ru: 'x' })).toThrow('English text');
  sheet().add('new', { en: 'New', ru: 'Новая' });
  expect([idsIn('en'), idsIn('ru'), errorsOf(project)]).toEqual([['title', 'new'], ['title', 'new'], []]);
  expect(project.history.labels).toEqual(['Fill', 'Add the string new']);
});

it('names a language’s file that does not parse', () => {
  const { project, sheet } = withStrings({}, {});
  project.transact('Break', [
    { type: 'splice', file: 'demo/en.json', splices: [{ offset: 0, length: 1, text: '' }] },
  ]);
  expect(sheet()).toMatchObject({ unreadable: ['demo/en.json'], ids: ['title'] });
});
