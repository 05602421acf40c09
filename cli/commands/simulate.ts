import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { batchOf, playBatch, winRateOf } from '../../editor/analysis/batch.ts';
import type { Batch, BatchRun, RunResult } from '../../editor/analysis/batch.ts';
import { compareAll, comparisonSentence, differenceText } from '../../editor/analysis/balance/compare.ts';
import type { Comparison } from '../../editor/analysis/balance/compare.ts';
import { measureText, WIN_RATE } from '../../editor/analysis/balance/measures.ts';
import { parseSeeds } from '../../editor/analysis/seeds/seed-list.ts';
import { stages } from '../../editor/analysis/stages.ts';
import { summarize, summarySentence } from '../../editor/analysis/balance/summary.ts';
import { Pipeline } from '../../runtime/content/pipeline.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { replayFileName } from '../../runtime/sim/replay.ts';
import { columns } from '../columns.ts';
import { answer, openGame, soundCatalog } from '../command.ts';
import { writeWhole } from '../disk/whole-files.ts';
import { readOtherContent } from '../other-content.ts';
import { reportFailures, trialCommand } from '../trial-options.ts';
import type { TrialOptions } from '../trial-options.ts';
import { withPool } from '../workers.ts';

interface Options extends TrialOptions {
  saveReplays?: string;
  against?: string;
}

function figureLines(runs: readonly RunResult[]): string[] {
  const { distributions, timeouts } = summarize(runs);
  return [
    ...columns([
      ['', 'least', 'median', 'mean', 'most'],
      ...distributions.map(({ measure, least, median, mean, most }) => [
        measure,
        ...[least, median, mean.value, most].map((figure) => measureText(measure, figure)),
      ]),
    ]),
    ...(timeouts.length > 0
      ? [`These seeds never ended, which is a bug in the rules or the bot: ${timeouts.join(', ')}`]
      : []),
  ];
}

function comparisonLines(bot: string, other: string, comparisons: readonly Comparison[]): string[] {
  const changed = comparisons.filter(({ changedSeeds }) => changedSeeds.length > 0);
  if (changed.length === 0) return [`No difference from ${other}: every seed gives the same figures.`];
  const leading = comparisons.filter(({ measure }) => measure === WIN_RATE || measure === 'score');
  return [
    `Against ${other}, on the same seeds:`,
    ...leading.map((comparison) => comparisonSentence(bot, comparison)),
    ...columns([
      ['', 'before', 'after', 'difference', ''],
      ...changed.map((comparison) => {
        const { measure, before, after, significant } = comparison;
        const means = [before, after].map(({ value }) => measureText(measure, value));
        return [measure, ...means, differenceText(comparison), significant ? '*' : ''];
      }),
    ]),
    '* More than noise. Luck alone marks about one row in twenty.',
  ];
}

async function earlierBatch(game: AnyGame, dir: string, batch: Batch): Promise<Batch> {
  const report = new Pipeline(new Map([[game.id, game]])).check(await readOtherContent(dir));
  return batchOf(game, soundCatalog(report, game.id, dir), batch);
}

export const simulate = trialCommand(
  'simulate',
  'Let a bot play a game, once for each seed.',
  'simulate hex-defense --bot casual --seeds 1..200',
)
  .option('--save-replays <dir>', 'write a replay file for each run')
  .option('--against <dir>', 'compare with earlier content, a folder or a site, on the same seeds')
  .action(async (id: string, options: Options) => {
    const { bot, saveReplays, against } = options;
    const seeds = parseSeeds(options.seeds);
    const { game, catalog } = await openGame(id, options);
    const batch = { ...batchOf(game, catalog, options), keepReplays: saveReplays !== undefined };
    const earlier = against === undefined ? undefined : await earlierBatch(game, against, batch);
    if (saveReplays !== undefined) await mkdir(saveReplays, { recursive: true });
    const onRun = async ({ replay }: BatchRun): Promise<void> => {
      if (replay && saveReplays !== undefined)
        await writeWhole(join(saveReplays, replayFileName(replay, bot)), JSON.stringify(replay));
    };

    const { after, before } = await withPool(options.workers, 'runs', async (pool, watch) => {
      const stage = stages(watch, seeds.length * (earlier ? 2 : 1));
      const play = async (side: Batch) => {
        const started = performance.now();
        const { runs, failures } = await playBatch(pool, side, seeds, { ...stage(seeds.length), onRun });
        const summary = { ...winRateOf(runs), seconds: (performance.now() - started) / 1000 };
        return { runs, summary, ...(failures.length > 0 && { failures }) };
      };
      return { after: await play(batch), before: earlier && (await play(earlier)) };
    });

    reportFailures([...(after.failures ?? []), ...(before?.failures ?? [])]);
    const compared = before && { against: before, comparisons: compareAll(before.runs, after.runs) };
    answer(options, { game: id, level: batch.level, options: batch.options, bot, ...after, ...compared }, [
      `${summarySentence(batch, after.runs)} That took ${after.summary.seconds.toFixed(1)} s.`,
      ...figureLines(after.runs),
      ...(compared ? ['', ...comparisonLines(bot, String(against), compared.comparisons)] : []),
    ]);
  });
