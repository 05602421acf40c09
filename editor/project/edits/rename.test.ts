import { describe, expect, it } from 'vitest';
import { describePlace, targetOf, usesLeftBy, usesOf } from '../references.ts';
import { renameId } from './rename.ts';
import { errorsOf, sampleProject, textOf } from '../sample-project.fixture.ts';

const RUBY = { file: 'demo/gems.json', path: ['rows', 0] };

describe('references', () => {
  it('lead to their target', () => {
    expect(targetOf(sampleProject(), 'demo/loot.json', 'item', 'ruby')).toEqual(RUBY);
  });

  it('are found under every kind that a table holds', () => {
    const project = sampleProject();
    const uses = usesOf(project, RUBY.file, [RUBY.path]).map((use) => describePlace(project, use));
    expect(uses).toEqual(['chest entry 1 item', 'post material']);
  });

  it('that a deletion would leave dangling do not include those that go with it', () => {
    const project = sampleProject();
    const left = usesLeftBy(project, 'demo/scenes/lamp.json', [
      ['nodes', 0],
      ['nodes', 1],
    ]);
    expect(left.map(({ path }) => path.at(-1))).toEqual(['node', 'node', 'node']);
    expect(usesLeftBy(project, RUBY.file, [[]])).toHaveLength(5);
  });
});

describe('renaming', () => {
  it('rewrites every use in one step', () => {
    const project = sampleProject();
    renameId(project, RUBY, 'garnet');
    expect(errorsOf(project)).toEqual([]);
    expect(project.dirtyFiles).toEqual(['demo/gems.json', 'demo/loot.json', 'demo/scenes/lamp.json']);
    project.undo();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('follows a node into parents, tracks and the scenes that instance it, and spares its namesake', () => {
    const project = sampleProject();
    renameId(project, { file: 'demo/scenes/lamp.json', path: ['nodes', 0] }, 'pole');
    expect(errorsOf(project)).toEqual([]);
    expect(textOf(project, 'scenes/lamp')).not.toContain('post');
    expect(textOf(project, 'scenes/yard')).toMatch(/"id": "post".*"node": "pole".*"node": "post\/pole"/s);
  });

  it.each(['en', 'ru'])('renames a string in every language and every use, starting from %s', (language) => {
    const project = sampleProject();
    renameId(project, { file: `demo/${language}.json`, path: ['rows', 0] }, 'name');
    for (const each of ['en', 'ru']) expect(textOf(project, each)).toContain('"id": "name"');
    expect(errorsOf(project)).toEqual([]);
  });

  it('lets a stray translation take the id of its English string', () => {
    const project = sampleProject();
    project.edit('Mistype', [{ op: 'set', file: 'demo/ru.json', path: ['rows', 0, 'id'], value: 'titel' }]);
    renameId(project, { file: 'demo/ru.json', path: ['rows', 0] }, 'title');
    expect(textOf(project, 'ru')).toBe(textOf(sampleProject(), 'ru'));
  });

  it.each([
    ['jade', /already used/],
    ['two words', /letters, digits/],
    ['', /letters, digits/],
  ])('refuses the id "%s"', (id, reason) => {
    expect(() => renameId(sampleProject(), RUBY, id)).toThrow(reason);
  });

  it('is refused while a use could be hiding in a file that does not parse', () => {
    const project = sampleProject();
    project.transact('Break', [
      { type: 'splice', file: 'demo/loot.json', splices: [{ offset: 0, length: 1, text: '' }] },
    ]);
    expect(() => renameId(project, RUBY, 'garnet')).toThrow(/loot.json cannot be read/);
  });
});
