import { expect, it } from 'vitest';
import type { Check } from '../../runtime/content/checks/check.ts';
import { Project } from '../project/project.ts';
import { errorsOf, sampleProject, textOf } from '../project/sample-project.fixture.ts';
import { Selection } from '../project/selection.ts';
import { OpenScenes } from '../scene/open-scene.ts';
import { addLevel, levelsOn, selectedLevel, soundCatalog } from './levels.ts';

function opened(name: string, project = sampleProject()) {
  const selection = new Selection(project);
  const file = `demo/scenes/${name}.json`;
  project.transact('Create', [{ type: 'create', file, data: textOf(project, 'scenes/lamp') }]);
  return { project, selection, scene: new OpenScenes(project, selection).of(file) };
}

it('adds a level and its name for a scene, as one step', () => {
  const { project, scene } = opened('old-town');
  const before = project.files;
  expect(addLevel(scene, 'Old "Town"')).toBe('old-town');
  const catalog = soundCatalog(project, scene.file);
  expect(levelsOn(catalog, 'scenes/old-town')).toEqual(['old-town']);
  expect(catalog.rows('string', 'strings').get('level.old-town')?.text).toBe('Old "Town"');
  project.undo();
  expect(project.files).toEqual(before);
});

it('gives the level a free id, and the first level’s mode', () => {
  const { project, scene } = opened('one');
  project.edit('Mode', [{ file: 'demo/levels.json', op: 'set', path: ['rows', 0, 'mode'], value: 'night' }]);
  const id = addLevel(scene, 'Another');
  const levels = soundCatalog(project, scene.file).rows('level', 'levels');
  expect([id, levels.get(id)?.mode]).toEqual(['one-2', 'night']);
});

it('adds nothing for a scene that the game cannot play, and says why', () => {
  const { games, files } = sampleProject();
  const checks: Check[] = [
    (catalog, report) => {
      if (levelsOn(catalog, 'scenes/void').length > 0)
        report('scenes/void', { path: ['nodes'], message: 'It has no floor.' });
    },
  ];
  const project = new Project(new Map([...games].map(([id, game]) => [id, { ...game, checks }])), files);
  const { scene } = opened('void', project);
  expect(() => addLevel(scene, 'Void')).toThrow('This scene cannot be played yet. It has no floor.');
  expect([project.history.labels, errorsOf(project)]).toEqual([['Create'], []]);
});

it('refuses content with errors, naming the first', () => {
  const { project, scene } = opened('town');
  project.edit('Break', [{ file: scene.file, op: 'set', path: ['nodes', 0, 'material'], value: 'rubi' }]);
  expect(() => soundCatalog(project, scene.file)).toThrow(/Mend the errors.*rubi/);
});

it('takes the row under the cursor of a levels table, and of no other', () => {
  const { project, selection, scene } = opened('town');
  addLevel(scene, 'Town');
  const levelAt = (file: string, rows: number[]) => {
    selection.selectRows(file, rows);
    return selectedLevel(project, selection);
  };
  expect(levelAt('demo/levels.json', [])).toBe('one');
  expect(levelAt('demo/levels.json', [0, 1])).toBe('town');
  expect(levelAt('demo/gems.json', [0])).toBeUndefined();
});
