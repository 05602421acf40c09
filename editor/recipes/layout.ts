import { graphlib, layout } from '@dagrejs/dagre';
import { sumOf } from '../../runtime/sim/sums.ts';
import { grouped } from '../analysis/recipes/recipe-book.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export type Edge = readonly [from: string, to: string];

export interface Layout extends Size {
  boxes: Map<string, Box>;
}

const GAP = { row: 8, column: 12, rank: 80, chain: 24, part: 28 };
/** Of the whole picture, as near as its parts allow. */
const ASPECT = 1.5;
/** More edges than this cross in any order, and the search for the best is slow. */
const MOST_UNTANGLED = 150;
/** A rank no taller than this is never folded. */
const UNFOLDED_HEIGHT = 760;

/**
 * Dagre says in which rank each node stands, and in what order. Its own coordinates keep a lane free for every
 * long edge, which makes a large graph mostly air, so the ranks are stacked tight, and a tall one is folded.
 */
function layOutPart(sizes: ReadonlyMap<string, Size>, edges: readonly Edge[], tallest: number): Layout {
  const graph = new graphlib.Graph<object, Box>().setGraph({ rankdir: 'LR' });
  for (const [key, size] of sizes) graph.setNode(key, { x: 0, y: 0, ...size });
  for (const [from, to] of edges) if (from !== to) graph.setEdge(from, to, {});
  layout(graph, { disableOptimalOrderHeuristic: edges.length > MOST_UNTANGLED });
  const nodes = [...sizes].map(([key, size]) => ({
    key,
    ...size,
    x: graph.node(key).x,
    y: graph.node(key).y,
  }));
  const ranks = grouped(
    nodes.toSorted((a, b) => a.x - b.x || a.y - b.y),
    ({ x }) => x,
  );
  const heightOf = (column: readonly Size[]): number =>
    column.reduce((sum, { height }) => sum + height + GAP.row, -GAP.row);
  const folded = [...ranks.values()].map((rank) => {
    const length = Math.ceil(rank.length / Math.ceil(heightOf(rank) / tallest));
    return [...grouped(rank, (node) => Math.floor(rank.indexOf(node) / length)).values()];
  });
  const height = Math.max(...folded.flat().map(heightOf));
  const rankGap = ranks.size === nodes.length ? GAP.chain : GAP.rank;
  const boxes = new Map<string, Box>();
  let x = 0;
  for (const rank of folded) {
    for (const column of rank) {
      let y = Math.round((height - heightOf(column)) / 2);
      for (const { key, ...node } of column) {
        boxes.set(key, { ...node, x, y });
        y += node.height + GAP.row;
      }
      x += Math.max(...column.map(({ width }) => width)) + GAP.column;
    }
    x += rankGap - GAP.column;
  }
  return { boxes, width: x - rankGap, height };
}

/** Inputs stand left of what they make. Parts that share nothing are set in rows, like words on a page. */
export function layOut(sizes: ReadonlyMap<string, Size>, edges: readonly Edge[]): Layout {
  const whole = new graphlib.Graph().setNodes([...sizes.keys()]);
  for (const [from, to] of edges) whole.setEdge(from, to);
  const areaOf = (all: Iterable<Size>, gap: number): number =>
    sumOf(all, ({ width, height }) => (width + gap) * (height + GAP.row));
  const tallest = Math.max(UNFOLDED_HEIGHT, Math.sqrt(areaOf(sizes.values(), GAP.rank)));
  const parts = graphlib.alg.components(whole).map((keys) => {
    const members = new Set(keys);
    const own = new Map([...sizes].filter(([key]) => members.has(key)));
    return layOutPart(
      own,
      edges.filter(([from]) => members.has(from)),
      tallest,
    );
  });
  const pageWidth = Math.max(Math.sqrt(areaOf(parts, GAP.part) * ASPECT), ...parts.map(({ width }) => width));
  const page: Layout = { boxes: new Map(), width: 0, height: 0 };
  let [x, y] = [0, 0];
  for (const part of parts.toSorted((a, b) => b.boxes.size - a.boxes.size)) {
    if (x > 0 && x + part.width > pageWidth) [x, y] = [0, page.height + GAP.column];
    for (const [key, box] of part.boxes) page.boxes.set(key, { ...box, x: box.x + x, y: box.y + y });
    page.width = Math.max(page.width, x + part.width);
    page.height = Math.max(page.height, y + part.height);
    x += part.width + GAP.part;
  }
  return page;
}

/** The box that an arrow key leads to. */
export function boxTowards(
  boxes: ReadonlyMap<string, Box>,
  from: Box,
  [dx, dy]: readonly [number, number],
): string | undefined {
  const ahead = [...boxes].flatMap(([key, box]) => {
    const [x, y] = [box.x - from.x, box.y - from.y];
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    return along > 0 ? [{ key, distance: along + 3 * across }] : [];
  });
  return ahead.toSorted((a, b) => a.distance - b.distance)[0]?.key;
}
