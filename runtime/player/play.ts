import type { Catalog } from '../content/catalog.ts';
import type { Release } from '../content/release.ts';
import type { AnyGame } from '../sim/game.ts';
import { Run } from '../sim/run.ts';
import { levelIds } from '../sim/setup.ts';
import { releaseAssets } from '../stage/assets.ts';
import { freshSeed, linkWith } from './link.ts';
import type { Link } from './link.ts';
import { attachMenu } from './menu.ts';
import { showNotice } from './notices.ts';
import { openSession } from './open-session.ts';
import type { Session } from './session.ts';

export interface Visit {
  link: Link;
  release: Release;
  player: Catalog;
  language: string;
  /** Tells the player that a parameter of the link was passed over. */
  reject(name: string, value: string): void;
}

/** A test that names no map always gets this one. */
const TEST_SEED = '1';

/** Plays the game in the link, on the player's own page. */
export async function play(
  game: AnyGame,
  { link, release, player, language, reject }: Visit,
): Promise<Session> {
  const catalog = await release.catalog(game.id, game, language);
  const level = levelIds(catalog).find((id) => id === link.level);
  if (link.level !== undefined && level === undefined) reject('level', link.level);
  const beat = /^\d{1,15}$/.test(link.beat ?? '') ? Number(link.beat) : undefined;
  if (link.beat !== undefined && beat === undefined) reject('beat', link.beat);

  const start = (seed: string): Run => {
    // The address names the map, so that it can be reloaded and shared.
    history.replaceState(null, '', linkWith(location.search, { map: seed }));
    return new Run(game, catalog, { level, seed });
  };
  const session = await openSession(start(link.seed ?? (link.test ? TEST_SEED : freshSeed())), {
    player,
    assets: releaseAssets(release),
    language,
    held: link.test,
  });
  const restart = (seed: string): void => {
    session.show(start(seed));
    session.setPaused(false);
  };
  const page = {
    release: release.id,
    beat,
    newMap(): void {
      page.beat = undefined;
      history.replaceState(null, '', linkWith(location.search, { beat: undefined }));
      restart(freshSeed());
    },
    leave: () => location.assign(linkWith('', { lang: link.language })),
  };
  attachMenu(session, { restart: () => restart(session.run.setup.seed), page });
  if (beat !== undefined)
    showNotice(session.strings.text('notice.beat', { score: beat.toLocaleString(language) }));

  window.addEventListener('blur', () => session.setPaused(true));
  document.addEventListener('visibilitychange', () => document.hidden && session.setPaused(true));
  return session;
}
