import { Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { game } from '../../../runtime/games/monster-block/game.ts';
import {
  building,
  bystander,
  car,
  generator,
  smallDocuments,
} from '../../../runtime/games/monster-block/small-game.fixture.ts';
import { Project } from '../../project/project.ts';
import { Signal } from '../../project/signal.ts';
import { OpenScene } from '../../scene/open-scene.ts';
import { INK } from './outlines.ts';
import { sceneTools } from './scene-tools.ts';
import { surveyOf } from './survey.ts';

const FILE = 'monster-block/map.json';

function above(x, z, shift = false) {
  return { ray: new Ray(new Vector3(x, 50, z), new Vector3(0, -1, 0)), hit: undefined, shift };
}

function sketched(draw) {
  const strokes = [];
  draw({
    line: (points, color) => strokes.push({ points, color }),
    wash: (areas, color) => strokes.push(...areas.map((points) => ({ points, color }))),
    circle: (centre, radius, color) => strokes.push({ centre, radius, color }),
  });
  return strokes;
}

/** A second scene holds the generator that the brushes take their palette from. */
function open(nodes) {
  const documents = smallDocuments(nodes);
  documents.source = { ...documents.map, nodes: [generator({ decor: { lot: 'model' } })] };
  const files = Object.entries(documents).map(([name, value]) => [
    `monster-block/${name}.json`,
    JSON.stringify(value, null, 2),
  ]);
  const project = new Project(new Map([[game.id, game]]), new Map(files));
  const scene = new OpenScene(project, FILE, new Signal());
  const tools = sceneTools(scene);
  const brush = (id) => tools.brushes().find((each) => each.id === id);
  return {
    project,
    scene,
    tools,
    pieces: () => surveyOf(scene).pieces,
    press: (id, ...at) => brush(id).press(above(...at), Symbol('press')),
    inks: (id, ...at) => [
      ...new Set(sketched((sketch) => brush(id).hover(above(...at), sketch)).map(({ color }) => color)),
    ],
    overlay: (id) =>
      sketched((sketch) =>
        tools
          .overlays()
          .find((each) => each.id === id)
          .draw(sketch),
      ),
  };
}

describe('a brush', () => {
  it('places a building on the grid with its lot, turns it with the drag, and is one step', () => {
    const { project, scene, pieces, press } = open([bystander]);
    const before = project.files.get(FILE);
    const drag = press('building', 10.2, 9.7);
    drag(above(10.5, 10));
    expect(pieces().buildings[0]).toMatchObject({ id: 'building-01', x: 10, z: 9.5, yaw: 0, floors: 3 });
    drag(above(20, 10));
    expect(pieces().buildings[0].node.rotation).toEqual([0, 90, 0]);
    expect(pieces().decor).toMatchObject([
      { x: 10, z: 9.5, node: { parent: 'building-01', scene: 'model' } },
    ]);
    expect([project.history.labels, scene.viewing.selected]).toEqual([
      ['Place building-01'],
      ['building-01'],
    ]);
    project.undo();
    expect(project.files.get(FILE)).toBe(before);
  });

  it('takes finer steps with Shift, and each colour in turn', () => {
    const { pieces, press } = open([bystander]);
    press('building', 10.22, 9.7, true);
    press('building', -10, 10);
    expect(pieces().buildings.slice(0, 2)).toMatchObject([
      { x: 10.2, z: 9.7, node: { color: '#222222' } },
      { node: { color: '#111111' } },
    ]);
  });

  it('puts a node into the group of its kind, right under the pointer however that group stands', () => {
    const district = {
      id: 'district',
      type: 'group',
      position: [5, 0, 5],
      rotation: [0, 90, 0],
      scale: [2, 1, 2],
    };
    const { pieces, press } = open([bystander, district, { ...car('town.car-7', 0, 0), parent: 'district' }]);
    press('car', -8, 3);
    expect(pieces().cars[1]).toMatchObject({
      id: 'town.car-8',
      x: expect.closeTo(-8),
      z: expect.closeTo(3),
      yaw: expect.closeTo(0),
      node: { parent: 'district' },
    });
  });

  it.each([
    ['building', 12, 10, 'building-01 overlaps a.'],
    ['building', 29, 0, 'not wholly on the platform'],
    ['building', 0, 2, 'The spawn start is blocked'],
    ['car', 10, 10, 'is inside a'],
    ['start', 10, 8, 'would start inside a'],
  ])('shows that a %s at %i, %i does not fit, and writes nothing', (brush, x, z, reason) => {
    const { project, press, inks } = open([building('a', 10, 10)]);
    expect([inks(brush, x, z), inks(brush, -15, -15)]).toEqual([[INK.fault], [INK.fine]]);
    expect(() => press(brush, x, z)).toThrow(reason);
    expect(project.history.labels).toEqual([]);
  });

  it('joins a building to the one that it is put beside, fronts in line, unless Shift is held', () => {
    const { pieces, press } = open([building('a', 10, 10, { depth: 6, rotation: [0, 90, 0] })]);
    press('building', 10.5, 12.5)(above(10.6, 12.6));
    press('building', 10.5, 5.8, true);
    const [, joined, free] = pieces().buildings;
    expect(joined.node.rotation).toEqual([0, 90, 0]);
    expect(joined.x + joined.depth / 2).toBeCloseTo(13, 1);
    expect(joined.z - joined.collider.halfWidth).toBeCloseTo(12.05);
    expect(free).toMatchObject({ x: 10.5, z: 5.8 });
  });

  it('puts the first of a kind into the group that is named for it', () => {
    const { pieces, press } = open([bystander, { id: 'cars', type: 'group' }]);
    press('car', -8, 3);
    expect(pieces().cars[0].node.parent).toBe('cars');
  });

  it('shows no second piece under the pointer that is turning the first', () => {
    const { press, inks } = open([bystander]);
    press('building', 10, 10)(above(12, 10));
    expect([inks('building', 12, 10), inks('building', -10, 10)]).toEqual([[], [INK.fine]]);
  });

  it('keeps the last turn that fitted', () => {
    const { pieces, press } = open([building('a', 10, 10)]);
    press('building', 14.5, 10, true)(above(20, 15.5));
    expect(pieces().buildings[1].yaw).toBe(0);
  });

  it('is not stopped by faults that were there before', () => {
    const { pieces, press } = open([building('a', 10, 10), building('b', 11, 10)]);
    press('building', -10, 10);
    expect(pieces().buildings).toHaveLength(3);
  });

  it('moves the start, or adds one where there is none', () => {
    const { project, pieces, press } = open([bystander]);
    press('start', 5, 6);
    expect(pieces().spawns).toMatchObject([{ id: 'start', x: 5, z: 6 }]);
    project.edit('Delete', [{ file: FILE, op: 'remove', path: ['nodes', 2] }]);
    press('start', 7, 8);
    expect(pieces().spawns).toMatchObject([{ id: 'start', x: 7, z: 8 }]);
  });

  it('says to bake a generated city first', () => {
    const { tools, press, inks } = open([generator()]);
    expect(tools.brushes()[0].hint).toContain('Bake it first');
    expect(inks('car', 0, 0)).toEqual([]);
    expect(() => press('car', 0, 0)).toThrow('Bake it first');
  });
});

describe('the overlays', () => {
  it('outline both of two buildings that overlap, and nothing in a sound layout', () => {
    const corners = open([building('a', 10, 10), building('b', 11, 10), bystander])
      .overlay('faults')
      .flatMap(({ points }) => points.map(({ x }) => x));
    expect([Math.min(...corners), Math.max(...corners)]).toEqual([8, 13]);
    expect(open([bystander]).overlay('faults')).toEqual([]);
  });

  it('let a narrow character through a gap that stops a wide one', () => {
    const wall = (id, x) => building(id, x, 10, { width: 28.9, depth: 2 });
    const { overlay } = open([wall('left', -15.3), wall('right', 15.3)]);
    const passes = (id) => overlay(`walk-${id}`).some(({ points }) => points[0].z > 15);
    expect(['ball', 'lizard'].map(passes)).toEqual([true, false]);
  });
});

it('counts what the city offers, also while it breaks a rule', () => {
  const { tools } = open([building('a', 10, 10, { floors: 5 }), building('b', 11, 10), car('c', 3, 4)]);
  expect(Object.fromEntries(tools.figures())).toEqual({
    Buildings: '2',
    Floors: '7',
    Cars: '1',
    'Points at ×1': '1,060',
  });
});

it('has no brushes or figures for a scene that is no city', () => {
  const tools = sceneTools(
    new OpenScene(open([bystander]).project, 'monster-block/model.json', new Signal()),
  );
  expect([tools.brushes(), tools.figures()]).toEqual([[], []]);
});
