import { childOf, isRecord, listAt } from '../../../runtime/content/pointer.ts';
import type { Slot } from '../../project/text/json-members.ts';
import type { Edit } from '../../project/project.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { outlineOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { requireOwn } from './own-nodes.ts';

export type FieldChanges = readonly (readonly [node: OutlineNode, fields: NodeFields])[];

/** What the open scene overrides of a node inside one of its instances. */
export function overrideOf(scene: OpenScene, node: OutlineNode): NodeFields {
  if (node.kind !== 'instanced') return {};
  const entries = listAt(outlineOf(scene).ownerOf(node).fields, 'overrides')
    .filter(isRecord)
    .flatMap((override) => (override.node === node.inner ? Object.entries(override) : []));
  return Object.fromEntries(entries.filter(([key]) => key !== 'node'));
}

function fieldEdit(file: string, path: Edit['path'], value: unknown): Edit {
  return value === undefined ? { file, op: 'remove', path } : { file, op: 'set', path, value };
}

/** One entry for each node that is changed, and none for a node that is as its source has it. */
function overrideEdits(scene: OpenScene, instance: OutlineNode, changes: FieldChanges): Edit[] {
  const { file } = scene;
  const path = ['nodes', instance.index, 'overrides'];
  const written = listAt(instance.fields, 'overrides');
  const slots: (Slot | undefined)[] = [...written.keys()];
  const inPlace: Edit[] = [];
  for (const [node, fields] of changes) {
    const kept = Object.entries({ ...overrideOf(scene, node), ...fields }).filter(
      ([, value]) => value !== undefined,
    );
    const places = [...written.keys()].filter((at) => childOf(written[at], 'node') === node.inner);
    const [first = slots.length] = places;
    if (places.length === 1 && kept.length > 0) {
      inPlace.push(
        ...Object.entries(fields).map(([key, value]) => fieldEdit(file, [...path, first, key], value)),
      );
      continue;
    }
    for (const at of places) slots[at] = undefined;
    if (kept.length > 0) slots[first] = { value: { node: node.inner, ...Object.fromEntries(kept) } };
  }
  const left = slots.filter((slot) => slot !== undefined);
  if (left.length === 0) return [{ file, op: 'remove', path }];
  if (written.length > 0) return [...inPlace, { file, op: 'arrange', path, slots: left }];
  return [{ file, op: 'set', path, value: left.map((slot) => childOf(slot, 'value')) }];
}

/** Like `setFields`, but undefined takes a field out of a node, or out of its override. */
export function writeFields(scene: OpenScene, changes: FieldChanges): Edit[] {
  const own: Edit[] = [];
  const byInstance = new Map<OutlineNode, FieldChanges[number][]>();
  for (const change of changes) {
    const [node, fields] = change;
    if (node.kind === 'instanced') {
      const instance = outlineOf(scene).ownerOf(node);
      byInstance.set(instance, [...(byInstance.get(instance) ?? []), change]);
      continue;
    }
    const { index } = requireOwn(scene, node);
    own.push(
      ...Object.entries(fields).map(([key, value]) => fieldEdit(scene.file, ['nodes', index, key], value)),
    );
  }
  // Two new keys in one node cost a parse of the file, so each key goes through all nodes before the next.
  own.sort((a, b) => String(a.path[2]).localeCompare(String(b.path[2]), 'en'));
  return [...own, ...[...byInstance].flatMap(([instance, inside]) => overrideEdits(scene, instance, inside))];
}
