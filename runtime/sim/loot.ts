import { rowOf } from '../content/catalog.ts';
import type { LootEntry, LootTable, Stack } from '../content/generated/types.ts';
import { nextFloat, nextInt, pickWeighted } from './random.ts';
import type { Stream } from './random.ts';
import { sumOf } from './sums.ts';

export type LootTables = ReadonlyMap<string, LootTable>;

/** Rolls a table, and the tables that it leads to. */
export function rollLoot(tables: LootTables, id: string, stream: Stream, inheritedLevel = 1): Stack[] {
  const table = rowOf(tables, id);
  const drop = (entry: LootEntry | undefined): Stack[] => {
    if (!entry || nextFloat(stream) >= entry.chance) return [];
    const count = nextInt(stream, entry.count, entry.countMax ?? entry.count);
    const { item, table: inner, level = inheritedLevel } = entry;
    if (inner !== undefined)
      return Array.from({ length: count }, () => rollLoot(tables, inner, stream, level)).flat();
    return item === undefined || count === 0 ? [] : [{ item, level, count }];
  };
  const rolls = nextInt(stream, table.rolls, table.rollsMax ?? table.rolls);
  return Array.from({ length: rolls }, () =>
    table.pick === 'each' ? table.entries.flatMap(drop) : drop(pickWeighted(stream, table.entries)),
  ).flat();
}

/** The same tables with every chance multiplied, up to certainty. Weights stay as they are. */
export function scaleChances(tables: LootTables, factor: number): LootTables {
  if (factor === 1) return tables;
  const scale = (entry: LootEntry): LootEntry =>
    entry.chance === 1 ? entry : { ...entry, chance: Math.min(1, entry.chance * factor) };
  return new Map([...tables].map(([id, table]) => [id, { ...table, entries: table.entries.map(scale) }]));
}

/** The exact mean of `rollLoot`: one stack for each item and level that can drop, with a fractional count. */
export function expectedLoot(tables: LootTables, id: string): Stack[] {
  const known = new Map<string, Stack[]>();
  const expect = (table: LootTable, inheritedLevel: number): Stack[] => {
    const cached = known.get(`${table.id} ${inheritedLevel}`);
    if (cached) return cached;
    const totalWeight = sumOf(table.entries, (entry) => entry.weight);
    const rolls = (table.rolls + (table.rollsMax ?? table.rolls)) / 2;
    const stacks = new Map<string, Stack>();
    for (const {
      item,
      table: inner,
      level = inheritedLevel,
      weight,
      chance,
      count,
      countMax = count,
    } of table.entries) {
      const times =
        (rolls * (table.pick === 'each' ? 1 : weight / totalWeight) * chance * (count + countMax)) / 2;
      if (!(times > 0)) continue;
      const own = item === undefined ? [] : [{ item, level, count: 1 }];
      for (const stack of inner === undefined ? own : expect(rowOf(tables, inner), level)) {
        const key = `${stack.item} ${stack.level}`;
        stacks.set(key, { ...stack, count: (stacks.get(key)?.count ?? 0) + stack.count * times });
      }
    }
    known.set(`${table.id} ${inheritedLevel}`, [...stacks.values()]);
    return [...stacks.values()];
  };
  return expect(rowOf(tables, id), 1);
}
