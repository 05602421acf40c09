// Why a loot table has no odds, and why an entry never drops.
import type { Catalog } from '../../../runtime/content/catalog.ts';
import { checkLoot } from '../../../runtime/content/checks/loot.ts';
import type { LootEntry, LootTable } from '../../../runtime/content/generated/types.ts';
import { quote } from '../../../runtime/content/wording.ts';
import { expectedLoot } from '../../../runtime/sim/loot.ts';
import type { LootTables } from '../../../runtime/sim/loot.ts';

/** A table's id and those of all that it leads to. It is safe with loops and with ids that name nothing. */
export function reachedFrom(tables: LootTables, id: string): Set<string> {
  const reached = new Set([id]);
  for (const each of reached)
    for (const { table } of tables.get(each)?.entries ?? []) if (table !== undefined) reached.add(table);
  return reached;
}

/** For a catalog that may have errors: gives the fault that keeps a table from being rolled, if there is one. */
export function rollFaults(catalog: Catalog): (id: string) => string | undefined {
  const tables = catalog.rows('loot', 'loot');
  const faults = new Map<string | undefined, string>();
  checkLoot(
    catalog,
    (name, { path, message }) =>
      faults.set(catalog.document(name, 'loot').rows[Number(path[1])]?.id, message),
    new Map(),
  );
  return (id) =>
    [...reachedFrom(tables, id)]
      .map((each) => (tables.has(each) ? faults.get(each) : `There is no loot table ${quote(each)}.`))
      .find(Boolean);
}

export interface DeadEntry {
  table: string;
  index: number;
  entry: LootEntry;
  reason: string;
}

function whyDead(tables: LootTables, table: LootTable, entry: LootEntry): string | undefined {
  // An entry that names nothing is there to drop nothing.
  if (entry.item === undefined && entry.table === undefined) return undefined;
  if ((table.rollsMax ?? table.rolls) === 0) return `${table.id} makes no rolls`;
  if (table.pick === 'one' && entry.weight === 0) return 'its weight is 0';
  if (entry.chance === 0) return 'its chance is 0';
  if ((entry.countMax ?? entry.count) === 0) return 'its count is 0';
  if (entry.table !== undefined && expectedLoot(tables, entry.table).length === 0)
    return `${entry.table} drops nothing`;
  return undefined;
}

/** The entries that can never drop, in a table and in all that it leads to. */
export function deadEntries(tables: LootTables, id: string): DeadEntry[] {
  return [...reachedFrom(tables, id)]
    .flatMap((each) => tables.get(each) ?? [])
    .flatMap((table) =>
      table.entries.flatMap((entry, index) => {
        const reason = whyDead(tables, table, entry);
        return reason ? [{ table: table.id, index, entry, reason }] : [];
      }),
    );
}
