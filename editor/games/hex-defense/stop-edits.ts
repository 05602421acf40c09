// Portals and checkpoints, which are the stops of the route.
import type { PortalNode } from '../../../runtime/games/hex-defense/generated/types.ts';
import { cellOf, hexOf } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Layout, StopNode } from '../../../runtime/games/hex-defense/rules/survey.ts';
import type { Edit } from '../../project/project.ts';
import { Refused } from '../../project/refused.ts';
import { removalOf } from '../../scene/edits/delete-nodes.ts';
import { addNode } from '../../scene/node-edits.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import { pathOf } from './open-map.ts';
import type { OpenMap } from './open-map.ts';
import { takesOre } from './vein-edits.ts';

/** The schema's limit. */
const MOST_CHECKPOINTS = 99;

export function takesStop(layout: Layout, cell: Cell): boolean {
  return takesOre(layout, cell) && !layout.walls.includes(cell);
}

export function stopAt({ stops }: OpenMap, cell: Cell): StopNode | undefined {
  return stops.find(({ hex }) => cellOf(hex) === cell);
}

/** It stays where it is unless the hex is free. */
export function moveStop(scene: OpenScene, { layout }: OpenMap, id: string, cell: Cell): Edit[] {
  const path = [...pathOf(scene, id), 'hex'];
  return takesStop(layout, cell) ? [{ file: scene.file, op: 'set', path, value: hexOf(cell) }] : [];
}

/** Gives each checkpoint its place in the list, where `undefined` keeps a place for a new one. */
function renumber(scene: OpenScene, checkpoints: readonly (StopNode | undefined)[]): Edit[] {
  return checkpoints.flatMap((node, index): Edit[] =>
    node?.type === 'checkpoint' && node.order !== index + 1
      ? [{ file: scene.file, op: 'set', path: [...pathOf(scene, node.id), 'order'], value: index + 1 }]
      : [],
  );
}

/** Enemies visit it next after the stop `after`, or else last. */
export function addCheckpoint(
  scene: OpenScene,
  map: OpenMap,
  cell: Cell,
  after?: string,
): { id: string; edits: Edit[] } {
  const checkpoints = map.stops.filter((stop) => stop.type === 'checkpoint');
  if (checkpoints.length >= MOST_CHECKPOINTS)
    throw new Refused(`A map holds at most ${MOST_CHECKPOINTS} checkpoints.`);
  const visited = map.stops.slice(0, map.stops.findIndex(({ id }) => id === after) + 1 || undefined);
  const place = visited.filter(({ type }) => type === 'checkpoint').length;
  const last = checkpoints.at(-1);
  const { id, edits } = addNode(scene, last?.id ?? 'checkpoint-1', {
    type: 'checkpoint',
    parent: (last ?? map.terrains[0])?.parent,
    order: place + 1,
    hex: hexOf(cell),
  });
  const inTurn: (StopNode | undefined)[] = checkpoints;
  return { id, edits: [...renumber(scene, inTurn.toSpliced(place, 0, undefined)), ...edits] };
}

/** A map has one portal of each role, so one that is there already moves. */
export function putPortal(
  scene: OpenScene,
  map: OpenMap,
  role: PortalNode['role'],
  cell: Cell,
): { id: string; edits: Edit[] } {
  const portal = map.stops.find((stop) => stop.type === 'portal' && stop.role === role);
  if (portal) return { id: portal.id, edits: moveStop(scene, map, portal.id, cell) };
  return addNode(scene, role, { type: 'portal', parent: map.terrains[0]?.parent, role, hex: hexOf(cell) });
}

export function removeStop(scene: OpenScene, { stops }: OpenMap, id: string): Edit[] {
  const others = stops.filter((stop) => stop.type === 'checkpoint' && stop.id !== id);
  return [...renumber(scene, others), ...removalOf(scene, [id])];
}
