// How many drafts or kills it takes to gather a cost.
import type { LootEntry, LootTable, Stack } from '../../../runtime/content/generated/types.ts';
import type { Economy, ItemSource } from '../../../runtime/sim/economy.ts';
import { expectedLoot, rollLoot } from '../../../runtime/sim/loot.ts';
import type { LootTables } from '../../../runtime/sim/loot.ts';
import type { Stream } from '../../../runtime/sim/random.ts';
import { sumOf } from '../../../runtime/sim/sums.ts';
import { amountsFrom, plus } from './recipe-amounts.ts';

/** No id in content has a space. */
const TRY = 'one try';
/** A larger count is measured in this many steps. */
const MOST_STEPS = 200;
const TIME_SLICES = 256;
const NEGLIGIBLE = 1e-9;

/** The chance that a try brings some of a need, and that it is still short after 0, 1, 2… such tries. */
interface Wait {
  hitChance: number;
  shortAfter: number[];
}

const suits = (drop: Stack, need: Stack): boolean => drop.item === need.item && drop.level >= need.level;

/** A higher level serves a lower need too, but not both: so each level asks for its count and all above it. */
function thresholds(cost: readonly Stack[]): Stack[] {
  return cost.map((need) => ({
    ...need,
    count: sumOf(cost, (other) => (suits(other, need) ? other.count : 0)),
  }));
}

function chanceShort({ hitChance, shortAfter }: Wait, time: number): number {
  const mean = hitChance * time;
  let [sum, poisson] = [0, Math.exp(-mean)];
  for (let hits = 0; hits < shortAfter.length; hits++) {
    sum += poisson * (shortAfter[hits] ?? 0);
    poisson *= mean / (hits + 1);
  }
  return sum;
}

/** One source of items, with the loot tables behind it. */
export class Gathering {
  readonly noun: string;
  /** What one try gives on average. */
  readonly drops: Stack[];
  readonly #tables: LootTables;
  readonly #waits = new Map<string, Wait>();
  readonly #means = new Map<string, number>();

  constructor(
    loot: LootTables,
    { noun, picks }: ItemSource,
    private readonly bank: Economy['bank'],
  ) {
    const table = (
      id: string,
      pick: LootTable['pick'],
      entries: Partial<LootEntry>[],
    ): [string, LootTable] => [
      id,
      { id, pick, rolls: 1, entries: entries.map((entry) => ({ weight: 1, chance: 1, count: 1, ...entry })) },
    ];
    const own = picks.map((entries, index) => table(`pick ${index}`, 'one', entries));
    const each = own.map(([id]) => ({ table: id }));
    this.noun = noun;
    this.#tables = new Map([...loot, ...own, table(TRY, 'each', each)]);
    this.drops = expectedLoot(this.#tables, TRY).map(bank);
  }

  gives(need: Stack): boolean {
    return this.drops.some((drop) => suits(drop, need));
  }

  /**
   * The mean number of tries until all of a cost is held. Tries are imagined to come at random times, one a
   * second: the mean time is then the mean count, and items that never drop together become independent.
   * Those that do, and levels of one item, are taken as independent too, which errs on the high side.
   */
  meanTries(cost: readonly Stack[]): number {
    const key = JSON.stringify(cost);
    const mean = this.#means.get(key) ?? this.#integrate(thresholds(cost).map((need) => this.#waitFor(need)));
    this.#means.set(key, mean);
    return mean;
  }

  /** Gathers a cost once with the game's own dice, and counts the tries. */
  roll(cost: readonly Stack[], stream: Stream): number {
    const owed = thresholds(cost);
    let tries = 0;
    for (; owed.some(({ count }) => count > 0); tries++)
      for (const drop of rollLoot(this.#tables, TRY, stream).map(this.bank))
        for (const need of owed) if (suits(drop, need)) need.count -= drop.count;
    return tries;
  }

  /** The area under the chance that something is still short, by Simpson's rule. */
  #integrate(waits: readonly Wait[]): number {
    const surelyOver = ({ hitChance, shortAfter: { length } }: Wait): number =>
      (length + 5 * Math.sqrt(length) + 10) / hitChance;
    const slice = Math.max(...waits.map(surelyOver)) / TIME_SLICES;
    let area = 0;
    for (let at = 0; at < TIME_SLICES; at++) {
      const allMet = waits.reduce((chance, wait) => chance * (1 - chanceShort(wait, at * slice)), 1);
      area += (1 - allMet) * (at === 0 ? 1 : at % 2 === 1 ? 4 : 2);
    }
    return (area * slice) / 3;
  }

  #waitFor(need: Stack): Wait {
    const key = `${need.item} ${need.level} ${need.count}`;
    const known = this.#waits.get(key);
    if (known) return known;
    const steps = Math.min(need.count, MOST_STEPS);
    const perTry = amountsFrom(this.#tables, TRY, steps, (drop) => {
      const kept = this.bank(drop);
      return suits(kept, need) ? (kept.count * steps) / need.count : 0;
    });
    const hitChance = sumOf(perTry.subarray(1));
    const perHit = perTry.map((chance, amount) => (amount === 0 ? 0 : chance / hitChance));
    const shortAfter = [1];
    for (let held = perHit as Float64Array; 1 - (held[steps] ?? 1) > NEGLIGIBLE; held = plus(held, perHit))
      shortAfter.push(1 - (held[steps] ?? 1));
    this.#waits.set(key, { hitChance, shortAfter });
    return { hitChance, shortAfter };
  }
}

export interface Effort {
  /** Each source's share of the cost, and its mean number of tries. */
  shares: { source: Gathering; cost: Stack[]; tries: number }[];
  /** What none of the sources drops. */
  missing: Stack[];
}

export function effortOf(sources: readonly Gathering[], cost: readonly Stack[]): Effort {
  const from = (source: Gathering | undefined): Stack[] =>
    cost.filter((need) => sources.find((each) => each.gives(need)) === source);
  const shares = sources.flatMap((source) => {
    const own = from(source);
    return own.length > 0 ? [{ source, cost: own, tries: source.meanTries(own) }] : [];
  });
  return { shares, missing: from(undefined) };
}
