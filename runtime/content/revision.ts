// Most edits change one row of a table or one node of a scene, so only that is read again.
import type { Node } from 'jsonc-parser';
import { isRecord, listAt, valueAt } from './pointer.ts';
import { LazyNode, readSound, valueEnd } from './sound-json.ts';

/** An object in one of a document's own lists. */
export interface Member {
  list: string;
  index: number;
}

interface Reading {
  text: string;
  value: unknown;
  tree: Node | undefined;
}

/** The document, a property of it, that property's list, and then the member. */
const MEMBER_DEPTH = 3;

/** Halving lets the engine compare whole stretches, which is far quicker than a loop over characters. */
function firstDifference(a: string, b: string): number {
  let [same, most] = [0, Math.min(a.length, b.length)];
  while (same < most) {
    const middle = Math.ceil((same + most) / 2);
    if (a.slice(same, middle) === b.slice(same, middle)) same = middle;
    else most = middle - 1;
  }
  return same;
}

function indexAround(parent: Node | undefined, at: number): number {
  return parent?.children?.findIndex(({ offset, length }) => offset < at && at < offset + length) ?? -1;
}

/** Undefined unless all that differs from a sound text lies inside one member, which is still sound. */
export function readRevision(
  before: Reading,
  text: string,
): (Omit<Reading, 'text'> & { member: Member }) | undefined {
  const { value, tree } = before;
  if (!isRecord(value) || !(tree instanceof LazyNode)) return undefined;
  const at = firstDifference(before.text, text);
  const [key, members] = tree.children?.[indexAround(tree, at)]?.children ?? [];
  const index = members?.type === 'array' ? indexAround(members, at) : -1;
  const node = members?.children?.[index];
  if (node?.type !== 'object') return undefined;

  const growth = text.length - before.text.length;
  const oldEnd = node.offset + node.length;
  const end = oldEnd + growth;
  if (before.text.slice(oldEnd) !== text.slice(end) || valueEnd(text, node.offset) !== end) return undefined;
  // The brackets put it as deep as it stands, for the limit on nesting.
  const read = valueAt(readSound(`[[${text.slice(node.offset, end)}]]`), [0, 0]);
  if (read === undefined) return undefined;
  const list = String(key?.value);
  return {
    value: { ...value, [list]: listAt(value, list).with(index, read) },
    tree: tree.regrown(text, node, growth, MEMBER_DEPTH),
    member: { list, index },
  };
}
