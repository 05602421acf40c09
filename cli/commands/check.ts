import { parseSeeds } from '../../editor/analysis/seeds/seed-list.ts';
import { stages } from '../../editor/analysis/stages.ts';
import { checkTargets, runCountOf, targetsOf } from '../../editor/analysis/balance/targets.ts';
import type { TargetResult } from '../../editor/analysis/balance/targets.ts';
import { counted } from '../../editor/ui/wording.ts';
import type { Catalog, PlacedRow } from '../../runtime/content/catalog.ts';
import type { FolderReport } from '../../runtime/content/check-folder.ts';
import { documentFile } from '../../runtime/content/files.ts';
import type { Target } from '../../runtime/content/generated/types.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { quote } from '../../runtime/content/wording.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { sumOf } from '../../runtime/sim/sums.ts';
import { answer, checkContent, defineCommand, gameNamed } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';
import { withPool, workersOption } from '../workers.ts';

interface Options extends CommonOptions {
  game?: string;
  only?: string;
  seeds?: string;
  workers: number;
}

interface Verdict extends Target, Pick<TargetResult, 'estimate' | 'met' | 'sentence' | 'failures'> {
  game: string;
  file: string;
  line: number;
}

function chosenTargets(catalog: Catalog, { only = '', seeds }: Options): PlacedRow<Target>[] {
  return targetsOf(catalog)
    .filter(({ row }) => row.id.includes(only))
    .map((placed) => ({ ...placed, row: { ...placed.row, seeds: seeds ?? placed.row.seeds } }));
}

function verdictOf({ folder, documents }: FolderReport, result: TargetResult): Verdict {
  const { target, batch, estimate, met, sentence, failures } = result;
  const file = documentFile(folder, result.document);
  const line = documents.get(result.document)?.parsed?.lineOf(result.path) ?? 1;
  return { game: folder, file, line, ...target, level: batch.level, estimate, met, sentence, failures };
}

export const check = defineCommand(
  'check',
  'Report every problem in the content, then let the bots play and report the targets that are missed.',
  'check --game monster-block',
)
  .option('--game <id>', 'only this game')
  .option('--only <text>', 'only the targets with this text in their id')
  .option('--seeds <list>', 'play these seeds in place of each target’s own')
  .addOption(workersOption())
  .action(async (options: Options) => {
    if (options.seeds !== undefined) parseSeeds(options.seeds);
    const chosen = options.game === undefined ? undefined : await gameNamed(options.game);
    const games = chosen ? [chosen] : [...(await loadAllGames()).values()];
    const report = await checkContent(options, chosen);
    const problems = chosen ? report.folders.get(chosen.id)?.problems : report.problems;
    if (!problems) throw new Failure(EXIT.badInput, `${options.content} has no content for ${options.game}.`);
    const errors = problems.filter(isError).length;

    // A game with errors has no catalog, and cannot be played.
    const plans = games.flatMap((game) => {
      const folder = report.folders.get(game.id);
      if (!folder?.catalog) return [];
      const targets = chosenTargets(folder.catalog, options);
      return { game, folder, catalog: folder.catalog, targets, runs: runCountOf(targets) };
    });
    const total = sumOf(plans, ({ runs }) => runs);
    if (options.only !== undefined && total === 0 && errors === 0)
      throw new Failure(EXIT.badCall, `No target has ${quote(options.only)} in its id.`);

    const verdicts: Verdict[] = [];
    await withPool(options.workers, 'runs', async (pool, watch) => {
      const stage = stages(watch, total);
      for (const { game, folder, catalog, targets, runs } of plans) {
        const results = await checkTargets(pool, game, catalog, stage(runs), targets);
        verdicts.push(...results.map((result) => verdictOf(folder, result)));
      }
    });

    const missed = verdicts.filter(({ met }) => !met);
    answer(options, { problems, targets: verdicts }, [
      ...problems.map(formatProblem),
      ...verdicts
        .filter(({ met }) => met)
        .map(({ game, id, sentence }) => `${game} ${id} is met: ${sentence}`),
      ...missed.map(({ file, line, id, sentence }) => `${file}:${line}: ${id} is missed: ${sentence}`),
      `${counted(errors, 'error')}, and ${missed.length} of ${counted(verdicts.length, 'target')} missed.`,
    ]);
    if (errors > 0 || missed.length > 0) process.exitCode = EXIT.badInput;
  });
