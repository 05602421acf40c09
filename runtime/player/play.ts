import type { Catalog } from '../content/catalog.ts';
import type { AnyGame, Setup } from '../sim/game.ts';
import { Run } from '../sim/run.ts';
import { levelIds } from '../sim/setup.ts';
import type { Track } from '../stage/analytics.ts';
import { releaseAssets } from '../stage/assets.ts';
import { hasServer } from '../stage/saves/server-sign.ts';
import { careerSetup, keepCareer } from './career.ts';
import { Continuing } from './continuing.ts';
import { attachFilming } from './filming.ts';
import { firstRun } from './first-run.ts';
import { freshSeed, linkWith, setAddress } from './link.ts';
import type { Link } from './link.ts';
import { Menu } from './menus/menu.ts';
import type { Owner, Page } from './menus/menu.ts';
import { showNotice } from './notices.ts';
import type { Keeper } from './offline/keeper.ts';
import { openAccounts } from './accounts/open-accounts.ts';
import { openSession } from './open-session.ts';
import { ProfileDialog } from './profiles/profile-dialog.ts';
import { Profiles } from './profiles/profiles.ts';
import { Progress } from './progress.ts';
import { trackRounds } from './round-events.ts';
import { attachScreens } from './menus/screens.ts';
import { seatOf } from './seat.ts';
import type { Session } from './session.ts';
import type { Site } from './site.ts';

export interface Visit {
  site: Site;
  game: AnyGame;
  catalog: Catalog;
  link: Link;
  track: Track;
  keeper: Keeper;
}

function keepRecords(session: Session, page: Page): void {
  session.on('round-end', () => {
    const { run } = session;
    const outcome = run.outcome();
    page.isRecord = false;
    if (!outcome) return;
    void page.progress.settle(run.setup, outcome, page.runs.current.change).then((isRecord) => {
      if (session.run !== run) return;
      page.isRecord = isRecord;
      if (isRecord) session.parts.sound.hear({ type: 'record' });
      session.changed();
    });
  });
}

function ownerOf(
  session: Session,
  { site, game, catalog, link, track, keeper }: Visit,
  progress: Progress,
): Required<Owner> {
  const restart: Owner['restart'] = (changes, start) => {
    const before = session.run.setup;
    const setup: Setup = { ...before, ...changes };
    // A continued run may be on a level that has since been withdrawn.
    if (!levelIds(catalog).includes(setup.level)) setup.level = levelIds(catalog)[0] ?? '';
    setup.options = { ...setup.options, ...careerSetup(game, catalog, progress.save, setup.level).options };
    // The address keeps naming what is played, and a friend's score and release belong to the friend's map.
    if (setup.seed !== before.seed) setAddress({ map: setup.seed });
    if (setup.level !== before.level) setAddress({ level: setup.level });
    if (setup.seed !== before.seed || setup.level !== before.level) {
      session.beat = undefined;
      setAddress({ beat: undefined, release: undefined });
    }
    for (const name of Object.keys(changes.options ?? {})) setAddress({ [name]: undefined });
    session.show(new Run(game, catalog, setup), start);
    session.setPaused(false);
  };
  return {
    restart,
    languages: () => site.languages,
    async setLanguage(code) {
      await site.setLanguage(code);
      session.strings = site.strings;
      session.changed();
    },
    page: {
      release: site.release.id,
      progress,
      runs: new Continuing(session, progress, { game, catalog, release: site.release.id, keeper }),
      track,
      isRecord: false,
      video: link.test ? () => 'video.held' : attachFilming(session),
      newMap: () => restart({ seed: freshSeed() }, 'home'),
      leave: () =>
        location.assign(
          linkWith('', { lang: new URLSearchParams(location.search).get('lang') ?? undefined }),
        ),
    },
  };
}

/** Plays the game in the link, on the player's own page. */
export async function play(visit: Visit): Promise<Session> {
  const { site, game, link, track } = visit;
  // A test has a career and stored runs of its own, which leave the player's alone.
  const hasOwnSave = link.test && (game.career !== undefined || game.bookmark !== undefined);
  const progress = new Progress(game, () => site.strings, hasOwnSave ? 'test' : undefined);
  const profiles = game.career && new Profiles(game, progress, () => site.strings);
  // Should the list not open, the first profile's save still may.
  if (!profiles || !(await progress.attempt(() => profiles.open()))) await progress.load();
  const run = firstRun(visit, link.test ? undefined : progress.save, (name, value) =>
    site.reject(name, value),
  );
  const { player, settings, release, strings } = site;
  const session = await openSession(run, strings, {
    player,
    settings,
    assets: releaseAssets(release),
    held: link.test,
  });
  // A random map goes into the address, so that it can be reloaded and shared. A daily one must be free to change.
  if (session.about.seeding === 'random') setAddress({ map: run.setup.seed });
  if (/^\d{1,15}$/.test(link.beat ?? '')) session.beat = Number(link.beat);
  else if (link.beat !== undefined) site.reject('beat', link.beat);

  const owner = ownerOf(session, visit, progress);
  if (profiles) {
    profiles.seat = seatOf(session, owner, visit.keeper);
    owner.page.profiles = new ProfileDialog(profiles, () => session.changed());
  }
  attachScreens(new Menu(session, owner));
  trackRounds(session, track);
  if (!link.test) keepRecords(session, owner.page);
  keepCareer(session, owner.page);
  session.show(run, link.test ? 'round' : 'home');
  if (owner.page.profiles && hasServer()) openAccounts(session, owner.page.profiles);
  if (session.beat !== undefined && !session.hasHome)
    showNotice(strings.text('notice.beat', { score: strings.figure(session.beat) }));

  window.addEventListener('blur', () => session.setPaused(true));
  document.addEventListener('visibilitychange', () => document.hidden && session.setPaused(true));
  return session;
}
