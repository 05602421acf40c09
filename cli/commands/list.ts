import { isError } from '../../runtime/content/problem.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { levelIds } from '../../runtime/sim/setup.ts';
import { answer, checkContent, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';

export const list = defineCommand(
  'list',
  'List the games with their levels, bots and tables.',
  'list --json',
).action(async (options: CommonOptions) => {
  const { folders, problems } = await checkContent(options);
  const games = [...(await loadAllGames()).values()]
    .filter(({ id }) => folders.has(id))
    .map(({ id, bots, handicappedBots = {} }) => {
      const catalog = folders.get(id)?.catalog;
      if (!catalog)
        throw new Failure(EXIT.badInput, `The content of ${id} has errors.`, problems.filter(isError));
      const tables = Object.entries(catalog.documents).flatMap(([name, document]) =>
        'rows' in document ? [`${id}/${name}`] : [],
      );
      return {
        id,
        levels: levelIds(catalog),
        bots: Object.keys(bots),
        handicappedBots: Object.keys(handicappedBots),
        tables,
      };
    });
  const lines = games.flatMap(({ id, levels, bots, handicappedBots, tables }) => [
    id,
    ...Object.entries({ levels, bots: [...bots, ...handicappedBots], tables }).map(
      ([title, names]) => `  ${title.padEnd(8)}${names.join(', ')}`,
    ),
  ]);
  answer(options, { games }, lines);
});
