import { levelIds } from '../../runtime/sim/setup.ts';
import { BadSeeds, parseSeeds } from '../analysis/seeds/seed-list.ts';
import type { Condition, Order } from '../analysis/seeds/seed-search.ts';
import { dailySeeds, hasDailyMaps } from '../analysis/seeds/seed-survey.ts';
import type { MapSource } from '../analysis/seeds/seed-survey.ts';
import type { Project } from '../project/project.ts';
import { hasGenerator } from './seed-commands.ts';

/** Beyond this, a browser cannot make the gallery tall enough. */
const MOST_SHOWN = 100_000;
const DAYS_AHEAD = 60;

export type SeedSet = 'range' | 'daily' | 'pinned';

/** What a designer has asked to see. */
export interface SeedQuery {
  game: string;
  /** Left out, the first whose map is generated. */
  level?: string;
  set: SeedSet;
  range: readonly string[];
  conditions: readonly Condition[];
  order?: Order;
}

export function readRange(text: string): string[] {
  const seeds = [...new Set(parseSeeds(text))];
  if (seeds.length <= MOST_SHOWN) return seeds;
  throw new BadSeeds(
    `The gallery holds ${MOST_SHOWN.toLocaleString('en')} seeds. For more, use "diorama seeds".`,
  );
}

export function gamesWithMaps({ games, report }: Project): string[] {
  return [...games.values()]
    .filter((game) => game.describeMap && report.folders.has(game.id))
    .map(({ id }) => id);
}

/** Undefined while the game's content has errors. */
export function sourceOf(project: Project, query: SeedQuery): MapSource | undefined {
  const [game, catalog] = [project.games.get(query.game), project.report.folders.get(query.game)?.catalog];
  if (!game || !catalog) return undefined;
  const sources = levelIds(catalog).map((level) => ({ game, catalog, level }));
  return sources.find(({ level }) => level === query.level) ?? sources.find(hasGenerator) ?? sources[0];
}

export function setsOf({ catalog }: MapSource): SeedSet[] {
  return hasDailyMaps(catalog) ? ['range', 'daily', 'pinned'] : ['range', 'pinned'];
}

export function seedsOf({ set, range }: SeedQuery, pinned: readonly string[]): readonly string[] {
  return { range, pinned, daily: dailySeeds(new Date(), DAYS_AHEAD) }[set];
}
