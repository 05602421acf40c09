import { Refused } from '../../project/refused.ts';
import type { OpenScene } from '../open-scene.ts';
import { outlineOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { naming, ownBranches, ownNode, ownRoots } from './own-nodes.ts';
import { keepingPlace, worldMatrix } from './transforms.ts';
import { writeFields } from './write-fields.ts';

/** A place in the tree. Without `parent` it is at the top level, and without `before` it is last. */
export interface Berth {
  parent?: string;
  before?: string;
}

function siblingsOf(scene: OpenScene, node: OutlineNode): OutlineNode[] {
  return (node.parent?.children ?? outlineOf(scene).roots).filter(({ kind }) => kind === 'own');
}

export function berthAfter(scene: OpenScene, node: OutlineNode): Berth {
  const siblings = siblingsOf(scene, node);
  return { parent: node.parent?.id, before: siblings[siblings.indexOf(node) + 1]?.id };
}

/** Reorders or reparents nodes with all that they carry. They stay where they are in the world. */
export function moveNodes(scene: OpenScene, ids: readonly string[], berth: Berth): void {
  const outline = outlineOf(scene);
  const roots = ownRoots(scene, ids);
  const moved = new Set(ownBranches(roots));
  const parent = berth.parent === undefined ? undefined : ownNode(scene, berth.parent);
  if (parent && moved.has(parent))
    throw new Refused(`${naming(roots)} cannot go inside ${parent.label}, which moves too.`);

  const siblings = (parent?.children ?? outline.roots).filter(({ kind }) => kind === 'own');
  const at = siblings.findIndex(({ id }) => id === berth.before);
  const before = at < 0 ? undefined : siblings.slice(at).find((node) => !moved.has(node));
  const others = outline.written.filter((node) => !moved.has(node));
  const family = new Set(parent ? ownBranches([parent]) : others);
  const start = before ? others.indexOf(before) : others.findLastIndex((node) => family.has(node)) + 1;
  const order = [...others.slice(0, start), ...moved, ...others.slice(start)];

  const adopted = roots.filter((node) => node.fields.parent !== parent?.id);
  const isSibling = new Set(siblings);
  const keepsOrder = order
    .filter((node) => isSibling.has(node))
    .every((node, place) => node === siblings[place]);
  if (adopted.length === 0 && keepsOrder) return;
  const changes = adopted.map((node) => {
    const place = keepingPlace(scene, node.fields, worldMatrix(node.parent), parent);
    return [node, { parent: parent?.id, ...place }] as const;
  });
  scene.project.edit(`${adopted.length > 0 ? 'Reparent' : 'Reorder'} ${naming(roots)}`, [
    ...writeFields(scene, changes),
    { file: scene.file, op: 'arrange', path: ['nodes'], slots: order.map(({ index }) => index) },
  ]);
}

export type Nudge = 'up' | 'down' | 'in' | 'out';

/** Past a sibling, into the sibling above, or out to stand after the parent. At the end of the way it does nothing. */
export function nudgeNodes(scene: OpenScene, ids: readonly string[], way: Nudge): void {
  const roots = ownRoots(scene, ids);
  const [first, last] = [roots[0], roots.at(-1)];
  if (!first || !last) return;
  if (roots.some(({ parent }) => parent !== first.parent))
    throw new Refused('Select nodes that have the same parent.');
  const siblings = siblingsOf(scene, first);
  const [above, below] = [siblings[siblings.indexOf(first) - 1], siblings[siblings.indexOf(last) + 1]];
  const berth = {
    up: above && { parent: first.parent?.id, before: above.id },
    down: below && berthAfter(scene, below),
    in: above && { parent: above.id },
    out: first.parent && berthAfter(scene, first.parent),
  }[way];
  if (berth) moveNodes(scene, ids, berth);
}
