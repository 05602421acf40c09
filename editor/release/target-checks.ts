import type { Catalog } from '../../runtime/content/catalog.ts';
import type { Pool } from '../analysis/pool.ts';
import { checkTargets, targetsOf } from '../analysis/balance/targets.ts';
import type { TargetResult } from '../analysis/balance/targets.ts';
import { Measurement } from '../balance/measurement.ts';
import type { Project } from '../project/project.ts';
import { Signal } from '../project/signal.ts';

export interface GameVerdict {
  game: string;
  /** `outdated`: the game has been edited since. */
  state: Measurement<unknown>['state'] | 'outdated';
  total: number;
  results: readonly TargetResult[];
  progress: { done: number; total: number };
  fault: string;
}

/** The balance targets of several games, checked one game after another. */
export class TargetChecks {
  readonly changed = new Signal();
  readonly #measurements = new Map<string, Measurement<TargetResult[]>>();

  constructor(
    private readonly project: Project,
    private readonly pool: Pool,
  ) {}

  get isRunning(): boolean {
    return [...this.#measurements.values()].some(({ state }) => state === 'running');
  }

  /** Those of the games that have targets and no errors. */
  checkable(games: readonly string[]): string[] {
    return games.filter((game) => this.verdictOn(game).total > 0);
  }

  verdictOn(game: string): GameVerdict {
    const catalog = this.#catalogOf(game);
    const measurement = this.#measurementOf(game);
    const { state, result = [], progress, fault } = measurement;
    const isOutdated = state !== 'running' && catalog && measurement.outdatedBy(catalog).length > 0;
    const total = catalog ? targetsOf(catalog).length : 0;
    return {
      game,
      total,
      progress,
      fault,
      ...(isOutdated ? { state: 'outdated', results: [] } : { state, results: result }),
    };
  }

  missed(games: readonly string[]): TargetResult[] {
    return games.flatMap((game) => this.verdictOn(game).results.filter(({ met }) => !met));
  }

  async check(games: readonly string[]): Promise<void> {
    for (const id of games) {
      const [game, catalog] = [this.project.games.get(id), this.#catalogOf(id)];
      if (!game || !catalog) continue;
      const measurement = this.#measurementOf(id);
      let signal: AbortSignal | undefined;
      await measurement.start(catalog, async (reporter) => {
        ({ signal } = reporter);
        const results: TargetResult[] = [];
        const onTarget = (result: TargetResult): void => {
          results.push(result);
          reporter.show(results);
        };
        await checkTargets(this.pool, game, catalog, { ...reporter, onTarget });
      });
      if (signal?.aborted) return;
    }
  }

  cancel(): void {
    for (const measurement of this.#measurements.values()) measurement.cancel();
  }

  #catalogOf(game: string): Catalog | undefined {
    return this.project.report.folders.get(game)?.catalog;
  }

  #measurementOf(game: string): Measurement<TargetResult[]> {
    const known = this.#measurements.get(game);
    if (known) return known;
    const measurement = new Measurement<TargetResult[]>();
    measurement.changed.listen(() => this.changed.emit());
    this.#measurements.set(game, measurement);
    return measurement;
  }
}
