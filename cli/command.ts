import { Command, Option } from 'commander';
import type { Catalog } from '../runtime/content/catalog.ts';
import { Pipeline } from '../runtime/content/pipeline.ts';
import type { ContentReport } from '../runtime/content/pipeline.ts';
import { isError } from '../runtime/content/problem.ts';
import { didYouMean, oneOf, quote } from '../runtime/content/wording.ts';
import { games, loadAllGames, loadGame } from '../runtime/games/registry.ts';
import type { AnyGame } from '../runtime/sim/game.ts';
import { readContentFolder } from './content-folder.ts';
import { EXIT, Failure } from './failure.ts';

export interface CommonOptions {
  content: string;
  json?: boolean;
}

/** The example that ends each command's help, by the command's name. */
export const examples = new Map<string, string>();

/** A command with what all of them have: `--content`, `--json` and an example in its help. */
export function defineCommand(
  name: string,
  description: string,
  example: string,
  content = new Option('--content <dir>', 'the content folder').default('./content'),
): Command {
  examples.set(name, example);
  return new Command(name)
    .description(description)
    .addOption(content)
    .option('--json', 'print one JSON value and nothing else')
    .addHelpText('after', `\nExample:\n  diorama ${example}`);
}

/** For a command that reads no content. It takes the option as all do, but does not offer it. */
export function unusedContentOption(): Option {
  return new Option('--content <dir>').hideHelp();
}

export function answer(
  { json }: Pick<CommonOptions, 'json'>,
  value: unknown,
  lines: readonly string[],
): void {
  console.log(json ? JSON.stringify(value) : lines.join('\n'));
}

/** With a `game`, the other games' files are left unchecked. */
export async function checkContent({ content }: CommonOptions, game?: AnyGame): Promise<ContentReport> {
  const files = await readContentFolder(content);
  if (files.size === 0)
    throw new Failure(EXIT.badInput, `${content} holds no content. Name the content folder with --content.`);
  return new Pipeline(game ? new Map([[game.id, game]]) : await loadAllGames()).check(files);
}

export async function gameNamed(id: string): Promise<AnyGame> {
  const game = await loadGame(id);
  if (game) return game;
  const known = Object.keys(games);
  throw new Failure(
    EXIT.badCall,
    `There is no game ${quote(id)}.${didYouMean(id, known) || ` Use ${oneOf(known)}.`}`,
  );
}

/** `dir` is where the content was read. */
export function soundCatalog(report: ContentReport, id: string, dir: string): Catalog {
  const folder = report.folders.get(id);
  if (!folder) throw new Failure(EXIT.badInput, `${dir} has no content for ${id}.`);
  if (folder.catalog) return folder.catalog;
  throw new Failure(
    EXIT.badInput,
    `The content of ${id} has errors, in ${dir}.`,
    folder.problems.filter(isError),
  );
}

/** One game with its content. Faults in another game's content do not stand in its way. */
export async function openGame(
  id: string,
  options: CommonOptions,
): Promise<{ game: AnyGame; catalog: Catalog }> {
  const game = await gameNamed(id);
  return { game, catalog: soundCatalog(await checkContent(options, game), id, options.content) };
}
