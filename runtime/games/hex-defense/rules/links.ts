import { stepsBetween } from './grid.ts';
import type { Cell } from './grid.ts';
import type { PinnedLink } from './state.ts';

export type Link = readonly [Cell, Cell];

/** A miner that is switched on. */
export interface Relay {
  cell: Cell;
  reach: number;
  /** The vein that it stands on, while that has ore. */
  vein: number | undefined;
}

/** How ore reaches a tower. */
export interface Feed {
  vein: number;
  /** From the miner on the vein to the tower itself. */
  path: readonly Cell[];
}

export interface Wiring {
  links: Link[];
  feeds: Map<Cell, Feed>;
}

export function joins(link: Link, a: Cell, b: Cell): boolean {
  return (link[0] === a && link[1] === b) || (link[0] === b && link[1] === a);
}

export function canReach(relay: Relay, cell: Cell): boolean {
  return stepsBetween(relay.cell, cell) <= relay.reach;
}

/** Links that can never hold a loop: it refuses one between two towers that are already connected. */
export class Forest {
  readonly links: Link[] = [];
  readonly #leaders = new Map<Cell, Cell>();
  readonly #neighbours = new Map<Cell, Cell[]>();

  #leaderOf(cell: Cell): Cell {
    const next = this.#leaders.get(cell);
    return next === undefined ? cell : this.#leaderOf(next);
  }

  neighboursOf(cell: Cell): readonly Cell[] {
    return this.#neighbours.get(cell) ?? [];
  }

  connects(a: Cell, b: Cell): boolean {
    return this.#leaderOf(a) === this.#leaderOf(b);
  }

  link(a: Cell, b: Cell): void {
    if (this.connects(a, b)) return;
    this.#leaders.set(this.#leaderOf(b), this.#leaderOf(a));
    this.#neighbours.set(a, [...this.neighboursOf(a), b]).set(b, [...this.neighboursOf(b), a]);
    this.links.push([a, b]);
  }
}

/** Spreads from every miner on ore at once, so each tower is fed by the vein that is fewest links away. */
function spread(
  relays: readonly Relay[],
  onward: (cell: Cell, fed: ReadonlyMap<Cell, Feed>) => readonly Cell[],
): Map<Cell, Feed> {
  const feeds = new Map<Cell, Feed>();
  for (const { cell, vein } of relays) if (vein !== undefined) feeds.set(cell, { vein, path: [cell] });
  for (const [cell, { vein, path }] of feeds) {
    for (const next of onward(cell, feeds))
      if (!feeds.has(next)) feeds.set(next, { vein, path: [...path, next] });
  }
  return feeds;
}

function linkRelays(relays: readonly Relay[], pins: readonly PinnedLink[]): Forest {
  const pairs = relays
    .flatMap((a, index) =>
      relays
        .slice(index + 1)
        .flatMap((b): Link[] => (canReach(a, b.cell) || canReach(b, a.cell) ? [[a.cell, b.cell]] : [])),
    )
    .toSorted((a, b) => stepsBetween(...a) - stepsBetween(...b));
  // A link that the player dragged away comes back only if nothing else joins its ends.
  const welcome = pairs.filter((pair) => !pins.some(({ anchor, from }) => joins(pair, anchor, from)));
  const forest = new Forest();
  for (const { anchor, to } of pins)
    if (pairs.some((pair) => joins(pair, anchor, to))) forest.link(anchor, to);
  spread(relays, (cell, fed) => {
    for (const [a, b] of welcome) {
      const other = a === cell ? b : b === cell ? a : undefined;
      if (other !== undefined && !fed.has(other)) forest.link(cell, other);
    }
    return forest.neighboursOf(cell);
  });
  // Nets on different veins join up too, so that one takes over when the other runs dry.
  for (const pair of [...welcome, ...pairs]) forest.link(...pair);
  return forest;
}

/** Forms the links between miners, then links each attacker to the miner with the fewest links to ore. */
export function wire(
  relays: readonly Relay[],
  attackers: readonly Cell[],
  pins: readonly PinnedLink[],
): Wiring {
  const forest = linkRelays(relays, pins);
  const feeds = spread(relays, (cell) => forest.neighboursOf(cell));
  const links = [...forest.links];
  const linksToOre = ({ cell }: Relay): number => feeds.get(cell)?.path.length ?? Number.MAX_SAFE_INTEGER;
  for (const cell of attackers) {
    const inReach = relays.filter((relay) => canReach(relay, cell));
    const miner =
      inReach.find((relay) => pins.some(({ anchor, to }) => joins([anchor, to], relay.cell, cell))) ??
      inReach.toSorted(
        (a, b) => linksToOre(a) - linksToOre(b) || stepsBetween(a.cell, cell) - stepsBetween(b.cell, cell),
      )[0];
    if (!miner) continue;
    links.push([miner.cell, cell]);
    const feed = feeds.get(miner.cell);
    if (feed) feeds.set(cell, { vein: feed.vein, path: [...feed.path, cell] });
  }
  return { links, feeds };
}
