import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findBlockingCells } from './blocking.ts';
import {
  CELL_COUNT,
  cellAt,
  cellsOnLine,
  cellsWithin,
  NEIGHBOURS,
  ORIGIN,
  stepsBetween,
  xOf,
  yOf,
} from './grid.ts';
import { findRoute } from './routing.ts';

const FIELD = cellsWithin(ORIGIN, 5);
const anyCell = fc.constantFrom(...FIELD);
const mazes = fc
  .record({
    waypoints: fc.uniqueArray(anyCell, { minLength: 2, maxLength: 4 }),
    walls: fc.uniqueArray(anyCell, { maxLength: 45, size: 'max' }),
  })
  .map(({ waypoints, walls }) => {
    const open = new Uint8Array(CELL_COUNT);
    for (const cell of FIELD) open[cell] = Number(!walls.includes(cell) || waypoints.includes(cell));
    return { open, waypoints };
  });

/** The slow and obvious way, to check against. */
function floodLength(open, waypoints) {
  let total = 0;
  for (let leg = 1; leg < waypoints.length; leg++) {
    const steps = new Map([[waypoints[leg - 1], 0]]);
    for (const [cell, far] of steps) {
      for (const offset of NEIGHBOURS)
        if (open[cell + offset] && !steps.has(cell + offset)) steps.set(cell + offset, far + 1);
    }
    total += steps.get(waypoints[leg]) ?? Infinity;
  }
  return total;
}

describe('routing', () => {
  it('finds a shortest walk over open hexes through every waypoint, or none when there is none', () => {
    fc.assert(
      fc.property(mazes, ({ open, waypoints }) => {
        const route = findRoute(open, waypoints);
        expect(route ? route.cells.length - 1 : Infinity).toBe(floodLength(open, waypoints));
        if (!route) return;
        expect(route.stops.map((index) => route.cells[index])).toEqual(waypoints);
        expect(
          route.cells.every(
            (cell, index) => open[cell] && (index === 0 || stepsBetween(cell, route.cells[index - 1]) === 1),
          ),
        ).toBe(true);
        expect(findRoute(open, waypoints)).toEqual(route);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('marks exactly the hexes where a tower would cut the route', () => {
    let cuts = 0;
    fc.assert(
      fc.property(mazes, ({ open, waypoints }) => {
        fc.pre(floodLength(open, waypoints) < Infinity);
        const expected = FIELD.filter(
          (cell) =>
            open[cell] &&
            !waypoints.includes(cell) &&
            floodLength(open.with(cell, 0), waypoints) === Infinity,
        );
        cuts += expected.length;
        expect(findBlockingCells(open, waypoints)).toEqual(new Set(expected));
      }),
      { seed: 2, numRuns: 100 },
    );
    expect(cuts).toBeGreaterThan(20);
  });
});

describe('the grid', () => {
  it('finds each hex from any point near its centre', () => {
    for (const cell of FIELD) expect(cellAt(xOf(cell) + 0.3, yOf(cell) - 0.3)).toBe(cell);
  });

  it('draws an unbroken line that is the same from either end', () => {
    for (const cell of FIELD) {
      const line = cellsOnLine(ORIGIN, cell);
      expect(cellsOnLine(cell, ORIGIN).toReversed()).toEqual(line);
      expect(line.map((step) => stepsBetween(ORIGIN, step))).toEqual([...line.keys()]);
    }
  });
});
