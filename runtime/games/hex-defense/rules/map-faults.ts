import type { Hex } from '../generated/types.ts';
import { cellOf } from './grid.ts';
import type { Cell } from './grid.ts';
import { legsOf } from './survey.ts';
import type { Survey } from './survey.ts';

export interface MapFault {
  /** The resolved id of the node at fault. A node that is missing has none. */
  node: string | undefined;
  message: string;
}

function countFaults({ terrains, stops }: Survey): MapFault[] {
  const portals = stops.filter((stop) => stop.type === 'portal');
  return Object.entries({
    terrain: terrains,
    'entry portal': portals.filter(({ role }) => role === 'entry'),
    'exit portal': portals.filter(({ role }) => role === 'exit'),
  }).flatMap(([what, nodes]) => {
    const message = `A map needs exactly one ${what}, and this has ${nodes.length}.`;
    const atFault = nodes.length === 0 ? [undefined] : nodes.slice(1).map(({ id }) => id);
    return atFault.map((node) => ({ node, message }));
  });
}

function sizeFaults({ terrains }: Survey): MapFault[] {
  return terrains.flatMap(({ id, radius, heights, cover }) => {
    const side = 2 * radius + 1;
    const fits = (rows: string[]): boolean =>
      rows.length === side && rows.every((row) => row.length === side);
    const message = `${id}: with radius ${radius}, heights and cover each need ${side} rows of ${side} characters.`;
    return fits(heights) && fits(cover) ? [] : [{ node: id, message }];
  });
}

function placeFaults({ layout, stops, veins }: Survey): MapFault[] {
  const claimed = new Map<Cell, string>();
  const obstacleOn = (cell: Cell): string | undefined => {
    if (layout.rocks.has(cell)) return 'a rock';
    return layout.open[cell] ? claimed.get(cell) : 'the sea';
  };
  const claim = (node: string, hex: Hex, other?: string): MapFault[] => {
    const obstacle = obstacleOn(cellOf(hex)) ?? other;
    if (obstacle === undefined) claimed.set(cellOf(hex), node);
    else
      return [
        { node, message: `${node} is at ${hex.q}, ${hex.r}, where ${obstacle} is. Move it to free land.` },
      ];
    return [];
  };
  return [
    ...stops.flatMap(({ id, hex }) =>
      claim(id, hex, layout.walls.includes(cellOf(hex)) ? 'a wall' : undefined),
    ),
    // A wall may stand on ore, as any tower may.
    ...veins.flatMap(({ id, hexes }) => hexes.flatMap((hex) => claim(id, hex))),
  ];
}

/** Every reason why a map cannot be played, leaving out those that only follow from another. */
export function faultsOf(survey: Survey): MapFault[] {
  const faults = [...countFaults(survey), ...sizeFaults(survey)];
  // Without sound ground, everything would seem to stand in the sea.
  const [terrain] = survey.terrains;
  if (!terrain || faults.some(({ node }) => node === terrain.id)) return faults;

  faults.push(...placeFaults(survey));
  const misplaced = new Set(faults.map(({ node }) => node));
  const stops = survey.stops.filter(({ id }) => !misplaced.has(id));
  for (const { from, to, cells } of legsOf({ ...survey, stops })) {
    if (cells) continue;
    const message = `Enemies have no route to ${to.id} from ${from.id}. Open a way through the rocks, walls or sea.`;
    faults.push({ node: to.id, message });
  }
  return faults;
}
