// The edits of the Loot view that are more than setting one field.
import { childOf, isRecord, listAt } from '../../runtime/content/pointer.ts';
import { quote } from '../../runtime/content/wording.ts';
import { clamp } from '../../runtime/sim/portable-math.ts';
import { sumOf } from '../../runtime/sim/sums.ts';
import { freeName } from '../project/edits/blank.ts';
import type { Field } from '../project/edits/field.ts';
import { idsOfKind } from '../project/references.ts';
import { Refused } from '../project/refused.ts';

/** What an entry gives: with neither, nothing. */
export interface Drop {
  item?: string;
  table?: string;
}

/** A whole share would take an endless weight. */
const MOST_SHARE = 0.99;
/** Against this much weight, whole numbers are fine enough. */
const WHOLE_FROM = 20;
const FIGURES = 2;

export function numberIn({ value }: Field): number {
  return typeof value === 'number' ? Math.max(0, value) : 0;
}

export function dropOf({ value }: Field): Drop {
  const [item, table] = [childOf(value, 'item'), childOf(value, 'table')];
  if (typeof table === 'string') return { table };
  return typeof item === 'string' ? { item } : {};
}

export function totalWeight(table: Field): number {
  return sumOf(table.child('entries').children, (entry) => numberIn(entry.child('weight')));
}

/** A round weight that takes about this share of the picks, when the other entries weigh `others` together. */
export function weightForShare(share: number, others: number): number {
  const wanted = clamp(share, 0, MOST_SHARE);
  const weight = Number(((others * wanted) / (1 - wanted)).toPrecision(FIGURES));
  return others >= WHOLE_FROM ? Math.round(weight) : weight;
}

/** The new entry is as likely as the average one, and its index is returned. */
export function addEntry(table: Field, drop: Drop): number {
  const entries = table.child('entries');
  const { length } = entries.children;
  const isWeighed = table.child('pick').value !== 'each' && totalWeight(table) > 0;
  const weight = isWeighed ? Number((totalWeight(table) / length).toPrecision(FIGURES)) : 1;
  const value = weight === 1 ? drop : { ...drop, weight };
  table.project.edit(`Add ${drop.item ?? drop.table ?? 'nothing'} to ${String(table.child('id').value)}`, [
    { op: 'insert', file: table.file, path: [...entries.path, length], value },
  ]);
  return length;
}

function withDrop(entry: Field, drop: Drop): unknown {
  const { item: _item, table: _table, ...figures } = isRecord(entry.value) ? entry.value : {};
  return { ...drop, ...figures };
}

export function changeDrop(entry: Field, drop: Drop): void {
  entry.set(withDrop(entry, drop));
}

export function nestedName(entry: Field): string {
  const { item, table } = dropOf(entry);
  return freeName(
    `${item ?? table ?? 'nothing'}-group`,
    new Set(idsOfKind(entry.project, entry.file, 'loot')),
  );
}

/** Puts a new table between an entry and what it gives. The odds stay as they are. */
export function nestEntry(entry: Field, id: string): void {
  const { project, file, path } = entry;
  const { source, schema } = project.document(file) ?? {};
  const { pattern = '', 'x-hint': hint = 'a plain name' } =
    schema?.properties?.rows?.items?.properties?.id ?? {};
  if (!new RegExp(pattern, 'u').test(id)) throw new Refused(`An id must be ${hint}.`);
  if (idsOfKind(project, file, 'loot').includes(id))
    throw new Refused(`There is already a loot table ${quote(id)}.`);
  project.edit(`Nest an entry in ${id}`, [
    { op: 'set', file, path, value: withDrop(entry, { table: id }) },
    {
      op: 'insert',
      file,
      path: ['rows', listAt(source, 'rows').length],
      value: { id, entries: [dropOf(entry)] },
    },
  ]);
}
