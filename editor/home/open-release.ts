import { folderOf } from '../../runtime/content/files.ts';
import { readHashed, Release } from '../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../runtime/content/release.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { Project } from '../project/project.ts';
import { filesIn } from '../project/published-files.ts';
import type { ArrivedGame } from '../project/remote-games.ts';

type Registry = Readonly<Record<string, () => Promise<{ game: AnyGame }>>>;

/**
 * A release as a project that has the games of the `wanted` folders, or else its first. The others stay remote,
 * which hides no error, since content with one cannot be released.
 */
export async function openRelease(
  read: ReadSiteFile,
  id: string,
  registry: Registry,
  wanted: readonly string[],
): Promise<Project> {
  const release = await Release.open(read, id);
  const folders = [...new Set(release.paths.map(folderOf))].filter(Boolean);
  const published = Object.keys(registry).filter((game) => folders.includes(game));
  const named = published.filter((game) => wanted.includes(game));
  const remote = published.filter((game) =>
    named.length > 0 ? !named.includes(game) : game !== published[0],
  );

  const loaders = Object.entries(registry);
  const [modules, parts] = await Promise.all([
    Promise.all(loaders.flatMap(([game, load]) => (remote.includes(game) ? [] : load()))),
    Promise.all(folders.flatMap((folder) => (remote.includes(folder) ? [] : filesIn(release, folder)))),
  ]);
  const fetchGames = loaders
    .filter(([game]) => remote.includes(game))
    .map(([game, load]): [string, () => Promise<ArrivedGame>] => [
      game,
      () => Promise.all([load().then((module) => module.game), filesIn(release, game)]),
    ]);
  return new Project(
    new Map(modules.map(({ game }) => [game.id, game])),
    new Map(parts.flatMap((files) => [...files])),
    ({ stored }) => readHashed(read, stored),
    new Map(fetchGames),
  );
}
