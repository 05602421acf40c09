import { describe, expect, it } from 'vitest';
import { childOf, listAt } from '../../../runtime/content/pointer.ts';
import { freeName } from './blank.ts';
import { ListEditor } from './lists.ts';
import type { Project } from '../project.ts';
import { errorsOf, sampleProject, textOf } from '../sample-project.fixture.ts';

const GEMS = 'demo/gems.json';
const gems = (project: Project) => new ListEditor(project, { file: GEMS, path: ['rows'] });
const ids = (project: Project) =>
  listAt(project.document(GEMS)?.source, 'rows').map((row) => childOf(row, 'id'));

describe('rows', () => {
  it('are added valid, each with an id of its own', () => {
    const project = sampleProject();
    gems(project).add(1);
    gems(project).add(2);
    expect(ids(project)).toEqual(['ruby', 'new-material', 'new-material-2', 'jade']);
    expect(errorsOf(project)).toEqual([]);
  });

  it('are duplicated in one step, and the comments stay with the originals', () => {
    const project = sampleProject();
    expect(gems(project).duplicate([1, 0])).toEqual([2, 3]);
    expect(ids(project)).toEqual(['ruby', 'jade', 'ruby-2', 'jade-2']);
    expect(textOf(project, 'gems').match(/\/\/ /g)).toHaveLength(2);
    expect(project.history.labels).toEqual(['Duplicate 2 rows']);
  });

  it('move together, and stop at the ends', () => {
    const project = sampleProject();
    gems(project).duplicate([0, 1]);
    expect(gems(project).move([0, 2], 4)).toEqual([2, 3]);
    expect(gems(project).nudge([2, 3], 1)).toEqual([2, 3]);
    expect(gems(project).nudge([2, 3], -1)).toEqual([1, 2]);
    expect(ids(project)).toEqual(['jade', 'ruby', 'ruby-2', 'jade-2']);
  });

  it('leave an empty list when all are deleted', () => {
    const project = sampleProject();
    expect(gems(project).remove([0, 1])).toEqual([]);
    expect(textOf(project, 'gems')).toContain('"rows": []');
  });
});

it('writes a list that was left to its default when something is added to it', () => {
  const project = sampleProject();
  new ListEditor(project, { file: 'demo/game.json', path: ['bindings'] }).add(0);
  expect(listAt(project.document('demo/game.json')?.source, 'bindings')).toEqual([{ action: '', keys: [] }]);
});

it('counts on from a name that ends in a number', () => {
  expect(freeName('wave-09', new Set(['wave-09', 'wave-10']))).toBe('wave-11');
});
