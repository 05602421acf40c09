import type { Matrix4 } from 'three';
import { withArticle } from '../../../runtime/content/wording.ts';
import { freeName } from '../../project/edits/blank.ts';
import { Refused } from '../../project/refused.ts';
import { counted } from '../../ui/wording.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { nodeSchema, outlineOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { adoptClips, clipsWith, writtenClips } from './adopt-clips.ts';
import type { WrittenClip } from './adopt-clips.ts';
import { refuseLoops } from './containment.ts';
import { deleteNodes } from './delete-nodes.ts';
import { arrangeNodes, idGiver, naming, nodeSlot, ownBranches, ownNode, ownRoots } from './own-nodes.ts';
import { firstStep } from './readdress.ts';
import { keepingPlace, worldMatrix } from './transforms.ts';

/** Nodes on their way to a paste. */
export interface Clipping {
  file: string;
  nodes: NodeFields[];
  /** For the head of each branch, by id, the space that it stood in. */
  spaces: ReadonlyMap<unknown, Matrix4>;
  clips: WrittenClip[];
}

function newIds(give: (wanted: string) => string, nodes: readonly NodeFields[]): Map<unknown, string> {
  return new Map(nodes.map(({ id }) => [id, give(String(id))]));
}

/** Each copy stands after its original, and is selected. Tracks stay with the original, or both would move as one. */
export function duplicateNodes(scene: OpenScene, ids: readonly string[]): void {
  const roots = ownRoots(scene, ids);
  const give = idGiver(scene);
  const names = new Set(outlineOf(scene).written.map(({ label }) => label));
  const copiesAfter = new Map<OutlineNode, NodeFields[]>();
  for (const root of roots) {
    const branch = ownBranches([root]).map(({ fields }) => fields);
    const given = newIds(give, branch);
    const name = root.fields.name === undefined ? undefined : freeName(root.label, names);
    if (name) names.add(name);
    const copies = branch.map((fields) => ({
      ...fields,
      id: given.get(fields.id),
      ...(fields === root.fields ? { name } : { parent: given.get(fields.parent) }),
    }));
    // Right after the original's own branch, unless a later sibling is written in among that.
    let last = root;
    const family = new Set(branch);
    for (const next of outlineOf(scene).written.slice(root.index + 1, root.index + branch.length)) {
      if (!family.has(next.fields)) break;
      last = next;
    }
    copiesAfter.set(last, copies);
  }
  scene.project.edit(`Duplicate ${naming(roots)}`, [
    arrangeNodes(scene, (node) => [
      node.index,
      ...(copiesAfter.get(node) ?? []).map((copy) => nodeSlot(scene, copy)),
    ]),
  ]);
  scene.look({ selected: [...copiesAfter.values()].map(([head]) => String(head?.id)) });
}

export function copyNodes(scene: OpenScene, ids: readonly string[]): Clipping {
  const roots = ownRoots(scene, ids);
  const nodes = ownBranches(roots).map(({ fields }) => fields);
  const copied = new Set(nodes.map(({ id }) => id));
  return {
    file: scene.file,
    nodes,
    spaces: new Map(roots.map(({ id, parent }) => [id, worldMatrix(parent)])),
    clips: clipsWith(writtenClips(scene, scene.file), (node) =>
      copied.has(firstStep(node)) ? node : undefined,
    ),
  };
}

export function cutNodes(scene: OpenScene, ids: readonly string[]): Clipping {
  const clipping = copyNodes(scene, ids);
  deleteNodes(scene, ids, 'Cut');
  return clipping;
}

/** Pastes at the end of a node, or of the top level, where the nodes stood in the world. It selects them. */
export function pasteNodes(scene: OpenScene, { file, nodes, spaces, clips }: Clipping, into?: string): void {
  const stranger = nodes.find(({ type }) => !nodeSchema(scene, type));
  if (stranger) throw new Refused(`${scene.name} cannot hold ${withArticle(String(stranger.type))} node.`);
  refuseLoops(scene, nodes);
  const outline = outlineOf(scene);
  const target = into === undefined ? undefined : ownNode(scene, into);
  // Copy and then paste makes a sibling, not a child of the original.
  const parent = file === scene.file && spaces.has(target?.id) ? target?.parent : target;
  const given = newIds(idGiver(scene), nodes);
  const copies = nodes.map((fields) => {
    const space = spaces.get(fields.id);
    const place = space
      ? { parent: parent?.id, ...keepingPlace(scene, fields, space, parent) }
      : { parent: given.get(fields.parent) };
    return nodeSlot(scene, { ...fields, ...place, id: given.get(fields.id) });
  });
  const tracks = clipsWith(clips, (node) => {
    const step = firstStep(node);
    const isBesideOriginal = file === scene.file && outline.find(step) !== undefined;
    return isBesideOriginal ? undefined : `${given.get(step)}${node.slice(step.length)}`;
  });
  const selected = [...spaces.keys()].flatMap((id) => given.get(id) ?? []);
  scene.project.edit(`Paste ${selected.length === 1 ? selected[0] : counted(selected.length, 'node')}`, [
    { file: scene.file, op: 'arrange', path: ['nodes'], slots: [...outline.written.keys(), ...copies] },
    ...adoptClips(scene, tracks),
  ]);
  scene.look({ selected });
}
