import type { Generate, SceneNode } from '../../../content/resolve-scene.ts';
import { clamp, cos, length, sin, TURN } from '../../../sim/portable-math.ts';
import { createStream, nextFloat, nextInt, pick, shuffled } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { IslandGeneratorNode, VeinPlan } from '../generated/types.ts';
import {
  CELL_COUNT,
  cellAt,
  cellsWithin,
  distanceBetween,
  hexOf,
  NEIGHBOURS,
  ORIGIN,
  stepsBetween,
  xOf,
  yOf,
} from './grid.ts';
import type { Cell } from './grid.ts';
import { ROCK, rowsOf } from './terrain-rows.ts';

/** The coast's bays are sums of waves of these lengths, in hexes. */
const BAY_LENGTHS = [17, 9, 5];
const DIGITS = '0123456789';

/** What is known of a hex. */
const [UNSEEN, SEA, FREE, TAKEN] = [0, 1, 2, 3];
/** One for all islands: a search makes thousands a second, and clearing it is cheaper than making it. */
const ground = new Uint8Array(CELL_COUNT);

function isLand(cell: Cell): boolean {
  return (ground[cell] ?? UNSEEN) >= FREE;
}

function isFree(cell: Cell): boolean {
  return ground[cell] === FREE;
}

/** Hands out hexes of land, each once. */
function claimNearest(wanted: Cell): Cell {
  let cell = isFree(wanted) ? wanted : undefined;
  for (let steps = 1; cell === undefined; steps++) cell = cellsWithin(wanted, steps).find(isFree);
  ground[cell] = TAKEN;
  return cell;
}

function cellToward(angle: number, distance: number): Cell {
  return cellAt(cos(angle) * distance, sin(angle) * distance);
}

/** Grown from the centre, so that no islet is cut off. */
function raiseLand({ radius, edgeRoughness }: IslandGeneratorNode, stream: Stream): Cell[] {
  const waves = BAY_LENGTHS.map((bay) => {
    const angle = nextFloat(stream) * TURN;
    return {
      x: (cos(angle) * TURN) / bay,
      y: (sin(angle) * TURN) / bay,
      phase: nextFloat(stream) * TURN,
    };
  });
  const isAshore = (cell: Cell): boolean => {
    const inland = radius - stepsBetween(cell, ORIGIN);
    if (inland < 0 || inland >= edgeRoughness) return inland >= 0;
    let swell = 0;
    for (const wave of waves) swell += sin(wave.x * xOf(cell) + wave.y * yOf(cell) + wave.phase);
    return inland >= Math.round(edgeRoughness * (0.5 + swell / waves.length));
  };
  const land = [ORIGIN];
  ground.fill(UNSEEN)[ORIGIN] = FREE;
  for (const cell of land) {
    for (const offset of NEIGHBOURS) {
      const next = cell + offset;
      if (ground[next] !== UNSEEN) continue;
      ground[next] = isAshore(next) ? FREE : SEA;
      if (isFree(next)) land.push(next);
    }
  }
  return land;
}

function shapeHills(
  { radius, hills, hillRadiusMin, hillRadiusMax, maxHeight }: IslandGeneratorNode,
  stream: Stream,
): (cell: Cell) => number {
  const bumps = Array.from({ length: hills }, () => {
    const centre = cellToward(nextFloat(stream) * TURN, Math.sqrt(nextFloat(stream)) * radius);
    const share = hillRadiusMin + nextFloat(stream) * (hillRadiusMax - hillRadiusMin);
    return { x: xOf(centre), y: yOf(centre), reach: radius * share };
  });
  return (cell) => {
    const x = xOf(cell);
    const y = yOf(cell);
    let rise = 0;
    for (const bump of bumps) {
      if (Math.abs(y - bump.y) < bump.reach && Math.abs(x - bump.x) < bump.reach)
        rise += Math.max(0, 1 - length(x - bump.x, y - bump.y) / bump.reach);
    }
    return clamp(1 + Math.round(rise * (maxHeight - 1)), 1, maxHeight);
  };
}

/** Every other leg goes to the furthest checkpoint left, which sends the route across the middle. */
function orderCheckpoints(cells: Cell[], stream: Stream): Cell[] {
  const left = shuffled(stream, cells);
  const order: Cell[] = [];
  while (left.length > 0) {
    const last = order.at(-1);
    const gaps = left.map((cell) =>
      last !== undefined && order.length % 2 === 1 ? distanceBetween(cell, last) : 0,
    );
    order.push(...left.splice(gaps.indexOf(Math.max(...gaps)), 1));
  }
  return order;
}

function growVein(plan: VeinPlan, start: Cell, stream: Stream): Cell[] {
  const cells = [claimNearest(start)];
  while (cells.length < plan.size) {
    const rim: Cell[] = [];
    for (const cell of cells)
      for (const offset of NEIGHBOURS) if (isFree(cell + offset)) rim.push(cell + offset);
    const next = pick(stream, rim);
    if (next === undefined) break;
    cells.push(claimNearest(next));
  }
  return cells;
}

/** A rock with free land all round it can never cut the route. */
function scatterRocks(share: number, land: readonly Cell[], stream: Stream): Set<Cell> {
  const rocks = new Set<Cell>();
  const wanted = Math.round(land.length * share);
  for (let tries = 0; tries < land.length && rocks.size < wanted; tries++) {
    const cell = pick(stream, land) ?? ORIGIN;
    if (isFree(cell) && NEIGHBOURS.every((offset) => isFree(cell + offset))) rocks.add(claimNearest(cell));
  }
  return rocks;
}

function generateIsland(node: IslandGeneratorNode, seed: string): SceneNode[] {
  // A stream for each feature, so that tuning one leaves the others where they are.
  const streamFor = (...feature: (string | number)[]): Stream =>
    createStream(node.seed ?? seed, 'map', ...feature);
  const { radius } = node;
  const land = raiseLand(node, streamFor('coast'));

  const routeStream = streamFor('route');
  const axis = nextFloat(routeStream) * TURN;
  const [entry = ORIGIN, exit = ORIGIN] = [axis, axis + TURN / 2].map((angle) => {
    let distance = radius;
    while (!isLand(cellToward(angle, distance))) distance--;
    return claimNearest(cellToward(angle, distance - 1));
  });
  const ring = Array.from({ length: node.checkpoints }, (_, index) => {
    const place = index + 0.5 + (nextFloat(routeStream) - 0.5) * node.checkpointScatter;
    return claimNearest(
      cellToward(axis + (place * TURN) / node.checkpoints, radius * node.checkpointDistance),
    );
  });

  const veins = node.veins.map((plan, index): SceneNode => {
    const stream = streamFor('vein', index);
    const ore = nextInt(stream, plan.oreMin, Math.max(plan.oreMin, plan.oreMax));
    const start = cellToward(nextFloat(stream) * TURN, radius * plan.distance);
    const hexes = growVein(plan, start, stream).map(hexOf);
    return { id: `vein-${index + 1}`, type: 'vein', label: plan.name, color: plan.color, ore, hexes };
  });
  const rocks = scatterRocks(node.rockShare, land, streamFor('rocks'));
  const heightOf = shapeHills(node, streamFor('hills'));

  return [
    {
      id: 'terrain',
      type: 'terrain',
      radius,
      heights: rowsOf(radius, (cell) => (isLand(cell) ? DIGITS[heightOf(cell)] : undefined)),
      cover: rowsOf(radius, (cell) => (ground[cell] === TAKEN && rocks.has(cell) ? ROCK : undefined)),
    },
    { id: 'entry', type: 'portal', role: 'entry', hex: hexOf(entry) },
    { id: 'exit', type: 'portal', role: 'exit', hex: hexOf(exit) },
    ...orderCheckpoints(ring, routeStream).map((cell, index): SceneNode => ({
      id: `checkpoint-${index + 1}`,
      type: 'checkpoint',
      order: index + 1,
      hex: hexOf(cell),
    })),
    ...veins,
  ];
}

export const generate: Generate = (node, seed) =>
  node.type === 'island-generator' ? generateIsland(node, seed) : undefined;
