import { PLAYER_FOLDER } from '../content/files.ts';
import { messageOf } from '../content/message-of.ts';
import { BadRelease, Release } from '../content/release.ts';
import { games, loadGame } from '../games/registry.ts';
import { startAnalytics } from '../stage/analytics.ts';
import { Settings } from '../stage/settings.ts';
import { fetchSiteFile, Unreachable } from '../stage/site-files.ts';
import { showLauncher } from './launcher.ts';
import { setAddress } from './link.ts';
import type { Link } from './link.ts';
import { showNotice } from './notices.ts';
import { isInstalled } from './offline/installed-code.ts';
import { Keeper } from './offline/keeper.ts';
import { openShelf } from './offline/shelf.ts';
import { watchForUpdates } from './offline/updates.ts';
import { languageOf, Site } from './site.ts';
import type { Playing } from './test-api.ts';

/** How long an installed page waits for a host that does not answer, before it starts on what it has. */
const PATIENCE_MILLISECONDS = 5000;

/** The release of the link while it can be had, else the current one, else the last good one. */
async function openSite(link: Link, keeper: Keeper): Promise<Site> {
  const [game, settings] = [loadGame(link.game ?? ''), new Settings()];
  const load = async (release: Release): Promise<Site> =>
    Site.open(release, await game, settings, link.language);
  const page = link.game !== undefined && Object.hasOwn(games, link.game) ? link.game : PLAYER_FOLDER;
  try {
    if (link.release !== undefined) return await load(await Release.open(keeper.read, link.release));
  } catch (error) {
    if (!(error instanceof BadRelease)) throw error;
  }
  const patience = isInstalled()
    ? new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))
    : undefined;
  const { loaded, fault } = await keeper.loadOrLastGood(page, load, patience);
  const isOffline = fault instanceof Unreachable;
  if (link.release !== undefined) {
    showNotice(loaded.strings.text(isOffline ? 'notice.release-offline' : 'notice.old-release'));
    if (!isOffline) setAddress({ release: undefined });
  }
  if (fault && !isOffline) showNotice(loaded.strings.text('notice.last-good', { fault: messageOf(fault) }));
  return loaded;
}

/** Follows a link to a game or to the launcher. Whatever in it cannot be had is passed over with a notice. */
export async function visit(link: Link): Promise<Playing | undefined> {
  const keeper = new Keeper(fetchSiteFile, openShelf(document.baseURI));
  const site = await openSite(link, keeper);
  const { game, catalog, player, release, strings } = site;
  if (link.language !== undefined && languageOf(link.language) !== strings.language)
    site.reject('lang', link.language);
  const track = startAnalytics(player.all('analytics')[0]?.[1], site.page);
  if (game && catalog) {
    const { play } = await import('./play.ts');
    const session = await play({ site, game, catalog, link, track, keeper });
    void watchForUpdates(site, keeper, session);
    return { session, release: release.id };
  }
  if (link.game !== undefined) site.reject('game', link.game);
  showLauncher(site);
  void watchForUpdates(site, keeper);
  return undefined;
}
