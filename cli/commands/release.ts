import { planRelease, problemsFor } from '../../editor/project/releases/plan.ts';
import { counted } from '../../editor/ui/wording.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { answer, checkContent, defineCommand, gameNamed } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';
import { requireSite, siteReader } from '../site/folder.ts';
import { publish } from '../site/publish.ts';
import { downloadInWords, kilobytes, printWarnings } from '../site/wording.ts';

interface Options extends CommonOptions {
  site: string;
  note?: string;
  game?: string;
  dryRun?: boolean;
}

export const release = defineCommand(
  'release',
  'Publish the content into a built site. Nothing outside its content/ changes.',
  'release --site dist --note "Fewer banners"',
)
  .requiredOption('--site <dir>', 'the site, as a build wrote it')
  .option('--note <text>', 'what changed, for the site’s history')
  .option('--game <id>', 'change this game alone')
  .option('--dry-run', 'give the id, the size and the warnings, and write nothing')
  .action(async (options: Options) => {
    const { site, game } = options;
    const report = await checkContent(options, game === undefined ? undefined : await gameNamed(game));
    const problems = problemsFor(report, game);
    if (problems.some(isError))
      throw new Failure(
        EXIT.badInput,
        'Nothing was released: the content has errors.',
        problems.filter(isError),
      );
    await requireSite(site);
    for (const warning of problems) console.error(formatProblem(warning));

    const plan = await planRelease(siteReader(site), report, { game });
    const isTrial = options.dryRun && !plan.refusal;
    const { files, bytes } = isTrial ? { files: [], bytes: 0 } : await publish(site, plan, options.note);
    printWarnings(plan);
    const { id, download, warnings } = plan;
    const summary = isTrial
      ? `This would be release ${id}. Nothing was written.`
      : `Released ${id} into ${site}: ${counted(files.length, 'file')}, ${kilobytes(bytes)}.`;
    const isServed = id === plan.history.current && files.length === 0;
    answer(
      options,
      { release: id, files, problems, warnings, download },
      isServed ? [`${site} already serves release ${id}.`] : [summary, downloadInWords(plan)],
    );
  });
