import { gzipSync } from 'fflate';
import { folderOf, PLAYER_FOLDER } from '../../../runtime/content/files.ts';
import { isSourcePath, manifestFile, POINTER_FILE } from '../../../runtime/content/release-format.ts';
import type { ReadSiteFile, Release } from '../../../runtime/content/release.ts';
import { addTo } from '../../../runtime/sim/sums.ts';
import { foldersOf } from './stored.ts';

/**
 * By game, the gzipped bytes that take one of its players from `current` to `next`: the pointer, the manifest,
 * and what is new in the game's files or the player's, in every language. `read` must serve `next`.
 */
export async function downloadSizes(
  read: ReadSiteFile,
  current: Release | undefined,
  next: Release,
): Promise<Record<string, number>> {
  const sizes = new Map<string, number>();
  const count = async (folder: string, file: string): Promise<void> => {
    const { length } = gzipSync(await read(file));
    addTo(sizes, folder, length);
  };
  if (current?.id !== next.id) {
    const held = new Set(Object.values(current?.manifest.files ?? {}));
    const fresh = next.paths.filter((path) => !isSourcePath(path) && !held.has(next.fileOf(path)));
    await Promise.all([
      count(PLAYER_FOLDER, POINTER_FILE),
      count(PLAYER_FOLDER, manifestFile(next.id)),
      ...fresh.map((path) => count(folderOf(path) || PLAYER_FOLDER, next.fileOf(path))),
    ]);
  }
  const games = foldersOf(next).filter((folder) => folder !== PLAYER_FOLDER);
  return Object.fromEntries(
    games.map((game) => [game, (sizes.get(PLAYER_FOLDER) ?? 0) + (sizes.get(game) ?? 0)]),
  );
}
