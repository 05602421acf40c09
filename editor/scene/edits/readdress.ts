import { childOf, isRecord, toPointer } from '../../../runtime/content/pointer.ts';
import type { Slot } from '../../project/text/json-members.ts';
import type { Edit } from '../../project/project.ts';
import { addressesInto, sourceAt } from '../../project/references.ts';
import type { Place } from '../../project/references.ts';
import type { OpenScene } from '../open-scene.ts';

/** Where one property of a node is to be found after an edit, or undefined if it is gone. */
export type Forwarding = (address: string, property: string) => string | undefined;

/** The members that take the place of a track or an override, by the address of each. */
function forwarded(entry: unknown, forward: (property: string) => string | undefined): Map<string, object> {
  const members = new Map<string, object>();
  const isTrack = childOf(entry, 'keys') !== undefined;
  const values = Object.entries(isRecord(entry) ? entry : {}).filter(([key]) => key !== 'node');
  if (isTrack || values.length === 0) {
    const node = forward(String(childOf(entry, 'property')));
    return node === undefined ? members : members.set(node, { node, ...Object.fromEntries(values) });
  }
  for (const [key, value] of values) {
    const node = forward(key);
    if (node !== undefined) members.set(node, { node, ...members.get(node), [key]: value });
  }
  return members;
}

/** Keeps the tracks and overrides of every scene true to an edit that moves or removes this scene's nodes. */
export function readdress({ project, file }: OpenScene, forward: Forwarding): Edit[] {
  const renames: Edit[] = [];
  const lists = new Map<string, { list: Place; replaced: Map<number, Slot[]> }>();
  for (const { prefix, address, ...use } of addressesInto(project, file)) {
    if (use.path.at(-1) === 'parent') continue;
    const members = forwarded(sourceAt(project, { ...use, path: use.path.slice(0, -1) }), (property) => {
      const moved = forward(address, property);
      return moved && prefix + moved;
    });
    const [value] = members.keys();
    if (members.size === 1) {
      if (value !== prefix + address) renames.push({ ...use, op: 'set', value });
      continue;
    }
    const list = { ...use, path: use.path.slice(0, -2) };
    const key = list.file + toPointer(list.path);
    const { replaced = new Map<number, Slot[]>() } = lists.get(key) ?? {};
    replaced.set(
      Number(use.path.at(-2)),
      Array.from(members.values(), (member) => ({ value: member })),
    );
    lists.set(key, { list, replaced });
  }
  const arrangements = [...lists.values()].map(({ list, replaced }): Edit => {
    const length = [sourceAt(project, list)].flat().length;
    const slots = Array.from({ length }, (_, at) => replaced.get(at) ?? [at]).flat();
    const isSpare = slots.length === 0 && list.path.at(-1) === 'overrides';
    return isSpare ? { ...list, op: 'remove' } : { ...list, op: 'arrange', slots };
  });
  return [...renames, ...arrangements];
}

/** The id of the written node that an address starts at. */
export function firstStep(address: string): string {
  return address.split('/', 1)[0] ?? address;
}
