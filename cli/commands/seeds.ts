import { Option } from 'commander';
import { BadSeeds, parseSeeds } from '../../editor/analysis/seeds/seed-list.ts';
import {
  figuresOf,
  figureText,
  findFigure,
  meets,
  parseCondition,
  searchSentence,
  sortedMaps,
  spreadOf,
  valuesOf,
} from '../../editor/analysis/seeds/seed-search.ts';
import type { Condition, Figure, Order } from '../../editor/analysis/seeds/seed-search.ts';
import {
  dailySeeds,
  hasDailyMaps,
  mapMaker,
  measureSeeds,
  surveyOf,
} from '../../editor/analysis/seeds/seed-survey.ts';
import type { SeedMap } from '../../editor/analysis/seeds/seed-survey.ts';
import { counted } from '../../editor/ui/wording.ts';
import { completeSetup } from '../../runtime/sim/setup.ts';
import { labelled } from '../columns.ts';
import { answer, defineCommand, openGame } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT } from '../failure.ts';
import { wholeNumber, withPool, workersOption } from '../workers.ts';

const MOST_DAYS = 3660;
const LISTED = 20;

interface Options extends CommonOptions {
  seeds: string;
  days?: number;
  level?: string;
  where?: string[];
  sort?: string;
  descending?: boolean;
  limit?: number;
  workers: number;
}

function readSearch(
  figures: readonly Figure[],
  { where = [], sort, descending = false }: Options,
): { conditions: Condition[]; order?: Order } {
  return {
    conditions: where.map((text) => parseCondition(figures, text)),
    ...(sort !== undefined && { order: { name: findFigure(figures, sort).name, isDescending: descending } }),
  };
}

function table(figures: readonly Figure[], rows: readonly SeedMap[]): string[] {
  const lines = [
    ['seed', ...figures.map(({ name }) => name)],
    ...rows.map(({ seed, metrics }) => [seed, ...figures.map(({ name }) => figureText(metrics[name]))]),
  ];
  const widths = lines.reduce(
    (most, cells) => most.map((width, at) => Math.max(width, cells[at]?.length ?? 0)),
    Array<number>(figures.length + 1).fill(0),
  );
  return lines.map((cells) => cells.map((cell, at) => cell.padStart(2 + (widths[at] ?? 0))).join(''));
}

export const seeds = defineCommand(
  'seeds',
  'Measure the maps of many seeds, and find those that meet conditions.',
  `seeds hex-defense --seeds 1..5000 --where 'routeLength>=140' --sort ore --descending`,
)
  .argument('<game>')
  .option('--seeds <list>', 'ranges and single seeds, such as 1..200,lucky', '1..1000')
  .addOption(
    new Option('--days <count>', 'the daily maps from today on')
      .argParser(wholeNumber(1, MOST_DAYS))
      .conflicts('seeds'),
  )
  .option('--level <id>', 'the level (default: the first)')
  .option(
    '--where <condition>',
    'a figure, one of < <= = >= >, and a number; may be repeated',
    (text, before?: string[]) => [...(before ?? []), text],
  )
  .option('--sort <figure>', 'the least first')
  .option('--descending', 'with --sort, the most first')
  .option(
    '--limit <count>',
    `how many to list (default: ${LISTED}, and all with --json)`,
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  )
  .addOption(workersOption())
  .action(async (id: string, options: Options) => {
    const wanted = options.days ? dailySeeds(new Date(), options.days) : parseSeeds(options.seeds);
    const { game, catalog } = await openGame(id, options);
    if (options.days && !hasDailyMaps(catalog))
      throw new BadSeeds(`${id} has no daily maps. Name the seeds with --seeds.`);
    const { level } = completeSetup(game, catalog, { level: options.level, seed: '' });
    const source = { game, catalog, level };
    // A wrong call is refused before the work, where the game names its figures.
    mapMaker(source);
    if (game.mapFigures) readSearch(figuresOf(game, []), options);

    const results = await withPool(options.workers, 'seeds', (pool, watch) =>
      measureSeeds(pool, source, wanted, watch),
    );
    const { maps, failures } = surveyOf(wanted, (_, index) => results[index]);
    for (const { seed, message } of failures) console.error(`Seed ${seed} gives no map: ${message}`);
    if (failures.length > 0) process.exitCode = EXIT.badInput;

    const figures = figuresOf(game, maps).map((figure) => ({
      ...figure,
      ...spreadOf(valuesOf(maps, figure.name)),
    }));
    const { conditions, order } = readSearch(figures, options);
    const matches = maps.filter((map) => meets(map, conditions));
    const listed = (order ? sortedMaps(matches, order) : matches).slice(
      0,
      options.limit ?? (options.json ? Infinity : LISTED),
    );
    answer(
      options,
      { game: id, level, measured: maps.length, matched: matches.length, figures, maps: listed, failures },
      [
        searchSentence(matches.length, maps.length, conditions),
        ...(listed.length > 0 ? table(figures, listed) : []),
        ...(listed.length < matches.length
          ? [`  and ${counted(matches.length - listed.length, 'more seed')}`]
          : []),
        `Over all the maps of ${level}:`,
        ...labelled(
          figures.map(({ least, median, most, ...figure }) => [
            figure.title,
            `${figureText(least)} to ${figureText(most, figure)}, median ${figureText(median)}`,
          ]),
        ),
      ],
    );
  });
