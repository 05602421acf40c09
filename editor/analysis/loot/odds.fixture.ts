import type { LootEntry, LootTable } from '../../../runtime/content/generated/types.ts';
import type { LootTables } from '../../../runtime/sim/loot.ts';

type Written = Partial<Omit<LootTable, 'entries'>> & { entries: Partial<LootEntry>[] };

/** Tables as a designer writes them, by id, with the schema's defaults filled in. */
export function lootTables(written: Record<string, Written>): LootTables {
  return new Map(
    Object.entries(written).map(([id, table]) => {
      const entries = table.entries.map((entry) => ({ weight: 1, chance: 1, count: 1, ...entry }));
      return [id, { id, pick: 'one', rolls: 1, ...table, entries }];
    }),
  );
}
