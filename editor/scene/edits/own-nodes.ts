// What the edits that add, move and remove a scene's own nodes share.
import { freeName } from '../../project/edits/blank.ts';
import { sameValue } from '../../project/edits/field.ts';
import type { Slot } from '../../project/text/json-members.ts';
import type { Edit } from '../../project/project.ts';
import { Refused } from '../../project/refused.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { branchesOf, nodeSchema, outlineOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';

const LONGEST_LINE = 240;
/** An id may have 80 characters, and a number may yet be added. */
const LONGEST_STEM = 72;

export function requireOwn(scene: OpenScene, node: OutlineNode): OutlineNode {
  if (node.kind === 'own') return node;
  const owner = outlineOf(scene).ownerOf(node);
  if (owner.isGenerator) throw new Refused(`${node.label} is generated. Bake ${owner.label} to change it.`);
  const remedy = owner.type === 'instance' ? `, or make ${owner.label} local` : '';
  throw new Refused(`${node.label} belongs to the source of ${owner.label}. Open the source${remedy}.`);
}

export function ownNode(scene: OpenScene, id: string): OutlineNode {
  const node = outlineOf(scene).find(id);
  if (!node) throw new Refused(`There is no node ${id}.`);
  return requireOwn(scene, node);
}

/** The heads of the branches that these nodes make up. What an instance among them holds goes along with it. */
export function ownRoots(scene: OpenScene, ids: readonly string[]): OutlineNode[] {
  const roots = outlineOf(scene).topmost(ids);
  if (roots.length === 0) throw new Refused('Select a node first.');
  return roots.map((node) => requireOwn(scene, node));
}

export function ownBranches(roots: readonly OutlineNode[]): OutlineNode[] {
  return branchesOf(roots).filter(({ kind }) => kind === 'own');
}

/** For the name of a step. */
export function naming(nodes: readonly OutlineNode[]): string {
  return nodes.length === 1 && nodes[0] ? nodes[0].label : `${nodes.length.toLocaleString('en')} nodes`;
}

/** Gives ids that are free in the scene, each like the one that is asked for. */
export function idGiver(scene: OpenScene): (wanted: string) => string {
  const taken = new Set(outlineOf(scene).written.map(({ id }) => id));
  // Counting on from the last number given spares a thousand copies a thousand searches each.
  const lastGiven = new Map<string, string>();
  return (wanted) => {
    const short = Array.from(wanted).slice(0, LONGEST_STEM).join('');
    const stem = short.replace(/\d+$/, '');
    const id = taken.has(short) ? freeName(lastGiven.get(stem) ?? short, taken) : short;
    if (id !== short) lastGiven.set(stem, id);
    taken.add(id);
    return id;
  };
}

/** As a designer would write it: in the schema's order, without defaults, and without what its type cannot hold. */
export function tidyNode(scene: OpenScene, fields: NodeFields): NodeFields {
  const { properties, required = [] } = nodeSchema(scene, fields.type) ?? {};
  if (!properties) return fields;
  const kept = Object.entries(properties).filter(
    ([key, schema]) =>
      fields[key] !== undefined && (required.includes(key) || !sameValue(fields[key], schema.default)),
  );
  return Object.fromEntries(kept.map(([key]) => [key, fields[key]]));
}

export function nodeSlot(scene: OpenScene, fields: NodeFields): Slot {
  const value = tidyNode(scene, fields);
  return { value, onOneLine: JSON.stringify(value).length <= LONGEST_LINE };
}

/** Puts the slots that `replace` gives in the place of each written node. */
export function arrangeNodes(scene: OpenScene, replace: (node: OutlineNode) => Slot | Slot[]): Edit {
  return {
    file: scene.file,
    op: 'arrange',
    path: ['nodes'],
    slots: outlineOf(scene).written.flatMap(replace),
  };
}
