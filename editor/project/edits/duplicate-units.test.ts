import { expect, it } from 'vitest';
import { duplicateUnits } from './duplicate-units.ts';
import { ListEditor } from './lists.ts';
import { errorsOf, sampleProject, textOf } from '../sample-project.fixture.ts';

it('gives a copy its own scene, and its own strings in every language, in one step', () => {
  const project = sampleProject();
  const before = project.files;
  expect(duplicateUnits(new ListEditor(project, { file: 'demo/levels.json', path: ['rows'] }), [0])).toEqual([
    1,
  ]);
  expect(textOf(project, 'levels')).toContain(
    '{ "id": "one-2", "name": "title-2", "scene": "scenes/yard-2" }',
  );
  expect(textOf(project, 'scenes/yard-2')).toBe(textOf(project, 'scenes/yard'));
  expect(textOf(project, 'ru')).toContain('{ "id": "title-2", "text": "Демо" }');
  expect(errorsOf(project)).toEqual([]);
  project.undo();
  expect(project.files).toEqual(before);
});
