import type { Generate, SceneNode } from '../../../content/resolve-scene.ts';
import { clamp, cos, sin, TURN } from '../../../sim/portable-math.ts';
import { createStream, nextFloat, nextInt, pick, shuffled } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { IslandGeneratorNode, VeinPlan } from '../generated/types.ts';
import {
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
/** A hill's radius, as shares of the island's. */
const HILL_RADIUS = { least: 0.25, most: 0.5 };
/** How far a checkpoint strays from its even place, as a share of the gap between two. */
const CHECKPOINT_SCATTER = 0.35;

function neighboursOf(cell: Cell): Cell[] {
  return NEIGHBOURS.map((offset) => cell + offset);
}

function cellToward(angle: number, distance: number): Cell {
  return cellAt(cos(angle) * distance, sin(angle) * distance);
}

/** Grown from the centre, so that no islet is cut off. */
function raiseLand({ radius, edgeRoughness }: IslandGeneratorNode, stream: Stream): Set<Cell> {
  const waves = BAY_LENGTHS.map((length) => {
    const angle = nextFloat(stream) * TURN;
    return {
      x: (cos(angle) * TURN) / length,
      y: (sin(angle) * TURN) / length,
      phase: nextFloat(stream) * TURN,
    };
  });
  const isLand = (cell: Cell): boolean => {
    const inland = radius - stepsBetween(cell, ORIGIN);
    if (inland < 0 || inland >= edgeRoughness) return inland >= 0;
    const swell = waves.reduce(
      (sum, wave) => sum + sin(wave.x * xOf(cell) + wave.y * yOf(cell) + wave.phase),
      0,
    );
    return inland >= Math.round(edgeRoughness * (0.5 + swell / waves.length));
  };
  const land = new Set([ORIGIN]);
  for (const cell of land) {
    for (const offset of NEIGHBOURS)
      if (!land.has(cell + offset) && isLand(cell + offset)) land.add(cell + offset);
  }
  return land;
}

function shapeHills(
  { radius, hills, maxHeight }: IslandGeneratorNode,
  stream: Stream,
): (cell: Cell) => number {
  const bumps = Array.from({ length: hills }, () => ({
    centre: cellToward(nextFloat(stream) * TURN, Math.sqrt(nextFloat(stream)) * radius),
    reach: radius * (HILL_RADIUS.least + nextFloat(stream) * (HILL_RADIUS.most - HILL_RADIUS.least)),
  }));
  return (cell) => {
    let rise = 0;
    for (const { centre, reach } of bumps) rise += Math.max(0, 1 - distanceBetween(cell, centre) / reach);
    return clamp(1 + Math.round(rise * (maxHeight - 1)), 1, maxHeight);
  };
}

/** Hands out hexes of land, each once. */
class Plots {
  readonly taken = new Set<Cell>();

  constructor(readonly land: ReadonlySet<Cell>) {}

  isFree(cell: Cell): boolean {
    return this.land.has(cell) && !this.taken.has(cell);
  }

  claimNearest(wanted: Cell): Cell {
    for (let steps = 0; ; steps++) {
      const cell = cellsWithin(wanted, steps).find((near) => this.isFree(near));
      if (cell === undefined) continue;
      this.taken.add(cell);
      return cell;
    }
  }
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

function growVein(plan: VeinPlan, start: Cell, plots: Plots, stream: Stream): Cell[] {
  const cells = [plots.claimNearest(start)];
  while (cells.length < plan.size) {
    const next = pick(
      stream,
      cells.flatMap(neighboursOf).filter((cell) => plots.isFree(cell)),
    );
    if (next === undefined) break;
    cells.push(plots.claimNearest(next));
  }
  return cells;
}

/** A rock with free land all round it can never cut the route. */
function scatterRocks(share: number, plots: Plots, stream: Stream): Set<Cell> {
  const land = [...plots.land];
  const rocks = new Set<Cell>();
  const wanted = Math.round(land.length * share);
  for (let tries = 0; tries < land.length && rocks.size < wanted; tries++) {
    const cell = pick(stream, land) ?? ORIGIN;
    if (cellsWithin(cell, 1).every((near) => plots.isFree(near))) rocks.add(plots.claimNearest(cell));
  }
  return rocks;
}

function generateIsland(node: IslandGeneratorNode, seed: string): SceneNode[] {
  // A stream for each feature, so that tuning one leaves the others where they are.
  const streamFor = (...feature: (string | number)[]): Stream =>
    createStream(node.seed ?? seed, 'map', ...feature);
  const { radius } = node;
  const land = raiseLand(node, streamFor('coast'));
  const plots = new Plots(land);

  const routeStream = streamFor('route');
  const axis = nextFloat(routeStream) * TURN;
  const [entry = ORIGIN, exit = ORIGIN] = [axis, axis + TURN / 2].map((angle) => {
    let distance = radius;
    while (!land.has(cellToward(angle, distance))) distance--;
    return plots.claimNearest(cellToward(angle, distance - 1));
  });
  const ring = Array.from({ length: node.checkpoints }, (_, index) => {
    const place = index + 0.5 + (nextFloat(routeStream) - 0.5) * CHECKPOINT_SCATTER;
    return plots.claimNearest(
      cellToward(axis + (place * TURN) / node.checkpoints, radius * node.checkpointDistance),
    );
  });

  const veins = node.veins.map((plan, index): SceneNode => {
    const stream = streamFor('vein', index);
    const ore = nextInt(stream, plan.oreMin, Math.max(plan.oreMin, plan.oreMax));
    const start = cellToward(nextFloat(stream) * TURN, radius * plan.distance);
    const hexes = growVein(plan, start, plots, stream).map(hexOf);
    return { id: `vein-${index + 1}`, type: 'vein', label: plan.name, color: plan.color, ore, hexes };
  });
  const rocks = scatterRocks(node.rockShare, plots, streamFor('rocks'));
  const heightOf = shapeHills(node, streamFor('hills'));

  return [
    {
      id: 'terrain',
      type: 'terrain',
      radius,
      heights: rowsOf(radius, (cell) => (land.has(cell) ? String(heightOf(cell)) : undefined)),
      cover: rowsOf(radius, (cell) => (rocks.has(cell) ? ROCK : undefined)),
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
