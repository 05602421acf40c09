import { expect, it } from 'vitest';
import { sampleProject, textOf } from '../project/sample-project.fixture.ts';
import { idCompletions } from './id-completions.ts';

function complete(find: string, typed: string) {
  const project = sampleProject();
  const [before = '', after = ''] = textOf(project, 'loot').replace(find, typed).split('|');
  const { start, end, ids } = idCompletions(project, 'demo/loot.json', before + after, before.length);
  return { replaces: (before + after).slice(start, end), ids: ids.map(({ id }) => id) };
}

it('offers the ids of the right kind in place of the whole string', () => {
  expect(complete('"ruby"', '"r|u"')).toEqual({ replaces: '"ru"', ids: ['ruby', 'jade'] });
});

it('offers them in text that does not parse yet', () => {
  expect(complete('"item": "ruby", "weight": 3 },', '"table": "c|')).toEqual({
    replaces: '"c',
    ids: ['chest'],
  });
});

it('offers none for a name', () => {
  expect(complete('"item"', '"it|em"').ids).toEqual([]);
});
