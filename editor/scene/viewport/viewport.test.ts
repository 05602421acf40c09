import { Box2, Vector2, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { Project } from '../../project/project.ts';
import { sampleProject } from '../../project/sample-project.fixture.ts';
import { cube, FILE, viewportOn } from './sample-viewport.fixture.ts';
import { clickedNode, nodesInBox } from './selecting.ts';
import type { Viewport } from './viewport.ts';

const LAMP = { id: 'lamp', type: 'instance', scene: 'scenes/lamp', position: [2, 0, 0] };
const FLOOR = cube('floor', [0, -1, 0], { scale: [20, 1, 20] });

function placeOf({ staged }: Viewport, id: string): number[] {
  return staged.pointOf(staged.model.joint(id)).toArray();
}

function set({ scene }: Viewport, index: number, key: string, value: unknown): void {
  scene.project.edit('Set', [{ file: FILE, op: 'set', path: ['nodes', index, key], value }]);
}

describe('selecting', () => {
  it('takes an instance whole, and goes one instance further in when asked to', () => {
    expect(clickedNode('a/b/c', undefined)).toBe('a');
    expect(clickedNode('a/b/c', 'a', true)).toBe('a/b');
    expect(clickedNode('a/b/c', 'a/d')).toBe('a/b');
    expect(clickedNode('a/b/c', 'e/b', true)).toBe('a');
  });

  it('picks the nearest node that shows and is accepted', () => {
    const { camera, staged } = viewportOn([FLOOR, cube('low'), cube('high', [0, 2, 0], { visible: false })]);
    camera.lookFrom('top');
    const ray = camera.rayThrough({ x: 405, y: 302 });
    expect(staged.pick(ray).joint.node.id).toBe('low');
    expect(staged.pick(ray, ({ node }) => node.id !== 'low').joint.node.id).toBe('floor');
  });

  it('boxes nodes and whole instances, but not the floor under them, nor what is hidden, locked or outside', () => {
    const others = [cube('hidden', [1, 0, 0], { visible: false }), cube('locked'), cube('far', [-3, 0, 0])];
    const { camera, staged } = viewportOn([FLOOR, cube('a'), LAMP, ...others]);
    camera.lookFrom('top');
    const box = new Box2().setFromPoints(
      [new Vector3(-1, 0, -1), new Vector3(3, 0, 1)].map((at) => camera.project(at)),
    );
    expect(nodesInBox(staged, camera, box, new Set(['locked']))).toEqual(['a', 'lamp']);
  });
});

it('lands a file on what is under the pointer, else on the ground', () => {
  const viewport = viewportOn([cube('a')]);
  for (const point of [new Vector3(0.1, 0.5, 0.2), new Vector3(2, 0, 1)])
    expect(viewport.landingAt(viewport.camera.project(point)).distanceTo(point)).toBeCloseTo(0);
  viewport.camera.lookFrom('front');
  expect(viewport.landingAt(new Vector2(700, 100)).z).toBeCloseTo(0);
});

it('frames the selection, or with none the whole scene', () => {
  const viewport = viewportOn([cube('a'), cube('b', [40, 0, 0])]);
  viewport.frameSelection();
  expect(viewport.camera.target.x).toBe(20);
  viewport.scene.look({ selected: ['b'] });
  viewport.frameSelection();
  expect(viewport.camera.target.x).toBe(40);
});

it('shows a drag without editing the scene', () => {
  const viewport = viewportOn([LAMP]);
  const { files } = viewport.scene.project;
  viewport.preview = new Map([['lamp/post', { position: [0, 3, 0] }]]);
  expect(placeOf(viewport, 'lamp/bulb')).toEqual([2, 3, 0]);
  viewport.preview = undefined;
  expect(placeOf(viewport, 'lamp/bulb')).toEqual([2, 0, 0]);
  expect(viewport.scene.project.files).toBe(files);
});

it('keeps the last picture, and no gizmo, while the scene contains itself', () => {
  const viewport = viewportOn([LAMP]);
  viewport.scene.look({ selected: ['lamp'] });
  const { staged } = viewport;
  set(viewport, 0, 'scene', 'scenes/yard');
  expect(viewport.fault).toContain('contains itself');
  expect(viewport.staged).toBe(staged);
  expect(viewport.gizmo.grips).toEqual([]);
  expect(viewport.pins.map(({ joint, tone }) => [joint.node.id, tone])).toEqual([['lamp', 'error']]);
  viewport.scene.project.undo();
  expect(viewport.fault).toBeUndefined();
});

it('draws a generator again as its seed or a parameter changes, and lets nothing that it made be moved', () => {
  const { games, files } = sampleProject();
  const transform = { rotation: [0, 0, 0], scale: [1, 1, 1], visible: true };
  const generate = ({ type, name }, seed: string) =>
    type === 'marker'
      ? [{ id: 'made', type: 'group', position: [Number(seed), name.length, 0], ...transform }]
      : undefined;
  const project = new Project(new Map([['demo', { ...games.get('demo'), generate }]]), files);
  const viewport = viewportOn([{ id: 'maker', type: 'marker', name: 'ab' }], project);
  expect(placeOf(viewport, 'maker/made')).toEqual([1, 2, 0]);
  viewport.scene.look({ seed: '7', selected: ['maker/made'] });
  expect(placeOf(viewport, 'maker/made')).toEqual([7, 2, 0]);
  set(viewport, 0, 'name', 'abcd');
  expect(placeOf(viewport, 'maker/made')).toEqual([7, 4, 0]);
  expect(viewport.gizmo.subjects).toEqual([]);
});
