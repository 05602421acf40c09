import type { Node } from 'jsonc-parser';
import { ParsedText } from '../../../runtime/content/parse.ts';
import { toPointer, valueAt } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { narrow, schemaAt } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { formatInline, formatValue, marginAt } from './json-format.ts';
import { arrangeMembers } from './json-members.ts';
import type { Slot } from './json-members.ts';
import { Refused } from '../refused.ts';
import { applySplices } from './splice.ts';
import type { Splice } from './splice.ts';

export type JsonEdit =
  /** Objects that are missing on the way are created. A value on one line stays so, unless it `mayWrap`. */
  | { op: 'set'; path: Path; value: unknown; mayWrap?: boolean }
  | { op: 'remove'; path: Path }
  /** The path ends in the index that the value will have. */
  | { op: 'insert'; path: Path; value: unknown }
  | { op: 'move'; path: Path; to: number }
  | { op: 'rename-key'; path: Path; key: string }
  /** Gives the list at the path these members: any number of removals, copies and moves in one pass. */
  | { op: 'arrange'; path: Path; slots: readonly Slot[] };

/** A splice, and the value that it rewrites. */
interface Claim {
  path: Path;
  splice: Splice;
}

function indexIn(container: Node, step: string | number | undefined): number {
  const children = container.children ?? [];
  if (container.type === 'array') return Number(step) in children ? Number(step) : -1;
  return children.findIndex((property) => property.children?.[0]?.value === step);
}

/** The last node on the way to `path`, and how many steps lead to it. */
function descend(root: Node, path: Path): { node: Node; depth: number } {
  let node = root;
  for (const [depth, step] of path.entries()) {
    const member = node.children?.[indexIn(node, step)];
    const child = node.type === 'object' ? member?.children?.[1] : member;
    if (!child) return { node, depth };
    node = child;
  }
  return { node, depth: path.length };
}

function indexesOf(container: Node): Slot[] {
  return [...(container.children ?? []).keys()];
}

function replace({ text }: ParsedText, node: Node, value: unknown, mayWrap = false): Splice {
  const { offset, length } = node;
  const spansLines = text.slice(offset, offset + length).includes('\n');
  return {
    offset,
    length,
    text: spansLines || mayWrap ? formatValue(value, marginAt(text, offset)) : formatInline(value),
  };
}

function set(
  parsed: ParsedText,
  root: Node,
  edit: JsonEdit & { op: 'set' },
  schema: Schema | undefined,
): Claim {
  const { path, value, mayWrap } = edit;
  const { node, depth } = descend(root, path);
  const [reached, [key, ...below]] = [path.slice(0, depth), path.slice(depth)];
  if (key === undefined) return { path, splice: replace(parsed, node, value, mayWrap) };
  if (node.type !== 'object' || [key, ...below].some((step) => typeof step === 'number')) {
    throw new Refused(`There is no place for a value at ${toPointer(path)}.`);
  }
  // A new key goes where the schema lists it, so that rows keep reading alike.
  const owner = schema && schemaAt(schema, parsed.value, reached);
  const order = Object.keys((owner && narrow(owner, valueAt(parsed.value, reached)).properties) ?? {});
  const later = order.includes(String(key)) ? order.slice(order.indexOf(String(key))) : [];
  const slots = indexesOf(node);
  const lastEarlier = (node.children ?? []).findLastIndex(
    (each) => !later.includes(each.children?.[0]?.value),
  );
  const nested = below.reduceRight((inner, step) => ({ [step]: inner }), value);
  slots.splice(lastEarlier + 1, 0, { key: String(key), value: nested });
  return { path: reached, splice: arrangeMembers(parsed.text, node, slots) };
}

function claimOf(parsed: ParsedText, edit: JsonEdit, schema: Schema | undefined): Claim | undefined {
  const root = parsed.value === undefined ? undefined : parsed.tree;
  if (!root) throw new Refused('This file is not valid JSON. Mend it in the JSON view first.');
  if (edit.op === 'set') return set(parsed, root, edit, schema);

  const path = edit.op === 'arrange' ? edit.path : edit.path.slice(0, -1);
  const { node, depth } = descend(root, path);
  const index = depth === path.length ? indexIn(node, edit.path.at(-1)) : -1;
  const arranged = (slots: readonly Slot[]): Claim => ({
    path,
    splice: arrangeMembers(parsed.text, node, slots),
  });
  if (edit.op === 'remove') return index < 0 ? undefined : arranged(indexesOf(node).toSpliced(index, 1));
  if (edit.op === 'rename-key') {
    const key = node.type === 'object' ? node.children?.[index]?.children?.[0] : undefined;
    if (!key) throw new Refused(`There is nothing at ${toPointer(edit.path)}.`);
    return { path, splice: replace(parsed, key, edit.key) };
  }
  if (depth < path.length || node.type !== 'array')
    throw new Refused(`There is no list at ${toPointer(path)}.`);
  if (edit.op === 'arrange') return arranged(edit.slots);
  if (edit.op === 'insert')
    return arranged(indexesOf(node).toSpliced(Number(edit.path.at(-1)), 0, { value: edit.value }));
  if (index < 0) throw new Refused(`There is nothing at ${toPointer(edit.path)}.`);
  return arranged(indexesOf(node).toSpliced(index, 1).toSpliced(edit.to, 0, index));
}

function pointersTo(path: Path): string[] {
  return Array.from({ length: path.length + 1 }, (_, depth) => toPointer(path.slice(0, depth)));
}

/**
 * Turns edits, each meant for the result of the one before, into rounds of splices. Edits to separate values
 * share a round, so that a thousand of them cost one parse.
 */
export function splicesFor(first: ParsedText, edits: readonly JsonEdit[], schema?: Schema): Splice[][] {
  const rounds: Splice[][] = [];
  let parsed = first;
  let round: Splice[] = [];
  const claimed = new Set<string>();
  const aboveClaimed = new Set<string>();
  const nextRound = (): void => {
    rounds.push(round);
    parsed = new ParsedText(applySplices(parsed.text, round).text);
    round = [];
    claimed.clear();
    aboveClaimed.clear();
  };
  for (const edit of edits) {
    if (pointersTo(edit.path).some((pointer) => claimed.has(pointer))) nextRound();
    let claim = claimOf(parsed, edit, schema);
    if (claim && aboveClaimed.has(toPointer(claim.path))) {
      nextRound();
      claim = claimOf(parsed, edit, schema);
    }
    if (!claim) continue;
    round.push(claim.splice);
    claimed.add(toPointer(claim.path));
    for (const pointer of pointersTo(claim.path)) aboveClaimed.add(pointer);
  }
  return round.length > 0 ? [...rounds, round] : rounds;
}
