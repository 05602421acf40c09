import { readdir } from 'node:fs/promises';
import { buildRelease } from '../../runtime/content/build-release.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { answer, checkContent, counted, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';
import { writeRelease } from '../site.ts';

interface Options extends CommonOptions {
  site: string;
  note?: string;
}

export const release = defineCommand(
  'release',
  'Publish the content into a built site. Nothing outside its content/ changes.',
  'release --site dist --note "Fewer banners"',
)
  .requiredOption('--site <dir>', 'the site, as "npm run build" wrote it')
  .option('--note <text>', 'what changed, for the site’s history')
  .action(async (options: Options) => {
    const report = await checkContent(options);
    const errors = report.problems.filter(isError);
    if (errors.length > 0)
      throw new Failure(EXIT.badInput, 'Nothing was released: the content has errors.', errors);
    if (!(await readdir(options.site)).includes('index.html')) {
      throw new Failure(
        EXIT.badInput,
        `${options.site} is not a site: it has no index.html. Build one with "npm run build".`,
      );
    }
    for (const warning of report.problems) console.error(formatProblem(warning));

    const built = buildRelease(report);
    const { files, bytes } = await writeRelease(options.site, built, options.note);
    const summary =
      files.length === 0
        ? `${options.site} already serves release ${built.id}.`
        : `Released ${built.id} into ${options.site}: ${counted(files.length, 'file')}, ${(bytes / 1000).toFixed(1)} kB.`;
    answer(options, { release: built.id, files, problems: report.problems }, [summary]);
  });
