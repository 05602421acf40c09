import { expect, it } from 'vitest';
import { stepsBetween } from '../../../runtime/games/hex-defense/rules/grid.ts';
import { surveyMap } from '../../../runtime/games/hex-defense/rules/survey.ts';
import { cell } from '../../../runtime/games/hex-defense/small-game.fixture.ts';
import { sweptCells, TerrainStroke } from './painting.ts';

/** Paints all nine hexes of a terrain of radius 1, or the given ones. */
function painted(
  paint,
  heights,
  cover = ['...', '...', '...'],
  cells = sweptCells(cell(0, 0), cell(0, 0), 3),
) {
  const terrain = { id: 'ground', type: 'terrain', radius: 1, heights, cover };
  const stroke = new TerrainStroke(terrain, surveyMap({ nodes: [terrain], clips: [] }).layout, paint);
  stroke.add(cells);
  stroke.add(cells);
  return stroke.fields;
}

it('covers one hex at size 1, and one more ring for each size above', () => {
  expect([1, 2, 3].map((size) => sweptCells(cell(2, 3), cell(2, 3), size).length)).toEqual([1, 7, 19]);
});

it('leaves no gap between two points that are far apart', () => {
  const cells = sweptCells(cell(-9, 2), cell(7, -5), 1);
  expect([cells[0], cells.at(-1)]).toEqual([cell(-9, 2), cell(7, -5)]);
  expect(cells.slice(1).map((each, index) => stepsBetween(each, cells[index]))).toEqual(Array(16).fill(1));
});

it('stops at the edge of the largest terrain', () => {
  expect(sweptCells(cell(40, 0), cell(40, 0), 2)).toHaveLength(5);
});

it('raises and lowers each hex once a stroke, within the digits, and leaves the sea', () => {
  expect(painted({ type: 'raise', by: 1 }, ['019', '...', '555']).heights).toEqual(['129', '...', '666']);
  expect(painted({ type: 'raise', by: -1 }, ['019', '...', '555']).heights).toEqual(['008', '...', '444']);
});

it('levels land to one height', () => {
  expect(painted({ type: 'level', height: 3 }, ['019', '...', '555']).heights).toEqual(['333', '...', '333']);
});

it('smooths a peak into what is around it', () => {
  expect(painted({ type: 'smooth' }, ['111', '181', '111']).heights).toEqual(['123', '222', '321']);
});

it('makes new land as high as the land beside it, and grows to hold it', () => {
  expect(
    painted(
      { type: 'land' },
      ['...', '..4', '...'],
      ['...', '..#', '...'],
      [cell(1, 0), cell(2, 0), cell(-2, 0)],
    ),
  ).toEqual({
    radius: 2,
    heights: ['.....', '.....', '1..44', '.....', '.....'],
    cover: ['.....', '.....', '...#.', '.....', '.....'],
  });
});

it('sinks rocks and walls with their land', () => {
  expect(
    painted({ type: 'sea' }, ['111', '111', '111'], ['#W#', '...', '...'], [cell(-1, -1), cell(0, -1)]),
  ).toMatchObject({
    heights: ['..1', '111', '111'],
    cover: ['..#', '...', '...'],
  });
});

it('puts walls on neither rock nor sea, and erases only its own kind', () => {
  const heights = ['111', '...', '...'];
  const cover = ['#W.', '...', '...'];
  expect(painted({ type: 'cover', mark: 'W' }, heights, cover).cover).toEqual(['#WW', '...', '...']);
  expect(painted({ type: 'clear', mark: 'W' }, heights, cover).cover).toEqual(['#..', '...', '...']);
  expect(painted({ type: 'clear', mark: '#' }, heights, cover).cover).toEqual(['.W.', '...', '...']);
});
