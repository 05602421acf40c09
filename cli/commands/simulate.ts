import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { batchOf, playBatch, winRateOf } from '../../editor/analysis/batch.ts';
import type { RunResult } from '../../editor/analysis/batch.ts';
import { parseSeeds } from '../../editor/analysis/seed-list.ts';
import { quantile } from '../../editor/analysis/statistics.ts';
import type { Setup } from '../../runtime/sim/game.ts';
import { replayFileName } from '../../runtime/sim/replay.ts';
import { answer, counted, defineCommand, openGame } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { withPool, workersOption } from '../workers.ts';

interface Options extends CommonOptions {
  bot: string;
  seeds: string;
  level?: string;
  options?: Setup['options'];
  workers: number;
  saveReplays?: string;
}

/** What the options hold is checked later, against the game's own schema. */
function setupOptions(text: string): Setup['options'] {
  const advice = `Give a JSON object, such as '{"startingWave": 3}'.`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`This is not JSON. ${advice}`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new InvalidArgumentError(advice);
  return { ...value };
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function figureTable(runs: readonly RunResult[]): string[] {
  const figures = runs.map(({ score, metrics }): Record<string, number> => ({ score, ...metrics }));
  const row = (name: string, cells: string[]): string =>
    `  ${name.padEnd(16)}${cells.map((cell) => cell.padStart(10)).join('')}`;
  return [
    row('', ['least', 'median', 'most']),
    ...[...new Set(figures.flatMap(Object.keys))].map((name) => {
      const values = figures.flatMap((run) => run[name] ?? []);
      return row(
        name,
        [0, 0.5, 1].map((share) =>
          quantile(values, share).toLocaleString('en', { maximumFractionDigits: 1 }),
        ),
      );
    }),
  ];
}

export const simulate = defineCommand(
  'simulate',
  'Let a bot play a game, once for each seed.',
  'simulate hex-defense --bot casual --seeds 1..200',
)
  .argument('<game>')
  .requiredOption('--bot <name>', 'who plays; "diorama list" names the bots')
  .option('--seeds <list>', 'ranges and single seeds, such as 1..200,lucky', '1..100')
  .option('--level <id>', 'the level (default: the first)')
  .option('--options <json>', 'the setup’s options, such as upgrades or a starting wave', setupOptions)
  .addOption(workersOption())
  .option('--save-replays <dir>', 'write a replay file for each run')
  .action(async (id: string, options: Options) => {
    const { bot, saveReplays } = options;
    const seeds = parseSeeds(options.seeds);
    const { game, catalog } = await openGame(id, options);
    const batch = { ...batchOf(game, catalog, options), keepReplays: saveReplays !== undefined };
    const { level } = batch;
    if (saveReplays !== undefined) await mkdir(saveReplays, { recursive: true });

    const started = performance.now();
    const { runs, failures } = await withPool(options.workers, 'runs', (pool, watch) =>
      playBatch(pool, batch, seeds, {
        ...watch,
        async onRun({ replay }) {
          if (replay && saveReplays !== undefined)
            await writeFile(join(saveReplays, replayFileName(replay, bot)), JSON.stringify(replay));
        },
      }),
    );
    for (const { seed, message } of failures) console.error(`Seed ${seed} threw: ${message}`);
    if (failures.length > 0) process.exitCode = 1;

    const summary = { ...winRateOf(runs), seconds: (performance.now() - started) / 1000 };
    const timeouts = runs.filter(({ result }) => result === 'timeout').map(({ seed }) => seed);
    answer(options, { game: id, level, options: batch.options, bot, runs, summary }, [
      `${bot} wins ${percent(summary.winRate)} of ${counted(runs.length, 'run')} on ${level} (95%: ${summary.interval.map(percent).join(' to ')}), in ${summary.seconds.toFixed(1)} s.`,
      ...figureTable(runs),
      ...(timeouts.length > 0
        ? [`These seeds never ended, which is a bug in the rules or the bot: ${timeouts.join(', ')}`]
        : []),
    ]);
  });
