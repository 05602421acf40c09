import { describe, expect, it } from 'vitest';
import { game } from '../../../runtime/games/monster-block/game.ts';
import { generator, smallDocuments } from '../../../runtime/games/monster-block/small-game.fixture.ts';
import { Project } from '../../project/project.ts';
import { Selection } from '../../project/selection.ts';
import { OpenScenes } from '../open-scene.ts';
import { bakeAsLevel, bakeGenerators } from './bake-generators.ts';
import { duplicateNodes } from './copy-nodes.ts';
import { fieldsOf } from './workshop.fixture.ts';

function city() {
  const files = Object.entries(smallDocuments([generator()])).map(([name, value]) => [
    `monster-block/${name}.json`,
    JSON.stringify(value, null, 2),
  ]);
  const project = new Project(new Map([[game.id, game]]), new Map(files));
  const scenes = new OpenScenes(project, new Selection(project));
  const open = (file) => scenes.of(file);
  const scene = open('monster-block/map.json');
  scene.look({ seed: '42' });
  return { project, scene, open };
}

const resolved = (scene) =>
  scene.resolution.scene.nodes.map((node) => ({
    ...node,
    id: node.id.replace('/', '.'),
    parent: node.parent?.replace('/', '.'),
  }));

describe('baking', () => {
  it('writes out the viewed seed, so that no other seed changes it, and keeps the selection', () => {
    const { project, scene } = city();
    const before = resolved(scene);
    const { id } = scene.resolution.scene.nodes.find(({ type }) => type === 'building');
    scene.look({ selected: [id] });
    expect(() => duplicateNodes(scene, [id])).toThrow('Bake city to change it.');
    bakeGenerators(scene, [id]);
    scene.look({ seed: '43' });
    expect(resolved(scene)).toEqual(before);
    expect(scene.viewing.selected).toEqual([id.replace('/', '.')]);
    expect(project.problemsIn(scene.file)).toEqual([]);
    expect(() => bakeGenerators(scene, [])).toThrow('has no generator');
    project.undo();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('makes a new level in one step, and leaves the generator', () => {
    const { project, scene, open } = city();
    const file = bakeAsLevel(scene, 'Old Town', open);
    expect(file).toBe('monster-block/old-town.json');
    expect(resolved(open(file))).toEqual(resolved(scene));
    expect(fieldsOf(scene, 'city').type).toBe('city-generator');
    expect(scene.catalog.rows('level', 'levels').get('old-town').scene).toBe('old-town');
    project.undo();
    expect(project.dirtyFiles).toEqual([]);
  });

  it('leaves nothing behind when the level is refused', () => {
    const { project, scene, open } = city();
    expect(() => bakeAsLevel(scene, '', open)).toThrow('Give the level a name.');
    expect([project.dirtyFiles, project.history.labels]).toEqual([[], []]);
  });
});
