import type { Edit } from '../../project/project.ts';
import { addressesInto } from '../../project/references.ts';
import type { Place } from '../../project/references.ts';
import type { OpenScene } from '../open-scene.ts';
import { arrangeNodes, naming, ownBranches, ownRoots } from './own-nodes.ts';
import { firstStep, readdress } from './readdress.ts';

/** The tracks and overrides of other scenes that would go along with these nodes. */
export function usesElsewhere(scene: OpenScene, ids: readonly string[]): Place[] {
  const gone = new Set(ownBranches(ownRoots(scene, ids)).map(({ id }) => id));
  return addressesInto(scene.project, scene.file)
    .filter(({ file, address }) => file !== scene.file && gone.has(firstStep(address)))
    .map(({ file, path }) => ({ file, path }));
}

/** Removes nodes with all that they carry, and the tracks and overrides that name them in any scene. */
export function removalOf(scene: OpenScene, ids: readonly string[]): Edit[] {
  const gone = new Set(ownBranches(ownRoots(scene, ids)));
  const goneIds = new Set(Array.from(gone, ({ id }) => id));
  return [
    ...readdress(scene, (address) => (goneIds.has(firstStep(address)) ? undefined : address)),
    arrangeNodes(scene, (node) => (gone.has(node) ? [] : node.index)),
  ];
}

export function deleteNodes(scene: OpenScene, ids: readonly string[], verb = 'Delete'): void {
  scene.project.edit(`${verb} ${naming(ownRoots(scene, ids))}`, removalOf(scene, ids));
  scene.look({ selected: [] });
}
