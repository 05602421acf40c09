import { describe, expect, it } from 'vitest';
import { bakeScene } from '../../content/resolve-scene.ts';
import { Run } from '../../sim/run.ts';
import { game } from './game.ts';
import { layoutOf } from './rules/layout.ts';
import { building, bystander, car, checkSmall, generator, smallCatalog } from './small-game.fixture.ts';

const setup = (seed) => ({ level: 'town', seed, options: {} });
const layout = (nodes, seed = '') => layoutOf(game.load(smallCatalog(nodes)), setup(seed));
const found = (nodes, change) =>
  checkSmall(nodes, change)
    .problems.filter(({ file }) => file.endsWith('map.json'))
    .map(({ severity, pointer, message }) => `${severity} ${pointer} ${message}`);

describe('a layout', () => {
  it('moves, turns and scales a building with its parents', () => {
    const district = {
      id: 'district',
      type: 'group',
      position: [10, 1, 0],
      rotation: [0, 90, 0],
      scale: [2, 1.5, 1],
    };
    const [placed] = layout([district, building('a', 3, 4, { parent: 'district', awning: true })]).buildings;
    const near = (values) =>
      Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value)]));
    expect(placed).toMatchObject(
      near({ x: 14, y: 1, z: -6, yaw: Math.PI / 2, width: 7.2, depth: 3.6, height: 6 }),
    );
    expect(placed.collider).toMatchObject(near({ x: 14.2, z: -6, halfWidth: 3.9, halfDepth: 2.2 }));
  });

  it('leaves out what is hidden', () => {
    const nodes = [
      { id: 'later', type: 'group', visible: false },
      building('a', 0, 0, { parent: 'later' }),
      bystander,
    ];
    expect(layout(nodes).buildings.map(({ id }) => id)).toEqual(['zz']);
  });

  it('is the same for a seed and differs between seeds, unless the generator fixes its own', () => {
    const plan = (seed, more) => layout([generator(more)], seed).buildings.map(({ node }) => node);
    expect(plan('1')).toEqual(plan('1'));
    expect(plan('1')).not.toEqual(plan('2'));
    expect(plan('1', { seed: '2' })).toEqual(plan('2'));
  });

  it('ignores the seed once it is baked, or its generator has a seed of its own', () => {
    const ignores = (nodes) => game.ignoresSeed(game.load(smallCatalog(nodes)), 'town');
    expect([[generator()], [generator({ seed: '2' })], [bystander]].map(ignores)).toEqual([
      false,
      true,
      true,
    ]);
  });

  it('keeps its streets when only its looks change', () => {
    const streets = (more) =>
      layout([generator(more)]).buildings.map(({ collider, floors }) => [collider, floors]);
    expect(streets({ colors: ['#abcdef'], signs: ['BAR'], roofs: 9, signShare: 1 })).toEqual(streets({}));
  });

  it('rises away from the camera with a full skyline, and is taller with more tallness', () => {
    const floors = (more) =>
      layout([generator(more)])
        .buildings.toSorted((a, b) => b.x + b.z - (a.x + a.z))
        .map((placed) => placed.floors);
    const total = (more) => floors(more).reduce((sum, count) => sum + count);
    const rising = floors({ skyline: 1 });
    expect([rising[0], rising.at(-1)]).toEqual([Math.min(...rising), Math.max(...rising)]);
    expect(total({ skyline: 0 })).toBe(total({ skyline: 1 }));
    expect(total({ tallness: 1 })).toBeGreaterThan(total({ tallness: 0 }));
  });

  it('hangs each lot and its trees from their building, so that they move with it', () => {
    const { buildings, decor } = layout([generator({ decor: { lot: 'model', trees: ['model'] } })]);
    for (const { id, x, z } of buildings) {
      const offsets = decor
        .filter(({ node }) => node.parent === id)
        .map((piece) => [piece.x - x, piece.z - z].map((way) => Math.round(Math.abs(way) * 10) / 10));
      expect(offsets).toEqual([
        [0, 0],
        [2.6, 2.6],
        [2.6, 2.6],
      ]);
    }
  });

  it('plays the same once it is baked', () => {
    const catalog = smallCatalog([generator()]);
    const { nodes } = JSON.parse(
      JSON.stringify(bakeScene(catalog.find('map'), { seed: '7', generate: game.generate })),
    );
    const [generated, baked] = [catalog, smallCatalog([], ({ map }) => (map.nodes = nodes))].map(
      (content) => {
        const run = new Run(game, content, { seed: '7' });
        run.step(game.tickLimit, run.createBot('expert'));
        return run.hash();
      },
    );
    expect(baked).toBe(generated);
  });

  it('has a picture and figures', () => {
    const content = game.load(
      smallCatalog([building('a', 0, 9, { floors: 5, color: '#123456' }), bystander, car('c', 3, 4)]),
    );
    const { metrics, svg } = game.describeMap(content, setup(''));
    expect(metrics).toEqual({
      buildings: 2,
      floors: 7,
      health: 9,
      basePoints: 680 + 380,
      cars: 1,
      distanceToCar: 5,
    });
    expect(svg).toMatch(/translate\(0 9\).*fill="#123456".*>5<\/text>/);
    expect(game.columns.map(({ value }) => value(content, 'lizard'))).toEqual([2, 4, 2.5]);
  });
});

describe('validation', () => {
  /** A building in a yard whose one gate is this wide. */
  const yard = (gate) => {
    const wall = (id, x, z, width, depth) => building(id, x, z, { width: width - 0.4, depth: depth - 0.4 });
    const half = 9 - gate / 2;
    return [
      building('inner', 0, 18),
      wall('back', 0, 26.1, 18, 2),
      wall('left', -8, 17.55, 2, 15),
      wall('right', 8, 17.55, 2, 15),
      wall('gate-left', half / 2 - 9, 9, half, 2),
      wall('gate-right', 9 - half / 2, 9, half, 2),
    ];
  };

  it.each([
    [[building('a', 28.5, 0)], 'error /nodes/0 a is not wholly on the platform.'],
    [[building('a', 0, -3.5)], 'error /nodes/2 The spawn start is blocked: lizard would start inside a.'],
    [[], 'error /nodes A layout needs at least one building.'],
    [[bystander, { id: 'twin', type: 'spawn' }], 'error /nodes/3 A layout needs exactly one spawn'],
    [[bystander, car('c', 31, 0)], 'warning /nodes/1 c is off the platform.'],
    [[bystander, car('c', -25, -25)], 'warning /nodes/1 c is inside zz.'],
    [[{ ...bystander, rotation: [10, 0, 0] }], 'warning /nodes/0 zz is tilted'],
    [yard(0.1), 'error /nodes/0 inner cannot be reached by'],
    [[generator({ floorsMin: 6 })], 'error /nodes/0/floorsMin city: floorsMin is more than floorsMax.'],
    [[generator({ cars: 40 })], 'error /nodes/0/cars city has room for at most 39 cars.'],
    [
      [generator({ startCarDistance: 4 })],
      'warning /nodes/0/startCarDistance city parks its first car out of reach',
    ],
    [
      [generator({ spacing: 8.5, startZ: 0 })],
      'warning /nodes/0/spacing The avenues of city may be only 3.6 wide, and lizard needs 4',
    ],
  ])('finds fault %#', (nodes, problem) => {
    expect(found(nodes)).toEqual([expect.stringContaining(problem)]);
  });

  it('tells both of two buildings that overlap', () => {
    expect(found([building('a', 10, 0), building('b', 14.5, 0, { rotation: [0, 45, 0] })])).toEqual([
      'error /nodes/0 a overlaps b. Move them apart.',
      'error /nodes/1 b overlaps a. Move them apart.',
    ]);
  });

  it('only warns of a layout that no level uses, and leaves a part with no start alone', () => {
    const faultsOf = (nodes) =>
      checkSmall([bystander], (documents) => (documents.draft = { ...documents.map, nodes })).problems.map(
        ({ file, severity }) => `${file} ${severity}`,
      );
    const part = [{ id: 'table', type: 'platform', size: 20 }, building('a', 28, 0)];
    expect(faultsOf([...part, { id: 'start', type: 'spawn' }])).toContain('monster-block/draft.json warning');
    expect(faultsOf(part).join()).not.toContain('draft');
  });

  it('passes buildings that are close but apart, and a generator as it comes', () => {
    expect(found([building('a', 10, 0), building('b', 14.05, 0)])).toEqual([]);
    expect(found([generator()])).toEqual([]);
  });

  it('wants a spawn that is on the platform', () => {
    expect(found([bystander], ({ map }) => map.nodes.pop())).toEqual([
      expect.stringContaining('and this has 0'),
    ]);
    expect(found([bystander], ({ map }) => (map.nodes[2].position = [0, 0, 29.5]))).toEqual([
      expect.stringContaining('over the platform’s edge'),
    ]);
  });

  it('names only the characters that a gate is too narrow for', () => {
    expect(found(yard(2.1))).toEqual([]);
    expect(found(yard(2.1), ({ characters }) => (characters.rows[0].height = 7))).toEqual([
      expect.stringMatching(/inner cannot be reached by "?lizard"?\./),
    ]);
  });

  it('reports a generator once, for the largest buildings that any seed could give', () => {
    const problems = found([generator({ widthMax: 10.1, startZ: 23, platformSize: 60 })]);
    expect(problems.filter((problem) => problem.includes('overlaps'))).toEqual([
      expect.stringContaining('error /nodes/0 city/building-01 overlaps city/building-02'),
    ]);
  });

  it('looks again when a character or a collider has changed', () => {
    const sound = smallCatalog(yard(2.1));
    const characters = structuredClone(sound.find('characters'));
    characters.rows[0].height = 7;
    const rules = structuredClone(sound.find('rules'));
    rules.building.gap = 0.2;
    const messages = (catalog) => {
      const seen = [];
      for (const check of game.checks)
        check(catalog, (name, { message }) => name === 'map' && seen.push(message));
      return seen;
    };
    const edits = [sound, sound.with({ characters }), sound, sound.with({ rules })];
    expect(edits.map((catalog) => messages(catalog).length > 0)).toEqual([false, true, false, true]);
  });
});
