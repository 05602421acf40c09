import type { Catalog } from '../content/catalog.ts';
import { PLAYER_FOLDER } from '../content/files.ts';
import { PLAYER_STRINGS } from '../content/player-strings.ts';
import type { Release } from '../content/release.ts';
import type { AnyGame } from '../sim/game.ts';
import { Strings } from '../stage/strings.ts';

export interface PageContent {
  player: Catalog;
  /** Undefined with no game, or with one that the release lacks. */
  catalog: Catalog | undefined;
  strings: Strings;
}

function loadCatalogs(
  release: Release,
  game: AnyGame | undefined,
  language: string,
): Promise<[player: Catalog, game?: Catalog]> {
  const isThere = game && release.paths.some((path) => path.startsWith(`${game.id}/`));
  return Promise.all([
    release.catalog(PLAYER_FOLDER, undefined, language),
    isThere ? release.catalog(game.id, game, language) : undefined,
  ]);
}

function lacksAny(catalog: Catalog, ids: readonly string[]): boolean {
  const rows = catalog.rows('string', 'strings');
  return ids.some((id) => !rows.has(id));
}

/** A release that is older than the code may lack strings that the code shows. It borrows the current release's. */
export async function loadContent(
  release: Release,
  game: AnyGame | undefined,
  language: string,
): Promise<PageContent> {
  const [player, catalog] = await loadCatalogs(release, game, language);
  const borrows = lacksAny(player, PLAYER_STRINGS) || (game && catalog && lacksAny(catalog, game.strings));
  const lent = borrows
    ? await release
        .current()
        .then((current) => loadCatalogs(current, game, language))
        // The game plays without them, and shows their ids.
        .catch(() => [])
    : [];
  const catalogs = [...lent, player, catalog].filter((each) => each !== undefined);
  return { player, catalog, strings: new Strings(catalogs, language) };
}
