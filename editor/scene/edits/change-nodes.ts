// The small edits of the tree: adding, naming, hiding, locking, and reverting overrides.
import { isRecord } from '../../../runtime/content/pointer.ts';
import { memberTag } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { blankValue } from '../../project/edits/blank.ts';
import { blankContext } from '../../project/edits/lists.ts';
import type { Edit } from '../../project/project.ts';
import { Refused } from '../../project/refused.ts';
import { addNode } from '../node-edits.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { nodeSchema, outlineOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { refuseLoops } from './containment.ts';
import { naming, ownNode, tidyNode } from './own-nodes.ts';
import { overrideOf, writeFields } from './write-fields.ts';

/** Adds the least node that a member of the scene's schema accepts, with these fields, and selects it. */
export function createNode(scene: OpenScene, member: Schema, fields: NodeFields = {}): void {
  const blank = blankValue(member, blankContext(scene.project, { file: scene.file, path: ['nodes'] }));
  const node = tidyNode(scene, { ...(isRecord(blank) ? blank : {}), ...fields, id: undefined });
  refuseLoops(scene, [node]);
  const { id, edits } = addNode(scene, memberTag(member), node);
  scene.project.edit(`Add ${id}`, edits);
  scene.look({ selected: [id] });
}

/** The id stays, so nothing that refers to the node has to change. */
export function renameNode(scene: OpenScene, id: string, typed: string): void {
  const node = ownNode(scene, id);
  const label = typed.trim() || id;
  if (label === node.label) return;
  const name = label === id ? undefined : label;
  scene.project.edit(`Rename ${node.label} to ${label}`, writeFields(scene, [[node, { name }]]));
}

/** A game's node that stands on a grid has no `visible`. */
export function canHide(scene: OpenScene, { kind, type }: OutlineNode): boolean {
  return kind !== 'generated' && nodeSchema(scene, type)?.properties?.visible !== undefined;
}

/** Hides them all, or shows them all if the last is hidden. */
export function toggleVisible(scene: OpenScene, ids: readonly string[]): void {
  const nodes = outlineOf(scene)
    .findAll(ids)
    .filter((node) => canHide(scene, node));
  if (nodes.length === 0) throw new Refused('These nodes cannot be hidden.');
  const shows = nodes.at(-1)?.fields.visible === false;
  const changes = nodes
    .filter(({ fields }) => (fields.visible === false) === shows)
    .map((node) => {
      const goesBack = node.kind === 'own' ? shows : 'visible' in overrideOf(scene, node);
      return [node, { visible: goesBack ? undefined : shows }] as const;
    });
  scene.project.edit(`${shows ? 'Show' : 'Hide'} ${naming(nodes)}`, writeFields(scene, changes));
}

/** Locks them all, or frees them all if the last is locked. A lock is no content, so this is no step. */
export function toggleLocked(scene: OpenScene, ids: readonly string[]): void {
  const locked = new Set(scene.viewing.locked);
  const frees = locked.has(ids.at(-1) ?? '');
  for (const id of ids) {
    if (frees) locked.delete(id);
    else locked.add(id);
  }
  scene.look({ locked });
}

/** What is overridden: the fields of a node inside an instance, or the nodes of the instance itself. */
export function overridesOf(scene: OpenScene, node: OutlineNode): string[] {
  const { overrides } = node.fields;
  if (node.kind !== 'own') return Object.keys(overrideOf(scene, node));
  return Array.isArray(overrides) ? overrides.filter(isRecord).map((override) => String(override.node)) : [];
}

export function revertOverrides(scene: OpenScene, ids: readonly string[]): void {
  const nodes = outlineOf(scene)
    .findAll(ids)
    .filter((node) => overridesOf(scene, node).length > 0);
  const whole = new Set(nodes.filter(({ kind }) => kind === 'own').map(({ index }) => index));
  const edits: Edit[] = writeFields(
    scene,
    nodes
      .filter(({ kind, index }) => kind === 'own' || !whole.has(index))
      .map((node) => {
        const keys = node.kind === 'own' ? ['overrides'] : overridesOf(scene, node);
        return [node, Object.fromEntries(keys.map((key) => [key, undefined]))];
      }),
  );
  scene.project.edit(`Revert the overrides of ${naming(nodes)}`, edits);
}
