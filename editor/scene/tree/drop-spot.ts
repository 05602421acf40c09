import { berthAfter } from '../edits/move-nodes.ts';
import type { Berth } from '../edits/move-nodes.ts';
import type { OpenScene } from '../open-scene.ts';
import { SCENE_ROW } from './tree-rows.ts';
import type { TreeRow } from './tree-rows.ts';

/** The share of a line's height, at its top and at its foot, that means beside it and not into it. */
const EDGE = 0.27;

export interface DropSpot {
  /** The line to mark. */
  id: string;
  side: 'before' | 'into' | 'after';
  berth: Berth;
}

/** Where nodes would land if they were let go this many lines down the tree. */
export function dropSpotAt(scene: OpenScene, rows: readonly TreeRow[], lines: number): DropSpot {
  const { node, isOpen } = rows[Math.floor(lines)] ?? {};
  if (!node) return { id: SCENE_ROW, side: 'into', berth: {} };
  const { id, kind, parent, children } = node;
  const share = lines % 1;
  if (kind !== 'own' || (share >= EDGE && share <= 1 - EDGE))
    return { id, side: 'into', berth: { parent: id } };
  if (share < EDGE) return { id, side: 'before', berth: { parent: parent?.id, before: id } };
  // The gap under an unfolded node is the one above its first child.
  const [first] = isOpen ? children : [];
  if (first?.kind === 'own') return { id: first.id, side: 'before', berth: { parent: id, before: first.id } };
  return { id, side: 'after', berth: berthAfter(scene, node) };
}
