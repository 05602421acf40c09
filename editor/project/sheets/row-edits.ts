// The fewest edits that turn a table's rows into others, so that comments and layout stay.
import { childOf, isRecord } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { pairMembers } from '../diff/diff-lists.ts';
import type { JsonEdit } from '../text/json-edit.ts';

/** Edits to a list's members come first, while they still have their old places. */
function editsBetween(before: unknown, after: unknown, path: Path): JsonEdit[] {
  if (before === after) return [];
  if (after === undefined) return [{ op: 'remove', path }];
  if (isRecord(before) && isRecord(after))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      editsBetween(childOf(before, key), childOf(after, key), [...path, key]),
    );
  if (!Array.isArray(before) || !Array.isArray(after)) return [{ op: 'set', path, value: after }];
  const origins = before.length === after.length ? [...before.keys()] : pairMembers(before, after).origins;
  const { inner, outer } = listEdits(before, after, origins, path);
  return [...inner.flat(), ...outer];
}

function listEdits(
  before: readonly unknown[],
  after: readonly unknown[],
  origins: readonly (number | undefined)[],
  path: Path,
): { inner: JsonEdit[][]; outer: JsonEdit[] } {
  const inner = origins.map((origin, index) =>
    origin === undefined ? [] : editsBetween(before[origin], after[index], [...path, origin]),
  );
  const slots = origins.map((origin, index) => origin ?? { value: after[index] });
  const isInPlace = slots.length === before.length && slots.every((slot, index) => slot === index);
  return { inner, outer: isInPlace ? [] : [{ op: 'arrange', path, slots }] };
}

/** `origins` gives each later row its index among the earlier, or undefined when it is new. */
export function rowEdits(
  before: readonly unknown[],
  after: readonly unknown[],
  origins: readonly (number | undefined)[],
): JsonEdit[] {
  const { inner, outer } = listEdits(before, after, origins, ['rows']);
  // Two edits to one object need a parse between them. Taking one from each row in turn, all rows share it.
  const turns: JsonEdit[][] = [];
  for (const edits of inner) for (const [turn, edit] of edits.entries()) (turns[turn] ??= []).push(edit);
  return [...turns.flat(), ...outer];
}
