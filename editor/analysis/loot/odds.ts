// What `rollLoot` gives, worked out exactly. For the odds under a perk, pass the tables through `scaleChances`.
import { rowOf } from '../../../runtime/content/catalog.ts';
import type { LootEntry, LootTable } from '../../../runtime/content/generated/types.ts';
import { expectedLoot } from '../../../runtime/sim/loot.ts';
import type { LootTables } from '../../../runtime/sim/loot.ts';
import { sumOf } from '../../../runtime/sim/sums.ts';

/** For one roll of a table, as the game makes it. */
export interface Odds {
  /** Of at least one, from 0 to 1. */
  chance: number;
  /** The mean amount. */
  expected: number;
}

export interface LevelOdds extends Odds {
  level: number;
}

export interface ItemOdds extends Odds {
  item: string;
  /** From the lowest. */
  levels: LevelOdds[];
}

/** The chance that something happens at least once in so many tries. */
export function chanceIn(chance: number, tries: number): number {
  if (tries === 0) return 0;
  // Through logarithms, since 1 - chance would round a very small chance away.
  return tries === 1 ? chance : -Math.expm1(tries * Math.log1p(-chance));
}

/** The same for a number of tries drawn evenly from a range: the misses make a geometric series. */
function chanceInRange(chance: number, least: number, most = least): number {
  if (most === least || chance === 0) return chanceIn(chance, least);
  const span = most - least + 1;
  return Math.max(0, 1 - ((1 - chanceIn(chance, least)) * chanceIn(chance, span)) / (span * chance));
}

/** Keeps a goal that is met exactly, as 75% is by two tosses of a coin, from being missed by rounding. */
const ROUNDING = 1e-9;

/** The fewest rolls that give at least one with the chance `goal`. Infinity for what never drops. */
export function rollsNeeded(chance: number, goal: number): number {
  if (chance <= 0) return Infinity;
  return Math.max(1, Math.ceil(Math.log1p(-goal) / Math.log1p(-chance) - ROUNDING));
}

/** How likely each entry is to be tried on one pick. */
export function entryShares({ pick, entries }: LootTable): number[] {
  const total = sumOf(entries, ({ weight }) => weight);
  return entries.map(({ weight }) => (pick === 'each' ? 1 : weight && weight / total));
}

/** Sorts drops into groups, and gives each group that can drop its chance of at least one. */
function chancesBy<Group>(
  tables: LootTables,
  id: string,
  groupOf: (item: string, level: number) => Group,
): ReadonlyMap<Group, number> {
  const known = new Map<string, Map<Group, number>>();
  const ofEntry = (entry: LootEntry, inheritedLevel: number): [Group, number][] => {
    const { item, table, level = inheritedLevel, chance, count, countMax } = entry;
    const own: [Group, number][] = item === undefined ? [] : [[groupOf(item, level), 1]];
    return (table === undefined ? own : [...ofTable(rowOf(tables, table), level)]).map(([group, once]) => [
      group,
      chance * chanceInRange(once, count, countMax),
    ]);
  };
  const ofTable = (table: LootTable, level: number): Map<Group, number> => {
    const cached = known.get(`${table.id} ${level}`);
    if (cached) return cached;
    const shares = entryShares(table);
    const onePick = new Map<Group, number>();
    for (const [index, entry] of table.entries.entries()) {
      for (const [group, chance] of ofEntry(entry, level)) {
        const before = onePick.get(group) ?? 0;
        // Entries that are all tried are independent; those picked by weight exclude each other.
        const added = chance * (table.pick === 'each' ? 1 - before : (shares[index] ?? 0));
        onePick.set(group, Math.min(1, before + added));
      }
    }
    const rolled = [...onePick].map(
      ([group, chance]) => [group, chanceInRange(chance, table.rolls, table.rollsMax)] as const,
    );
    const chances = new Map(rolled.filter(([, chance]) => chance > 0));
    known.set(`${table.id} ${level}`, chances);
    return chances;
  };
  return ofTable(rowOf(tables, id), 1);
}

/** The odds of each group of drops, in the order of the entries. The tables must hold no loop. */
export function oddsBy<Group>(
  tables: LootTables,
  id: string,
  groupOf: (item: string, level: number) => Group,
): ReadonlyMap<Group, Odds> {
  const chances = chancesBy(tables, id, groupOf);
  const odds = new Map<Group, Odds>();
  for (const { item, level, count } of expectedLoot(tables, id)) {
    const group = groupOf(item, level);
    odds.set(group, { chance: chances.get(group) ?? 0, expected: (odds.get(group)?.expected ?? 0) + count });
  }
  return odds;
}

/** Every level at which a table can drop something, from the lowest. */
export function levelOdds(tables: LootTables, id: string): LevelOdds[] {
  return [...oddsBy(tables, id, (_, level) => level)]
    .map(([level, odds]) => ({ level, ...odds }))
    .toSorted((a, b) => a.level - b.level);
}

/** Every item that a table can drop, at any level and at each. */
export function lootOdds(tables: LootTables, id: string): ItemOdds[] {
  const levels = levelOdds(tables, id);
  const stacks = oddsBy(tables, id, (item, level) => `${item} ${level}`);
  return [...oddsBy(tables, id, (item) => item)].map(([item, odds]) => ({
    item,
    ...odds,
    levels: levels.flatMap(({ level }) => {
      const atLevel = stacks.get(`${item} ${level}`);
      return atLevel ? [{ level, ...atLevel }] : [];
    }),
  }));
}
