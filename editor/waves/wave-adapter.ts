import type { Catalog } from '../../runtime/content/catalog.ts';
import { sumOf } from '../../runtime/sim/sums.ts';

/** Some of one unit that a wave sends. */
export interface Sending {
  unit: string;
  /** For those that are drawn, the mean. */
  count: number;
  /** Of one unit, in the order of the adapter's `armours`. */
  health: readonly number[];
}

export interface Forecast {
  /** One for each of the wave's groups. */
  groups: readonly Sending[];
  /** What comes besides them, such as from a pool. */
  drawn: readonly Sending[];
  /** The least and the most health of the whole wave, where luck has a say. */
  range?: { low: number; high: number };
}

/** All that the view needs to know of a game. Its waves have `groups`, each with `count`, `delaySeconds` and `spacingSeconds`. */
export interface WaveAdapter {
  /** The field of a group that names its unit. */
  unitKey: string;
  /** One more field of a group that is worth a column. */
  extra: { key: string; heading: string };
  /** What the game calls its units, as a heading. */
  units: string;
  /** The kinds of protection that health is divided among. */
  armours: readonly string[];
  /** A wave's field that marks it as a big one. */
  flagKey?: string;
  /** A wave's field that it spends on a pool, and the document's field that lists the pool. */
  pool?: { budgetKey: string; key: string };
  /** For each wave of a document. It throws while the content that it needs has errors. */
  forecast(catalog: Catalog, document: string): Forecast[];
}

export function countOf(sendings: readonly Sending[]): number {
  return sumOf(sendings, ({ count }) => count);
}

export function healthOf(sendings: readonly Sending[]): number {
  return sumOf(sendings, ({ count, health }) => count * sumOf(health));
}
