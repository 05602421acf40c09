import fc from 'fast-check';
import { Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { game } from '../../../runtime/games/lawn-defense/game.ts';
import {
  GRASS,
  ROOF,
  rowIn,
  smallDocuments,
  WATER,
} from '../../../runtime/games/lawn-defense/small-lawn.fixture.ts';
import { Layer } from '../../../runtime/scene/layer.ts';
import { openSmallScene } from '../small-scene.fixture.ts';
import { sceneTools } from './scene-tools.ts';

const grave = (id, column, lane) => ({ id, type: 'grave', lane, column });
const plant = (id, column, lane) => ({ id, type: 'plant', plant: id, lane, column });

function pointAt([column, lane], shift = false) {
  return {
    ray: new Ray(new Vector3(column + 0.5, 20, lane + 0.5), new Vector3(0, -1, 0)),
    hit: undefined,
    shift,
  };
}

/** Two lanes of grass, one of water and one of roof. */
function smallLawn(nodes = [], fields = {}) {
  const documents = smallDocuments();
  const { map, waves, model, plants } = documents;
  Object.assign(map.nodes[0], { lanes: [GRASS, GRASS, WATER, ROOF], ...fields });
  map.nodes.push(...nodes);
  waves.requiredCards = ['pad', 'pot'];
  waves.rows[0].groups = [{ zombie: 'dummy' }];
  documents.stool = { ...model, nodes: [{ id: 'seat', type: 'marker', position: [0, 0.4, 0] }] };
  rowIn(plants, 'pot').scene = 'stool';
  const kit = openSmallScene(game, documents, sceneTools, pointAt);
  const written = () => kit.project.document(kit.scene.file).source.nodes;
  return {
    ...kit,
    lanes: () => written()[0].lanes,
    pieces: () =>
      written().flatMap(({ id, lane, column }) => (lane === undefined ? [] : `${id} ${column},${lane}`)),
    drawn(id) {
      const layer = new Layer();
      kit.tools.draw(layer, kit.scene.catalog);
      const all = Array.from({ length: layer.placements.length }, (_, index) => layer.placements.at(index));
      return all.filter((placement) => placement.id === id).map(({ position }) => position);
    },
  };
}

describe('the Ground brush', () => {
  it('paints every cell that a drag crosses as one step, and with Shift paints grass', () => {
    const { stroke, lanes, project, figures } = smallLawn();
    stroke('ground', [
      [-3, 0],
      [3, 0],
      [3, 1],
    ]);
    expect(lanes().slice(0, 2)).toEqual(['~~~~.....', '...~.....']);
    expect([figures()['Water lanes'], project.history.labels]).toEqual(['3', ['Paint water']]);
    stroke(
      'ground',
      [
        [3, 1],
        [3, 0],
        [0, 0],
      ],
      true,
    );
    expect([project.history.labels, project.dirtyFiles]).toEqual([['Paint water', 'Paint grass'], []]);
  });

  it('drowns no grave or plant, and strands no pad', () => {
    const { stroke, lanes } = smallLawn([grave('a', 1, 0), plant('pea', 2, 0), plant('pad', 4, 2)]);
    stroke('ground', [
      [0, 0],
      [3, 0],
    ]);
    stroke(
      'ground',
      [
        [0, 2],
        [8, 2],
      ],
      true,
    );
    expect([lanes()[0], lanes()[2]]).toEqual(['~..~.....', '....~....']);
  });
});

describe('the Graves brush', () => {
  it('digs on free land as one step, and erases graves alone', () => {
    const { stroke, pieces, project } = smallLawn([plant('pea', 5, 1)]);
    stroke('graves', [
      [5, 0],
      [5, 3],
      [5, 0],
    ]);
    expect([pieces(), project.history.labels]).toEqual([
      ['pea 5,1', 'grave-1 5,0', 'grave-2 5,3'],
      ['Paint graves'],
    ]);
    stroke(
      'graves',
      [
        [5, 0],
        [5, 3],
      ],
      true,
    );
    expect(project.dirtyFiles).toEqual([]);
  });

  it('says why it cannot erase a generated grave, which gives way to a painted one', () => {
    const yard = { id: 'yard', type: 'graveyard-generator', count: 2, lanes: 1, fromColumn: 7 };
    const { stroke, pieces, figures, problems } = smallLawn([yard]);
    expect(() => stroke('graves', [[8, 0]], true)).toThrow('Bake');
    stroke('graves', [[8, 0]]);
    expect([pieces(), figures().Graves, problems()]).toEqual([['grave-1 8,0'], '2', []]);
  });
});

it('plants on a pad or a pot where one is needed, and erases one layer a stroke', () => {
  const { stroke, pieces } = smallLawn([plant('pot', 0, 3)]);
  stroke('plants', [
    [0, 1],
    [0, 3],
  ]);
  expect(pieces()).toEqual(['pot 0,3', 'pea-1 0,1', 'pad-1 0,2', 'pea-2 0,2', 'pea-3 0,3']);
  stroke(
    'plants',
    [
      [0, 1],
      [0, 3],
      [0, 1],
    ],
    true,
  );
  expect(pieces()).toEqual(['pot 0,3', 'pad-1 0,2']);
});

it('drags a piece to the last cell that takes it, and a carrier with its rider', () => {
  const { drag, pieces, project } = smallLawn([grave('a', 5, 0), plant('pea', 0, 3), plant('pot', 0, 3)]);
  drag('a', [
    [6, 1],
    [6, 2],
    [20, 2],
  ]);
  drag('pot', [
    [4, 3],
    [4, 0],
  ]);
  expect(pieces()).toEqual(['a 6,1', 'pea 4,3', 'pot 4,3']);
  drag('pea', [[1, 0]]);
  expect([pieces().slice(1), project.history.labels]).toEqual([
    ['pea 1,0', 'pot 4,3'],
    ['Move a', 'Move pot', 'Move pea'],
  ]);
});

it('never paints a problem, and undoes everything to the same bytes', () => {
  const cell = fc.tuple(fc.integer({ min: -1, max: 4 }), fc.integer({ min: -1, max: 4 }));
  const strokes = fc.tuple(
    fc.constantFrom('ground', 'graves', 'plants'),
    fc.array(cell, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(strokes, { minLength: 10, maxLength: 15 }), (all) => {
      const { stroke, problems, project } = smallLawn();
      for (const each of all) {
        stroke(...each);
        expect(problems()).toEqual([]);
      }
      for (const _ of project.history.labels) project.undo();
      expect(project.dirtyFiles).toEqual([]);
    }),
    { seed: 2, numRuns: 15 },
  );
});

describe('the picture', () => {
  it('has a tile for each cell and a mower for each lane, and a rider on its seat', () => {
    const { drawn } = smallLawn([plant('pea', 7, 3), plant('pot', 7, 3)]);
    expect(drawn('lawn')).toHaveLength(4 * 9 + 4);
    expect([...drawn('pot'), ...drawn('pea')]).toMatchObject([
      { x: 7.5, y: 0, z: 3.5 },
      { x: 7.5, y: expect.closeTo(0.4), z: 3.5 },
    ]);
  });

  it('keeps a piece that is at fault, marked, until it is dragged to safety', () => {
    const { drawn, problems, drag } = smallLawn([grave('a', 4, 2)]);
    expect([drawn('a').length, problems()]).toEqual([2, ['/nodes/1 a is in the water. Move it to land.']]);
    drag('a', [[4, 1]]);
    expect([drawn('a').length, problems()]).toEqual([1, []]);
  });

  it('gives up, and offers no brush, while a node names what is not there', () => {
    const { drawn, tools } = smallLawn([plant('turnip', 0, 0)]);
    expect(() => drawn('lawn')).toThrow('turnip');
    expect(tools.brushes()).toEqual([]);
  });

  it('tints the columns of the fog and of the slope', () => {
    const spans = [];
    const wash = ([area]) => spans.push([Math.min, Math.max].map((end) => end(...area.map(({ x }) => x))));
    for (const overlay of smallLawn([], { fogColumns: 3, slopeColumns: 5 }).tools.overlays())
      overlay.draw({ wash, line() {}, label() {} });
    expect(spans).toEqual([
      [6, 9],
      [0, 5],
    ]);
  });
});
