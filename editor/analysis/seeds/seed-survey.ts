// Measuring the maps of many seeds.
import { Catalog } from '../../../runtime/content/catalog.ts';
import type { Documents } from '../../../runtime/content/catalog.ts';
import { loadGame } from '../../../runtime/games/registry.ts';
import type { AnyGame, MapPicture } from '../../../runtime/sim/game.ts';
import { BadSetup, completeSetup, dailySeed } from '../../../runtime/sim/setup.ts';
import type { Settled } from '../jobs.ts';
import type { Pool, Watch } from '../pool.ts';

const DAY_MILLISECONDS = 86_400_000;

export interface MapSource {
  game: AnyGame;
  catalog: Catalog;
  level: string;
}

export interface SeedMap {
  seed: string;
  metrics: MapPicture['metrics'];
}

/** Both are in the order of the seeds. */
export interface SeedSurvey {
  maps: SeedMap[];
  /** Seeds whose map cannot be made or played. */
  failures: { seed: string; message: string }[];
}

export type Measured = Settled<SeedMap['metrics']>;

/** Throws `BadSetup` for a game without maps or a wrong level. What it gives throws for a faulty map. */
export function mapMaker({ game, catalog, level }: MapSource): (seed: string) => MapPicture {
  const describe = game.describeMap?.bind(game);
  if (!describe) throw new BadSetup(`${game.id} does not describe its maps.`);
  const [content, setup] = [game.load(catalog), completeSetup(game, catalog, { level, seed: '' })];
  return (seed) => describe(content, { ...setup, seed });
}

/** The job behind a survey. */
export async function prepareSurvey(shared: {
  game: string;
  documents: Documents;
  level: string;
}): Promise<(seed: string) => SeedMap['metrics']> {
  const game = await loadGame(shared.game);
  if (!game) throw new Error(`There is no game ${shared.game}.`);
  const mapOf = mapMaker({ game, catalog: new Catalog(game.id, shared.documents), level: shared.level });
  return (seed) => mapOf(seed).metrics;
}

export function measureSeeds(
  pool: Pool,
  { game, catalog, level }: MapSource,
  seeds: readonly string[],
  watch: Watch & { onResult?(result: Measured, index: number): void } = {},
): Promise<Measured[]> {
  return pool.run('map', { game: game.id, documents: catalog.documents, level }, seeds, watch);
}

/** Seeds that have no result yet are left out. */
export function surveyOf(
  seeds: readonly string[],
  resultOf: (seed: string, index: number) => Measured | undefined,
): SeedSurvey {
  const survey: SeedSurvey = { maps: [], failures: [] };
  for (const [index, seed] of seeds.entries()) {
    const result = resultOf(seed, index);
    if (result?.ok) survey.maps.push({ seed, metrics: result.value });
    else if (result) survey.failures.push({ seed, message: result.error });
  }
  return survey;
}

export function hasDailyMaps(catalog: Catalog): boolean {
  return catalog.document('game', 'game').seeding === 'daily';
}

/** Today's first. */
export function dailySeeds(now: Date, days: number): string[] {
  return Array.from({ length: days }, (_, day) =>
    dailySeed(new Date(now.getTime() + day * DAY_MILLISECONDS)),
  );
}
