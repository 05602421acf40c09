import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContentFolder } from '../cli/content-folder.ts';
import { currentVersion } from '../runtime/content/migrate.ts';
import { isError } from '../runtime/content/problem.ts';
import { Release } from '../runtime/content/release.ts';
import { loadAllGames } from '../runtime/games/registry.ts';

export const EXAMPLES = join(import.meta.dirname, 'examples');
export const games = await loadAllGames();

export const versionsOf = (format) => Array.from({ length: currentVersion(format) }, (_, index) => index + 1);
export const bytesAt = (path) => readFileSync(join(EXAMPLES, path));
export const jsonAt = (path) => JSON.parse(bytesAt(path).toString());
export const contentOf = (version) => readContentFolder(join(EXAMPLES, `content/${version}/content`));
export const siteOf = (version) => async (file) => bytesAt(`release/${version}/content/${file}`);

/** The paths of a format's examples, of every version. */
export function filesOf(format) {
  const folders = readdirSync(join(EXAMPLES, format.name)).map((version) => `${format.name}/${version}`);
  return folders.flatMap((folder) => readdirSync(join(EXAMPLES, folder)).map((file) => `${folder}/${file}`));
}

/** Every stored save and replay was made on this. */
export async function firstCatalog(id) {
  return (await Release.open(siteOf(1))).catalog(id, games.get(id));
}

/** Content cannot hold a string that the code came to show after it was stored, and is told to add it. */
export function faultsIn({ problems }) {
  return problems.filter(isError).filter(({ message }) => !message.startsWith('The game shows the string'));
}
