import { describe, expect, it } from 'vitest';
import {
  creatableSchemas,
  createDocument,
  duplicateFile,
  filesAt,
  movePath,
  usesLeftByPath,
} from './file-operations.ts';
import { errorsOf, sampleProject, textOf } from '../sample-project.fixture.ts';

describe('a folder', () => {
  it('is moved with all the uses of its files, those among them too, in one step', () => {
    const project = sampleProject();
    movePath(project, 'demo/scenes', 'demo/art/models');
    expect(errorsOf(project)).toEqual([]);
    expect(textOf(project, 'art/models/yard')).toContain('"scene": "art/models/lamp"');
    expect(textOf(project, 'levels')).toContain('"art/models/yard"');
    expect(filesAt(project, 'demo/scenes')).toEqual([]);
    project.undo();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('stays whole when one of its files cannot go', () => {
    const project = sampleProject();
    duplicateFile(project, 'demo/scenes/yard.json', 'demo/art/yard.json');
    expect(() => movePath(project, 'demo/scenes', 'demo/art')).toThrow('demo/art/yard.json already exists');
    expect(project.dirtyFiles).toEqual(['demo/art/yard.json']);
  });

  it('is in use only from outside itself', () => {
    expect(usesLeftByPath(sampleProject(), 'demo/scenes').map(({ file }) => file)).toEqual([
      'demo/levels.json',
    ]);
  });

  it('takes in no neighbour whose name starts alike, and is never a whole game', () => {
    expect(filesAt(sampleProject(), 'demo/scene')).toEqual([]);
    expect(filesAt(sampleProject(), 'demo')).toEqual([]);
  });
});

describe('a file', () => {
  it('is moved with its uses and its schema path, in one step', () => {
    const project = sampleProject();
    movePath(project, 'demo/scenes/lamp.json', 'demo/scenes/props/light.json');
    expect(errorsOf(project)).toEqual([]);
    expect(textOf(project, 'scenes/props/light')).toContain('"../../../../schemas/scene.schema.json"');
    expect(textOf(project, 'scenes/yard')).toContain('"scenes/props/light"');
    project.undo();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('is followed by every kind that lists it', () => {
    const project = sampleProject();
    movePath(project, 'demo/gems.json', 'demo/stones.json');
    expect(textOf(project, 'game')).toContain('"material": ["stones"], "item": ["stones"]');
  });

  it('is duplicated to another depth without touching the original', () => {
    const project = sampleProject();
    duplicateFile(project, 'demo/scenes/lamp.json', 'demo/lamp.json');
    expect(project.dirtyFiles).toEqual(['demo/lamp.json']);
    expect(textOf(project, 'lamp')).toContain('"../../schemas/scene.schema.json"');
  });

  it.each(['loot', 'recipes', 'levels', 'materials', 'scene'])(
    'is created valid from the schema %s',
    (schema) => {
      const project = sampleProject();
      createDocument(project, 'demo/fresh.json', schema);
      expect(project.document('demo/fresh.json')?.schemaName).toBe(schema);
      expect(errorsOf(project)).toEqual([]);
    },
  );

  it('joins the kinds of the tables like it', () => {
    const project = sampleProject();
    createDocument(project, 'demo/bosses.json', 'loot');
    expect(textOf(project, 'game')).toContain('"loot": ["loot", "bosses"]');
  });

  it('cannot be a second index', () => {
    expect(creatableSchemas(sampleProject(), 'demo').map(([name]) => name)).not.toContain('game');
  });

  it.each([
    ['demo/GEMS.json', /already exists/],
    ['demo/gems.json/loot.json', /already exists/],
    ['demo/../loot.json', /Use letters/],
    ['elsewhere/loot.json', /Start the path/],
    ['demo/assets/loot.json', /outside assets/],
    ['player/loot.json', /in use/],
  ])('is not moved to %s', (to, reason) => {
    expect(() => movePath(sampleProject(), 'demo/loot.json', to)).toThrow(reason);
  });
});
