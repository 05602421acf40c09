import { PLAYER_FOLDER } from '../content/files.ts';
import { BadRelease, BASE_LANGUAGE, Release } from '../content/release.ts';
import { stringsPack } from '../content/release-format.ts';
import { games, loadGame } from '../games/registry.ts';
import { fetchSiteFile } from '../stage/site-files.ts';
import { Strings } from '../stage/strings.ts';
import { showLauncher } from './launcher.ts';
import type { Link } from './link.ts';
import { showNotice } from './notices.ts';
import type { Playing } from './test-api.ts';

async function openRelease(wanted: string | undefined): Promise<Release> {
  try {
    return await Release.open(fetchSiteFile, wanted);
  } catch (error) {
    if (wanted === undefined || !(error instanceof BadRelease)) throw error;
    return Release.open(fetchSiteFile);
  }
}

/** Follows a link to a game or to the launcher. Whatever in it cannot be had is passed over with a notice. */
export async function visit(link: Link): Promise<Playing | undefined> {
  const [release, game] = await Promise.all([openRelease(link.release), loadGame(link.game ?? '')]);
  const wanted = [link.language ?? '', ...navigator.languages].map(
    (tag) => tag.toLowerCase().split('-')[0] ?? '',
  );
  const language =
    wanted.find((code) => release.paths.includes(stringsPack(PLAYER_FOLDER, code))) ?? BASE_LANGUAGE;
  const [player, allCards] = await Promise.all([
    release.catalog(PLAYER_FOLDER, undefined, language),
    release.cards(),
  ]);
  const strings = new Strings([player], language);
  document.documentElement.lang = language;

  const reject = (name: string, value: string): void =>
    void showNotice(strings.text('notice.bad-link', { name, value }));
  if (link.release !== undefined && link.release !== release.id)
    showNotice(strings.text('notice.old-release'));
  if (link.language !== undefined && wanted[0] !== language) reject('lang', link.language);
  const cards = allCards.filter(({ id }) => Object.hasOwn(games, id));
  if (game && cards.some(({ id }) => id === game.id)) {
    const { play } = await import('./play.ts');
    return { session: await play(game, { link, release, player, language, reject }), release: release.id };
  }
  if (link.game !== undefined) reject('game', link.game);
  showLauncher(release, cards, player, strings);
  return undefined;
}
