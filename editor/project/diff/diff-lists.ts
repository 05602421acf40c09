// Which member of a list became which: what the difference and the merge both start from.
import { stringify } from 'safe-stable-stringify';
import { childOf, isRecord } from '../../../runtime/content/pointer.ts';

export interface Pairing {
  /** For each member of the later list, its index in the earlier one. Undefined for a new member. */
  origins: (number | undefined)[];
  /** The fewest members of the later list whose moving explains its order. */
  moved: ReadonlySet<number>;
}

export function idOf(member: unknown): string | undefined {
  const id = childOf(member, 'id');
  return typeof id === 'string' ? id : undefined;
}

export function textOfValue(value: unknown): string {
  return stringify(value) ?? '';
}

/** Whether two values are compared part by part. A vector is one value, and so is a thing whose type changes. */
export function haveLikeParts(a: unknown, b: unknown): boolean {
  if (isRecord(a) && isRecord(b)) return a.type === b.type;
  return Array.isArray(a) && Array.isArray(b) && ![a[0], b[0]].some((first) => typeof first === 'number');
}

/** What a member without an id is about: the item of a loot entry, the stat of a modifier. */
function topicOf(member: unknown): string | undefined {
  if (!isRecord(member) || idOf(member) !== undefined) return undefined;
  return textOfValue(Object.entries(member).filter(([, value]) => typeof value === 'string'));
}

/** The positions outside a longest rising run. */
function outOfOrder(origins: Pairing['origins']): Set<number> {
  const tails: { origin: number; index: number }[] = [];
  const previous = new Map<number, number | undefined>();
  for (const [index, origin] of origins.entries()) {
    if (origin === undefined) continue;
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle]?.origin ?? 0) < origin) low = middle + 1;
      else high = middle;
    }
    previous.set(index, tails[low - 1]?.index);
    tails[low] = { origin, index };
  }
  const moved = new Set(previous.keys());
  for (let index = tails.at(-1)?.index; index !== undefined; index = previous.get(index)) moved.delete(index);
  return moved;
}

export function pairMembers(before: readonly unknown[], after: readonly unknown[]): Pairing {
  const origins: Pairing['origins'] = after.map(() => undefined);
  const free = new Set(before.keys());
  const pair = (index: number, origin: number | undefined): void => {
    if (origin !== undefined && origins[index] === undefined && free.delete(origin)) origins[index] = origin;
  };
  const pairBy = (keyOf: (member: unknown, index: number) => string | undefined): void => {
    const waiting = new Map<string | undefined, number[]>();
    for (const origin of [...free].toReversed()) {
      const key = keyOf(before[origin], origin);
      if (!waiting.get(key)?.push(origin)) waiting.set(key, [origin]);
    }
    waiting.delete(undefined);
    for (const [index, member] of after.entries()) {
      if (waiting.size > 0 && origins[index] === undefined)
        pair(index, waiting.get(keyOf(member, index))?.pop());
    }
  };
  const contentOf = (member: unknown): string =>
    textOfValue(isRecord(member) && idOf(member) !== undefined ? { ...member, id: '' } : member);

  pairBy(idOf);
  // Of several equal members, each is the one that stood in its place.
  if (before.length === after.length) pairBy((member, index) => `${index} ${contentOf(member)}`);
  // With ids, the same content under another id is a rename.
  pairBy(contentOf);
  pairBy(topicOf);
  // What is left has been edited beyond recognition, if it stands where another such stood.
  for (const [index, member] of after.entries()) {
    const origin = index === 0 ? 0 : (origins[index - 1] ?? NaN) + 1;
    if (idOf(member) === undefined && idOf(before[origin]) === undefined) pair(index, origin);
  }
  return { origins, moved: outOfOrder(origins) };
}
