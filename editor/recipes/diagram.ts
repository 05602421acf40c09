// Which nodes and wires stand for some recipes, and where.
import type { Recipe } from '../../runtime/content/generated/types.ts';
import type { Link, RecipeBook } from '../analysis/recipes/recipe-book.ts';
import { layOut } from './layout.ts';
import type { Box, Edge, Layout, Size } from './layout.ts';

/** The style sheet takes the heights from the graph's element. */
export const CARD = { width: 220, height: 52, head: 28, line: 24 };
const RAW_ITEM = { width: 136, height: 30 };
/** With more recipes, raw items show only on the cards: a wire to each use would be a thicket. */
const MOST_WIRED = 12;

export interface Wire extends Link {
  path: string;
}

export interface Diagram extends Size {
  cards: Map<Recipe, Box>;
  rawItems: Map<string, Box>;
  wires: Wire[];
  /** Before the chosen card opens. */
  layout: Layout;
  /** Spells its nodes and edges. */
  shape: string;
}

function curve(from: Box, to: Box, fromDown: number, toDown: number): string {
  const [x1, y1, x2, y2] = [from.x + from.width, from.y + fromDown, to.x, to.y + toDown];
  const bend = x2 > x1 ? Math.min(120, (x2 - x1) / 2) : 80;
  return `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}`;
}

/** Lets one box grow, and moves all that stands lower. */
function withRoomFor(boxes: Layout['boxes'], key: string, extra: number): Map<string, Box> {
  const grown = boxes.get(key);
  const moved = (box: Box): Box => {
    if (box === grown) return { ...box, height: box.height + extra };
    return grown && box.y > grown.y ? { ...box, y: box.y + extra } : box;
  };
  return new Map([...boxes].map(([each, box]) => [each, moved(box)]));
}

/** A large graph stays as it is for as long as its wires run forward: a new input should not shuffle every card. */
function stillServes(
  before: Diagram,
  shape: string,
  shown: readonly Recipe[],
  edges: readonly Edge[],
): boolean {
  if (before.shape === shape) return true;
  const leftOf = (key: string): number => before.layout.boxes.get(key)?.x ?? NaN;
  return (
    shown.length > MOST_WIRED &&
    before.cards.size === shown.length &&
    [...before.cards.keys()].every(({ id }, index) => id === shown[index]?.id) &&
    edges.every(([from, to]) => leftOf(from) < leftOf(to))
  );
}

export function diagramOf(
  book: RecipeBook,
  shown: readonly Recipe[],
  chosen?: Recipe,
  before?: Diagram,
): Diagram {
  const isLarge = shown.length > MOST_WIRED;
  const keys = new Map(shown.map((recipe, index) => [recipe, `recipe ${index}`]));
  const links = book.links.filter(
    ({ maker, user }) => keys.has(user) && (maker ? keys.has(maker) : !isLarge),
  );
  const raw = [...new Set(links.filter(({ maker }) => !maker).map(({ need }) => need.item))];
  const ends = ({ maker, need, user }: Link): Edge => [
    (maker && keys.get(maker)) ?? `item ${need.item}`,
    keys.get(user) ?? '',
  ];
  const card = { width: CARD.width, height: CARD.height };
  const sizes = new Map<string, Size>([
    ...[...keys.values()].map((key) => [key, card] as const),
    ...raw.map((item) => [`item ${item}`, RAW_ITEM] as const),
  ]);
  const edges = links.map(ends);
  const shape = JSON.stringify([shown.map(({ id }) => id), raw, edges]);
  const layout = before && stillServes(before, shape, shown, edges) ? before.layout : layOut(sizes, edges);
  // Open, a card has a line for each input, one for its output and one for its figure.
  const extra = CARD.head + CARD.line * ((chosen?.inputs.length ?? 0) + 2) - CARD.height;
  const boxes = withRoomFor(layout.boxes, (chosen && keys.get(chosen)) ?? '', extra);
  const boxOf = (key: string): Box => boxes.get(key) ?? { x: 0, y: 0, ...card };
  const wires = links.map((link) => {
    const [from, to] = ends(link);
    // What the game asks besides the inputs, such as the tier below, arrives at the head.
    const line = link.user === chosen ? link.user.inputs.indexOf(link.need) : -1;
    const down = line < 0 ? CARD.head / 2 : CARD.head + CARD.line * (line + 0.5);
    return { ...link, path: curve(boxOf(from), boxOf(to), CARD.head / 2, down) };
  });
  return {
    cards: new Map([...keys].map(([recipe, key]) => [recipe, boxOf(key)])),
    rawItems: new Map(raw.map((item) => [item, boxOf(`item ${item}`)])),
    wires,
    layout,
    shape,
    width: layout.width,
    height: Math.max(0, ...[...boxes.values()].map(({ y, height }) => y + height)),
  };
}
