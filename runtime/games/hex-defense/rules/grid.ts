import { length } from '../../../sim/portable-math.ts';
import type { Hex } from '../generated/types.ts';

/**
 * A hex as one number: its index in a square of axial coordinates that is wider than any map.
 * Neighbours are then fixed offsets, and sea all around saves every bounds check.
 */
export type Cell = number;

const SIDE_BITS = 7;
const SIDE = 1 << SIDE_BITS;
const CENTRE = SIDE / 2;
export const CELL_COUNT = SIDE * SIDE;

/** East first, then clockwise as seen from above. */
export const NEIGHBOURS: readonly number[] = [1, SIDE, SIDE - 1, -1, -SIDE, 1 - SIDE];

const ROW_SPACING = Math.sqrt(3) / 2;

export function cellOf({ q, r }: Hex): Cell {
  return (r + CENTRE) * SIDE + q + CENTRE;
}

export function qOf(cell: Cell): number {
  return (cell & (SIDE - 1)) - CENTRE;
}

export function rOf(cell: Cell): number {
  return (cell >> SIDE_BITS) - CENTRE;
}

export function hexOf(cell: Cell): Hex {
  return { q: qOf(cell), r: rOf(cell) };
}

export const ORIGIN = cellOf({ q: 0, r: 0 });

/** On the ground, neighbouring centres are 1 apart; x runs east and y runs south. */
export function xOf(cell: Cell): number {
  return qOf(cell) + rOf(cell) / 2;
}

export function yOf(cell: Cell): number {
  return rOf(cell) * ROW_SPACING;
}

/** The hex that holds a point on the ground. */
export function cellAt(x: number, y: number): Cell {
  const r = y / ROW_SPACING;
  const q = x - r / 2;
  const s = -q - r;
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(s)];
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS - s)];
  if (offQ > offR && offQ > offS) return cellOf({ q: -nearR - nearS, r: nearR });
  return cellOf({ q: nearQ, r: offR > offS ? -nearQ - nearS : nearR });
}

/** The steps that it takes to move by this much. */
export function stepsAcross(q: number, r: number): number {
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
}

export function stepsBetween(a: Cell, b: Cell): number {
  return stepsAcross(qOf(a) - qOf(b), rOf(a) - rOf(b));
}

/** As the crow flies. */
export function distanceBetween(a: Cell, b: Cell): number {
  return length(xOf(a) - xOf(b), yOf(a) - yOf(b));
}

/** Lets a hex that is exactly at the edge of a range count, whatever its last bits are. */
const RANGE_TOLERANCE = 1e-9;

export function isWithin(dx: number, dy: number, range: number): boolean {
  return dx * dx + dy * dy <= range * range + RANGE_TOLERANCE;
}

export function cellsWithin(centre: Cell, steps: number): Cell[] {
  const cells: Cell[] = [];
  for (let r = -steps; r <= steps; r++) {
    for (let q = Math.max(-steps, -r - steps); q <= Math.min(steps, steps - r); q++)
      cells.push(centre + r * SIDE + q);
  }
  return cells;
}

/** Moves a line off the edges between hexes, always to the same side. */
const NUDGE = 1e-6;

/** The hexes that a straight line crosses, ends included. It is the same from either end. */
export function cellsOnLine(a: Cell, b: Cell): Cell[] {
  const steps = stepsBetween(a, b);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / Math.max(1, steps);
    return cellAt(xOf(a) + (xOf(b) - xOf(a)) * share + NUDGE, yOf(a) + (yOf(b) - yOf(a)) * share + 2 * NUDGE);
  });
}
