import fc from 'fast-check';
import { Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { cell, hex } from '../../../runtime/games/hex-defense/small-game.fixture.ts';
import { Layer } from '../../../runtime/scene/layer.ts';
import { pointedCell } from './pointed-cell.ts';
import { smallMap } from './small-map.fixture.ts';

function generated({ map }) {
  const veins = [{ name: 'name', color: '#ff00ff', distance: 0.3, oreMin: 5, oreMax: 9 }];
  map.nodes = [{ id: 'isle', type: 'island-generator', radius: 8, veins }];
}

function drawn({ tools, scene }) {
  const layer = new Layer();
  tools.draw(layer, scene.catalog);
  return Array.from({ length: layer.placements.length }, (_, index) => layer.placements.at(index));
}

describe('painting', () => {
  it('makes a stroke one step, which lengthens the route', () => {
    const { project, stroke, figures, map } = smallMap();
    expect(figures().Route).toBe('16 steps');
    stroke('walls', [
      [0, -2],
      [0, 0],
      [0, 2],
    ]);
    expect(map().layout.walls).toHaveLength(5);
    expect(figures().Route).toBe('19 steps');
    expect(project.history.labels).toEqual(['Paint walls']);
  });

  it('erases with Shift', () => {
    const { project, stroke } = smallMap();
    stroke('walls', [
      [0, -2],
      [0, 2],
    ]);
    stroke(
      'walls',
      [
        [0, 3],
        [0, -3],
      ],
      true,
    );
    expect(project.history.labels).toEqual(['Paint walls', 'Erase walls']);
    expect(project.dirtyFiles).toEqual([]);
  });

  it('neither drowns nor buries stops and ore, but may wall ore', () => {
    const { stroke, problems, map } = smallMap();
    for (const on of [
      [4, 0],
      [-5, 4],
    ]) {
      stroke('terrain', [on], true);
      stroke('rocks', [on]);
      stroke('walls', [on]);
    }
    expect(problems()).toEqual([]);
    expect(map().layout.walls).toEqual([cell(-5, 4)]);
  });

  it('mends a new terrain that has no rows yet', () => {
    const { stroke, node } = smallMap(({ map }) =>
      Object.assign(map.nodes[0], { radius: 1, heights: [], cover: [] }),
    );
    stroke('terrain', [
      [-1, 0],
      [1, 0],
    ]);
    expect(node('ground')).toMatchObject({ heights: ['...', '111', '...'], cover: ['...', '...', '...'] });
  });

  it('writes a row a line once the terrain has grown, and then changes only the rows that it touches', () => {
    const { project, scene, stroke } = smallMap(({ map }) =>
      Object.assign(map.nodes[0], { radius: 1, heights: [], cover: [] }),
    );
    const lines = () => project.files.get(scene.file).split('\n');
    stroke('terrain', [
      [-6, 0],
      [6, 0],
    ]);
    const before = lines();
    stroke('walls', [[1, 0]]);
    expect(lines().filter((line, index) => line !== before[index])).toEqual(['      ".......W.....",']);
  });

  it('draws a place to paint while there is no land', () => {
    const kit = smallMap(({ map }) => (map.nodes = [{ ...map.nodes[0], heights: [], cover: [] }]));
    expect(Math.max(...drawn(kit).map(({ position }) => position.x))).toBe(15);
  });

  it('says to bake a generated map, and changes nothing', () => {
    const { project, tools, stroke, drag } = smallMap(generated);
    for (const { id, hint } of tools.brushes()) {
      expect(hint).toContain('Bake it first');
      expect(() => stroke(id, [[0, 0]])).toThrow('Bake it first');
    }
    expect(() => drag('isle/entry', [[0, 0]])).toThrow('Bake it first');
    expect(project.dirtyFiles).toEqual([]);
  });

  it('points at the side of a cliff, and not at the hex behind it', () => {
    const { map } = smallMap(({ map }) => (map.nodes[0].heights[8] = '11111111911111111'));
    expect(pointedCell(map().ground, new Ray(new Vector3(6, 9, 0), new Vector3(-1, -1, 0).normalize()))).toBe(
      cell(0, 0),
    );
    expect(pointedCell(map().ground, new Ray(new Vector3(128, 9, 0), new Vector3(0, -1, 0)))).toBeUndefined();
    expect(pointedCell(map().ground, new Ray(new Vector3(0, 9, 0), new Vector3(1, 0, 0)))).toBeUndefined();
  });
});

describe('ore', () => {
  it('widens the vein that a stroke starts on, and passes over other veins', () => {
    const { stroke, node } = smallMap();
    stroke('ore', [
      [-5, 4],
      [-5, -2],
    ]);
    expect(node('south').hexes).toEqual([4, 3, 2, 1, 0, -1].map((r) => hex(-5, r)));
  });

  it('starts one vein while none is selected, and selects it', () => {
    const { project, scene, stroke, node, problems } = smallMap();
    stroke('ore', [
      [2, 3],
      [3, 3],
      [4, 3],
    ]);
    expect(node(scene.viewing.selected[0])).toMatchObject({
      ore: 100,
      hexes: [hex(2, 3), hex(3, 3), hex(4, 3)],
    });
    expect(project.history.labels).toEqual(['Paint ore']);
    expect(problems()).toEqual([]);
  });

  it('removes a vein with its last hex', () => {
    const { stroke, node, problems } = smallMap();
    stroke(
      'ore',
      [
        [-5, -2],
        [-5, 4],
      ],
      true,
    );
    expect([node('north').hexes, node('south')]).toEqual([[hex(-4, -2)], undefined]);
    expect(problems()).toEqual([]);
  });

  it('moves a vein by the hex that was grasped, as far as it fits', () => {
    const { drag, node } = smallMap();
    drag('north', [
      [-4, -2],
      [0, -3],
      [-8, -3],
    ]);
    expect(node('north').hexes).toEqual([hex(-1, -3), hex(0, -3)]);
  });
});

describe('stops', () => {
  it('drags one to the last free hex on its way, in one step', () => {
    const { project, drag, node } = smallMap();
    drag('stop', [
      [4, 1],
      [5, 2],
      [8, 0],
      [12, 0],
      [-5, 4],
    ]);
    expect(node('stop').hex).toEqual(hex(5, 2));
    expect(project.history.labels).toEqual(['Move stop']);
  });

  it('adds a checkpoint after the selected stop, or else last, and closes the gap that one leaves', () => {
    const { scene, stroke, map } = smallMap();
    const visits = () =>
      map()
        .stops.slice(1, -1)
        .map(({ order, hex: { q } }) => [order, q]);
    stroke('stops', [[6, 2]]);
    scene.look({ selected: ['in'] });
    stroke('stops', [[1, 2]]);
    stroke('stops', [[2, 2]]);
    expect(visits()).toEqual([
      [1, 1],
      [2, 2],
      [3, 4],
      [4, 6],
    ]);
    stroke(
      'stops',
      [
        [2, 2],
        [4, 0],
      ],
      true,
    );
    expect(visits()).toEqual([
      [1, 1],
      [2, 4],
      [3, 6],
    ]);
  });
});

describe('a map that breaks a rule', () => {
  it('has the problem on the stop that cannot be reached, and is still drawn and measured', () => {
    const kit = smallMap();
    kit.stroke('walls', [
      [0, -8],
      [0, 8],
    ]);
    expect(kit.problems()).toEqual([
      expect.stringMatching(/^\/nodes\/2 Enemies have no route to stop from in/),
    ]);
    expect(kit.figures()).toMatchObject({ Route: 'cut', Land: '289' });
    expect(new Set(drawn(kit).map(({ id }) => id))).toEqual(
      new Set(['ground', 'north', 'south', 'in', 'stop', 'out', undefined]),
    );
  });

  it('only warns while no level plays it', () => {
    const { project, scene } = smallMap((documents) => {
      documents.draft = structuredClone(documents.map);
      documents.draft.nodes[2].hex = hex(20, 0);
    });
    expect(project.folder(scene.file).problems).toMatchObject([
      { file: 'hex-defense/draft.json', severity: 'warning' },
    ]);
  });
});

it('draws a generated map anew for another seed', () => {
  const kit = smallMap(generated);
  const entry = () => drawn(kit).find(({ id }) => id === 'isle/entry').position;
  const before = entry();
  kit.scene.look({ seed: 'another' });
  expect(entry()).not.toEqual(before);
});

it('never breaks a map but by cutting its route or taking a portal, and undoes to the same bytes', () => {
  const place = fc.tuple(fc.integer({ min: -10, max: 10 }), fc.integer({ min: -10, max: 10 }));
  const brush = fc.constantFrom('terrain', 'height', 'rocks', 'walls', 'ore', 'stops');
  const strokes = fc.array(fc.tuple(brush, fc.array(place, { minLength: 1, maxLength: 4 }), fc.boolean()), {
    minLength: 4,
  });
  fc.assert(
    fc.property(strokes, (all) => {
      const { project, stroke, problems } = smallMap();
      for (const each of all) stroke(...each);
      expect(problems().filter((text) => !/no route|exactly one \w+ portal/.test(text))).toEqual([]);
      expect(project.history.position).toBeLessThanOrEqual(all.length);
      project.jumpTo(0);
      expect(project.dirtyFiles).toEqual([]);
    }),
    { seed: 4, numRuns: 25 },
  );
});
