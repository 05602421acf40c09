import type { Slot } from '../../project/text/json-members.ts';
import type { Edit } from '../../project/project.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import type { OutlineNode } from '../outline.ts';
import { arrangeNodes, idGiver, nodeSlot } from './own-nodes.ts';
import { readdress } from './readdress.ts';

export interface Unpacking {
  edits: Edit[];
  /** Where a node is to be found afterwards. */
  forward(address: string): string;
}

/** Makes a group of each of these nodes, and writes out what it brought in: `lamp/bulb` becomes `lamp.bulb`. */
export function unpack(
  scene: OpenScene,
  contents: ReadonlyMap<OutlineNode, readonly NodeFields[]>,
): Unpacking {
  const give = idGiver(scene);
  const given = new Map<string, string>();
  const slots = new Map<OutlineNode, Slot[]>();
  for (const [owner, nodes] of contents) {
    const addressOf = (id: unknown): string => `${owner.id}/${String(id)}`;
    for (const { id } of nodes) given.set(addressOf(id), give(`${owner.id}.${String(id)}`));
    const own = nodes.map((fields) => ({
      ...fields,
      id: given.get(addressOf(fields.id)),
      parent: fields.parent === undefined ? owner.id : given.get(addressOf(fields.parent)),
    }));
    slots.set(
      owner,
      [{ ...owner.fields, type: 'group' }, ...own].map((fields) => nodeSlot(scene, fields)),
    );
  }
  const forward = (address: string): string => {
    const steps = address.split('/');
    const id = given.get(steps.slice(0, 2).join('/'));
    return id === undefined ? address : [id, ...steps.slice(2)].join('/');
  };
  for (const owner of contents.keys())
    for (const child of owner.children) {
      const { bone } = child.fields;
      if (child.kind !== 'own' || typeof bone !== 'string') continue;
      // The node that a marker followed is now the scene's own, or lies in an instance that is.
      const [parent, ...inner] = forward(`${owner.id}/${bone}`).split('/');
      slots.set(child, [nodeSlot(scene, { ...child.fields, parent, bone: inner.join('/') || undefined })]);
    }
  return {
    forward,
    edits: [...readdress(scene, forward), arrangeNodes(scene, (node) => slots.get(node) ?? node.index)],
  };
}

/** The selection and the locks follow nodes whose addresses an edit has changed. */
export function followAddresses(scene: OpenScene, forward: (address: string) => string): void {
  const { selected, locked } = scene.viewing;
  scene.look({ selected: selected.map(forward), locked: new Set([...locked].map(forward)) });
}
