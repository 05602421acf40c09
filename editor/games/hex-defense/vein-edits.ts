import type { VeinNode } from '../../../runtime/games/hex-defense/generated/types.ts';
import { cellOf, hexOf } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Layout } from '../../../runtime/games/hex-defense/rules/survey.ts';
import type { Edit } from '../../project/project.ts';
import { Refused } from '../../project/refused.ts';
import { removalOf } from '../../scene/edits/delete-nodes.ts';
import { addNode } from '../../scene/node-edits.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import { pathOf } from './open-map.ts';
import type { OpenMap } from './open-map.ts';

/** The schema's limit. */
const MOST_HEXES = 200;

export function takesOre({ open, waypoints, veinAt }: Layout, cell: Cell): boolean {
  return open[cell] === 1 && !waypoints.includes(cell) && !veinAt.has(cell);
}

function withHexes(scene: OpenScene, vein: VeinNode, cells: readonly Cell[]): Edit {
  return { file: scene.file, op: 'set', path: [...pathOf(scene, vein.id), 'hexes'], value: cells.map(hexOf) };
}

export function growVein(
  scene: OpenScene,
  { layout }: OpenMap,
  vein: VeinNode,
  cells: readonly Cell[],
): Edit[] {
  const grown = [...vein.hexes.map(cellOf), ...cells.filter((cell) => takesOre(layout, cell))].slice(
    0,
    MOST_HEXES,
  );
  return grown.length > vein.hexes.length ? [withHexes(scene, vein, grown)] : [];
}

/** A new vein is like the first of the game's generated ones whose colour this map has not used. */
function patternFor({ catalog }: OpenScene, { veins }: OpenMap): Pick<VeinNode, 'label' | 'color' | 'ore'> {
  const planned = (catalog?.all('hex-defense/scene') ?? [])
    .flatMap(([, { nodes }]) => nodes.flatMap((node) => (node.type === 'island-generator' ? node.veins : [])))
    .map(({ name, color, oreMin }) => ({ label: name, color, ore: oreMin }));
  const pattern = planned.find(({ color }) => !veins.some((vein) => vein.color === color)) ?? veins.at(-1);
  if (!pattern) throw new Refused('There is no vein to copy. Add an Ore vein node in the Scene tree.');
  return { label: pattern.label, color: pattern.color, ore: pattern.ore };
}

/** Undefined when none of the hexes can hold ore. */
export function startVein(
  scene: OpenScene,
  map: OpenMap,
  cells: readonly Cell[],
): { id: string; edits: Edit[] } | undefined {
  const hexes = cells
    .filter((cell) => takesOre(map.layout, cell))
    .slice(0, MOST_HEXES)
    .map(hexOf);
  if (hexes.length === 0) return undefined;
  const last = map.veins.at(-1);
  const parent = (last ?? map.terrains[0])?.parent;
  return addNode(scene, last?.id ?? 'vein-1', { type: 'vein', parent, ...patternFor(scene, map), hexes });
}

/** A vein goes with its last hex. */
export function eraseOre(scene: OpenScene, { veins }: OpenMap, cells: readonly Cell[]): Edit[] {
  const erased = new Set(cells);
  const touched = veins
    .map((vein) => ({ vein, left: vein.hexes.map(cellOf).filter((cell) => !erased.has(cell)) }))
    .filter(({ vein, left }) => left.length < vein.hexes.length);
  const emptied = touched.flatMap(({ vein, left }) => (left.length === 0 ? [vein.id] : []));
  return [
    ...touched.flatMap(({ vein, left }) => (left.length > 0 ? [withHexes(scene, vein, left)] : [])),
    ...(emptied.length > 0 ? removalOf(scene, emptied) : []),
  ];
}

/** Nothing happens unless every hex of it lands on free ground. */
export function shiftVein(scene: OpenScene, { layout }: OpenMap, vein: VeinNode, offset: number): Edit[] {
  const own = vein.hexes.map(cellOf);
  const moved = own.map((cell) => cell + offset);
  const fits = moved.every(
    (cell) => takesOre(layout, cell) || (own.includes(cell) && layout.open[cell] === 1),
  );
  return fits && offset !== 0 ? [withHexes(scene, vein, moved)] : [];
}
