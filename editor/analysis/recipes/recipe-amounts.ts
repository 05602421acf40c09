// How much of one need a roll of a loot table meets, as a distribution.
import { rowOf } from '../../../runtime/content/catalog.ts';
import type { LootEntry, Stack } from '../../../runtime/content/generated/types.ts';
import type { LootTables } from '../../../runtime/sim/loot.ts';
import { clamp } from '../../../runtime/sim/portable-math.ts';
import { sumOf } from '../../../runtime/sim/sums.ts';
import { entryShares } from '../loot/odds.ts';

/** The chance of each amount from 0. The last stands for "enough". */
export type Amounts = Float64Array;

/** A wider range of counts is judged by this many, evenly spread. */
const MOST_COUNTS = 32;

export function plus(a: Amounts, b: Amounts): Amounts {
  const sum = new Float64Array(a.length);
  const enough = a.length - 1;
  for (let i = 0; i <= enough; i++) {
    const chance = b[i] ?? 0;
    if (chance === 0) continue;
    for (let j = 0; j <= enough; j++) {
      const at = Math.min(enough, i + j);
      sum[at] = (sum[at] ?? 0) + chance * (a[j] ?? 0);
    }
  }
  return sum;
}

function countsBetween(least: number, most = least): number[] {
  const length = clamp(most - least + 1, 1, MOST_COUNTS);
  return Array.from({ length }, (_, index) =>
    Math.round(least + ((most - least) * index) / Math.max(1, length - 1)),
  );
}

/** `worthOf` says how far a drop goes towards `enough`. */
export function amountsFrom(
  tables: LootTables,
  root: string,
  enough: number,
  worthOf: (drop: Stack) => number,
): Amounts {
  const none = new Float64Array(enough + 1).fill(1, 0, 1);
  /** What the shares leave of 1 gives nothing. */
  const mix = (parts: readonly (readonly [share: number, amounts: Amounts])[]): Amounts => {
    const some = parts.filter(([share, amounts]) => share > 0 && amounts !== none);
    if (some.length === 0) return none;
    const mixed = none.map((_, at) => sumOf(some, ([share, each]) => share * (each[at] ?? 0)));
    mixed[0] = Math.max(0, 1 - sumOf(mixed.subarray(1)));
    return mixed;
  };
  /** A part of a step is a chance of the whole step, which keeps the mean. */
  const exactly = (worth: number): Amounts => {
    if (worth === 0) return none;
    const amount = Math.min(enough, worth);
    return none.map((_, at) => Math.max(0, 1 - Math.abs(at - amount)));
  };
  const times = (once: Amounts, count: number): Amounts => {
    if (count === 0 || once === none) return none;
    if (count === 1) return once;
    const half = times(once, Math.floor(count / 2));
    return count % 2 === 0 ? plus(half, half) : plus(plus(half, half), once);
  };
  const over = (counts: number[], chance: number, amounts: (count: number) => Amounts): Amounts =>
    mix(counts.map((count) => [chance / counts.length, amounts(count)]));

  const known = new Map<string, Amounts>();
  const ofEntry = (entry: LootEntry, inherited: number): Amounts => {
    const { item, table, level = inherited } = entry;
    return over(countsBetween(entry.count, entry.countMax), entry.chance, (count) => {
      if (table !== undefined) return times(ofTable(table, level), count);
      return item === undefined ? none : exactly(worthOf({ item, level, count }));
    });
  };
  const ofTable = (id: string, level: number): Amounts => {
    const cached = known.get(`${id} ${level}`);
    if (cached) return cached;
    const table = rowOf(tables, id);
    const { pick, entries, rolls, rollsMax } = table;
    const shares = entryShares(table);
    const once =
      pick === 'each'
        ? entries.map((entry) => ofEntry(entry, level)).reduce((a, b) => (b === none ? a : plus(a, b)), none)
        : mix(entries.map((entry, index) => [shares[index] ?? 0, ofEntry(entry, level)]));
    const amounts = over(countsBetween(rolls, rollsMax), 1, (count) => times(once, count));
    known.set(`${id} ${level}`, amounts);
    return amounts;
  };
  return ofTable(root, 1);
}
