import { isAbsolute, relative, sep } from 'node:path';
import { planRelease } from '../../editor/project/releases/plan.ts';
import { folderOf, PLAYER_FOLDER } from '../../runtime/content/files.ts';
import type { ContentReport } from '../../runtime/content/pipeline.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { answer, checkContent, defineCommand, gameNamed } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';
import { builtPages } from '../installation.ts';
import { siteReader } from '../site/folder.ts';
import { installPages } from '../site/pages.ts';
import { publish, recordRuntime } from '../site/publish.ts';
import { printWarnings } from '../site/wording.ts';

interface Options extends CommonOptions {
  out: string;
  editor: boolean;
  game?: string;
  note?: string;
}

function liesWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** With `--game`, the other games are no part of the site, so their errors do not count. */
async function contentOfSite(options: Options): Promise<ContentReport> {
  if (options.game === undefined) return checkContent(options);
  const game = await gameNamed(options.game);
  const { files, folders } = await checkContent(options, game);
  if (!folders.has(game.id))
    throw new Failure(EXIT.badInput, `${options.content} has no content for ${game.id}.`);
  const own = [...files].filter(([file]) => [PLAYER_FOLDER, game.id].includes(folderOf(file)));
  return {
    files: new Map(own),
    folders,
    problems: [...folders.values()].flatMap(({ problems }) => problems),
  };
}

export const build = defineCommand(
  'build',
  'Write the whole static site: the pages, and a release of the content. Old releases stay.',
  'build --out dist --no-editor',
)
  .requiredOption('--out <dir>', 'the site’s folder')
  .option('--no-editor', 'the player alone')
  .option('--game <id>', 'a site that offers this game alone')
  .option('--note <text>', 'what changed, for the site’s history')
  .action(async (options: Options) => {
    const { out, content } = options;
    if (liesWithin(content, out))
      throw new Failure(EXIT.badCall, `${out} lies in the content folder. Name another folder with --out.`);
    const report = await contentOfSite(options);
    const errors = report.problems.filter(isError);
    if (errors.length > 0)
      throw new Failure(EXIT.badInput, 'Nothing was built: the content has errors.', errors);
    const games = [...report.folders.keys()].filter((folder) => folder !== PLAYER_FOLDER);
    if (games.length === 0) throw new Failure(EXIT.badInput, `Nothing was built: ${content} holds no game.`);
    for (const warning of report.problems) console.error(formatProblem(warning));

    // The pages come first: new code runs an old release, but old code may not run the new one.
    await installPages(builtPages(options.editor ? 'editor' : 'player'), out);
    await recordRuntime(out, await loadAllGames());
    const plan = await planRelease(siteReader(out), report);
    await publish(out, plan, options.note);
    printWarnings(plan);
    answer(options, { release: plan.id, games, problems: report.problems, warnings: plan.warnings }, [
      `Built ${out} with release ${plan.id}: ${games.join(', ')}${options.editor ? ', and the editor' : ''}.`,
    ]);
  });
