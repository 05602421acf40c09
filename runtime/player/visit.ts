import { PLAYER_FOLDER } from '../content/files.ts';
import { BadRelease, Release } from '../content/release.ts';
import { loadGame } from '../games/registry.ts';
import { startAnalytics } from '../stage/analytics.ts';
import { Settings } from '../stage/settings.ts';
import { fetchSiteFile } from '../stage/site-files.ts';
import { loadOrLastGood } from './last-good.ts';
import { showLauncher } from './launcher.ts';
import type { Link } from './link.ts';
import { showNotice } from './notices.ts';
import { languageOf, Site } from './site.ts';
import type { Playing } from './test-api.ts';

/** The release of the link while it is hosted, else the current one, else the last that loaded. */
async function openSite(link: Link): Promise<Site> {
  const [game, settings] = [loadGame(link.game ?? ''), new Settings()];
  const load = async (release: Release): Promise<Site> =>
    Site.open(release, await game, settings, link.language);
  try {
    if (link.release !== undefined) return await load(await Release.open(fetchSiteFile, link.release));
  } catch (error) {
    if (!(error instanceof BadRelease)) throw error;
  }
  const { loaded, fault } = await loadOrLastGood(link.game ?? PLAYER_FOLDER, load);
  if (link.release !== undefined) showNotice(loaded.strings.text('notice.old-release'));
  if (fault) showNotice(loaded.strings.text('notice.last-good', { fault: fault.message }));
  return loaded;
}

/** Follows a link to a game or to the launcher. Whatever in it cannot be had is passed over with a notice. */
export async function visit(link: Link): Promise<Playing | undefined> {
  const site = await openSite(link);
  const { game, catalog, player, release, strings } = site;
  if (link.language !== undefined && languageOf(link.language) !== strings.language)
    site.reject('lang', link.language);
  const track = startAnalytics(player.all('analytics')[0]?.[1], catalog?.folder ?? PLAYER_FOLDER);
  if (game && catalog) {
    const { play } = await import('./play.ts');
    return { session: await play({ site, game, catalog, link, track }), release: release.id };
  }
  if (link.game !== undefined) site.reject('game', link.game);
  showLauncher(site);
  return undefined;
}
