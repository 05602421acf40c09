import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { winRateOf } from '../../editor/analysis/batch.ts';
import type { RunResult } from '../../editor/analysis/batch.ts';
import { parseSeeds } from '../../editor/analysis/seed-list.ts';
import { quantile } from '../../editor/analysis/statistics.ts';
import type { Setup } from '../../runtime/sim/game.ts';
import { replayFileName } from '../../runtime/sim/replay.ts';
import { Run } from '../../runtime/sim/run.ts';
import { answer, counted, defineCommand, openGame } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { playBatch } from '../workers.ts';

interface Options extends CommonOptions {
  bot: string;
  seeds: string;
  level?: string;
  options?: Setup['options'];
  workers: number;
  saveReplays?: string;
}

const MOST_WORKERS = 256;

function workerCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_WORKERS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_WORKERS}.`);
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
  .option('--workers <count>', 'how many runs at once', workerCount, availableParallelism())
  .option('--save-replays <dir>', 'write a replay file for each run')
  .action(async (id: string, options: Options) => {
    const { bot, saveReplays } = options;
    const seeds = parseSeeds(options.seeds);
    const { game, catalog } = await openGame(id, options);
    // A wrong level, option or bot is refused here, before any worker starts.
    const trial = new Run(game, catalog, { seed: '', level: options.level, options: options.options });
    trial.createBot(bot);
    const { level } = trial.setup;
    if (saveReplays !== undefined) await mkdir(saveReplays, { recursive: true });

    const runs: RunResult[] = [];
    let done = 0;
    const started = performance.now();
    const batch = {
      game: id,
      documents: catalog.documents,
      bot,
      level,
      options: trial.setup.options,
      keepReplays: saveReplays !== undefined,
    };
    await playBatch(batch, seeds, options.workers, async ({ result, replay }, index) => {
      runs[index] = result;
      if (replay && saveReplays !== undefined)
        await writeFile(join(saveReplays, replayFileName(replay, bot)), JSON.stringify(replay));
      if (process.stderr.isTTY)
        process.stderr.write(
          `\r${++done} of ${seeds.length} runs${done === seeds.length ? '\r\u001B[K' : ''}`,
        );
    });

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
