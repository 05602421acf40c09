import { Memo } from '../../runtime/content/memo.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import type { Pool } from '../analysis/pool.ts';
import { figuresOf, meets, sortedMaps } from '../analysis/seeds/seed-search.ts';
import type { Condition, Figure, Order } from '../analysis/seeds/seed-search.ts';
import { mapMaker, measureSeeds, surveyOf } from '../analysis/seeds/seed-survey.ts';
import type { MapSource, Measured, SeedMap, SeedSurvey } from '../analysis/seeds/seed-survey.ts';
import { Measurement } from '../balance/measurement.ts';
import { sameValue } from '../project/edits/field.ts';

/** Several screens of the gallery. */
const KEPT_PORTRAITS = 300;

/** One seed's picture and figures, or why it has none. */
export interface Portrait extends SeedMap {
  picture?: string;
  fault?: string;
}

export interface Findings extends SeedSurvey {
  figures: Figure[];
  matches: SeedMap[];
  others: SeedMap[];
  /** What the gallery lists. With nothing to sort or leave out, it need not wait for any figure. */
  shown: readonly string[];
}

/** The maps of some seeds under some content: measured by workers, searched, and drawn one by one. */
export class Explorer {
  readonly measurement = new Measurement<Measured[]>();
  readonly #mapOf: ReturnType<typeof mapMaker>;
  readonly #results: Measured[] = [];
  readonly #portraits = new Map<string, Portrait>();
  readonly #findings = new Memo<Findings>();
  #reports = 0;

  constructor(
    readonly source: MapSource,
    readonly seeds: readonly string[],
  ) {
    this.#mapOf = mapMaker(source);
    this.measurement.changed.listen(() => this.#reports++);
  }

  /** A catalog is made anew when an asset arrives, which changes no map. */
  covers({ catalog, level }: MapSource, seeds: readonly string[]): boolean {
    const isSameContent = Object.keys(catalog.changesSince(this.source.catalog)).length === 0;
    return isSameContent && level === this.source.level && sameValue(seeds, this.seeds);
  }

  /** After a cancel, it goes on with the seeds that are left. */
  measure(pool: Pool): Promise<void> {
    const { source, seeds } = this;
    const left = [...seeds.keys()].filter((index) => !this.#results[index]);
    return this.measurement.start(source.catalog, async ({ signal, onProgress }) => {
      const progress = (done: number): void => onProgress(seeds.length - left.length + done, seeds.length);
      progress(0);
      await measureSeeds(
        pool,
        source,
        left.map((index) => seeds[index] ?? ''),
        {
          signal,
          onProgress: progress,
          onResult: (result, place) => void (this.#results[left[place] ?? 0] = result),
        },
      );
    });
  }

  /** As of the latest report, so that drawing again costs nothing. */
  findings(conditions: readonly Condition[], order: Order | undefined): Findings {
    return this.#findings.of([this.#reports, conditions, order], () => {
      const { maps, failures } = surveyOf(this.seeds, (_, index) => this.#results[index]);
      const matches = maps.filter((map) => meets(map, conditions));
      const others = maps.filter((map) => !meets(map, conditions));
      const shown =
        conditions.length === 0 && !order
          ? this.seeds
          : (order ? sortedMaps(matches, order) : matches).map(({ seed }) => seed);
      return { maps, failures, matches, others, shown, figures: figuresOf(this.source.game, maps) };
    });
  }

  portraitOf(seed: string): Portrait {
    const portrait = this.#portraits.get(seed) ?? this.#portray(seed);
    this.#portraits.set(seed, portrait);
    const [oldest = ''] = this.#portraits.keys();
    if (this.#portraits.size > KEPT_PORTRAITS) this.#portraits.delete(oldest);
    return portrait;
  }

  #portray(seed: string): Portrait {
    try {
      const { metrics, svg } = this.#mapOf(seed);
      return { seed, metrics, picture: `data:image/svg+xml,${encodeURIComponent(svg)}` };
    } catch (error) {
      return { seed, metrics: {}, fault: messageOf(error) };
    }
  }
}
