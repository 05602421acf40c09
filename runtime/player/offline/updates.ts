import { PLAYER_FOLDER } from '../../content/files.ts';
import { Release } from '../../content/release.ts';
import { Unreachable } from '../../stage/site-files.ts';
import { readLink } from '../link.ts';
import type { Session } from '../session.ts';
import { Site } from '../site.ts';
import { InstalledCode } from './installed-code.ts';
import type { Keeper } from './keeper.ts';
import { UpdatePrompt } from './update-prompt.ts';

const LOOK_EVERY_MILLISECONDS = 5 * 60_000;

/** Looks for a new release or build between rounds, offers it there, and keeps every game ready for offline play. */
class Updates {
  readonly #prompt = new UpdatePrompt(
    () => void this.#take(),
    () => this.#putOff(),
  );
  /** The id of a release that is whole and valid, and is not the one in play. */
  #newRelease: string | undefined;
  #hasNewCode = false;
  #declined: string | undefined;
  #isBetweenRounds = false;
  #looking = Promise.resolve();

  constructor(
    private readonly site: Site,
    private readonly keeper: Keeper,
    private readonly code: InstalledCode | undefined,
    private readonly session: Session | undefined,
  ) {}

  start(): void {
    const lookIfIdle = (): unknown => this.#isBetweenRounds && !document.hidden && this.#look();
    this.#isBetweenRounds = this.#menuPlace() !== undefined;
    this.session?.on('change', () => {
      const was = this.#isBetweenRounds;
      this.#isBetweenRounds = this.#menuPlace() !== undefined;
      if (!was) lookIfIdle();
      this.#show();
    });
    this.site.addEventListener('change', () => this.#show());
    document.addEventListener('visibilitychange', lookIfIdle);
    window.addEventListener('online', lookIfIdle);
    setInterval(lookIfIdle, LOOK_EVERY_MILLISECONDS);
    if (this.code) this.#look();
  }

  /** Where a prompt can be pressed, as a modal dialog makes all else inert. Undefined in a round, paused or not. */
  #menuPlace(): Element | undefined {
    if (!this.session) return document.body;
    const { screen, parts } = this.session;
    if (screen === 'home') return parts.root;
    if (screen !== 'result' && screen !== 'crash') return undefined;
    return parts.root.querySelector('dialog[open]') ?? undefined;
  }

  get #offer(): string | undefined {
    return this.#newRelease || this.#hasNewCode ? `${this.#newRelease} ${this.#hasNewCode}` : undefined;
  }

  #show(): void {
    const isDue =
      this.#offer !== undefined &&
      this.#offer !== this.#declined &&
      !this.session?.menu.settingsOpen &&
      // A challenge stays on its own release until the player leaves its map.
      readLink(location.search).release === undefined;
    this.#prompt.show(isDue ? this.#menuPlace() : undefined, this.site.strings);
  }

  /** Content never waits for code. What fails is no fault of the page, which plays on and tries again next time. */
  #look(): void {
    void this.code?.isOutdated().then((isOutdated) => {
      this.#hasNewCode = isOutdated;
      this.#show();
    });
    this.#looking = this.#looking
      .then(() => this.#lookForRelease())
      .catch(() => {})
      .then(() => this.#show());
  }

  async #lookForRelease(): Promise<void> {
    const { site, keeper } = this;
    let release: Release;
    try {
      release = await Release.open(keeper.read);
      if (release.id !== site.release.id && release.id !== this.#newRelease) {
        await keeper.fetchFor(release, site.page);
        await Site.open(release, site.game, site.settings, site.strings.language);
      }
    } catch (error) {
      // What has arrived can be taken with no network, but not once the host has moved on to something bad.
      if (!(error instanceof Unreachable)) this.#newRelease = undefined;
      return;
    }
    await keeper.keepFor(release, site.page);
    this.#newRelease = release.id === site.release.id ? undefined : release.id;
    this.#show();
    // Without a worker no other page could open offline.
    if (this.code) await this.#keepOtherPages(release, this.code);
    await keeper.tidy(site.page, site.release);
  }

  async #keepOtherPages(release: Release, code: InstalledCode): Promise<void> {
    const pages = [PLAYER_FOLDER, ...(await release.cards()).map(({ id }) => id)];
    const kept: boolean[] = [];
    for (const page of pages) kept.push(await this.keeper.keepFor(release, page).catch(() => false));
    if (kept.every(Boolean)) void code.installed.then(() => this.site.setWorksOffline());
  }

  #putOff(): void {
    this.#declined = this.#offer;
    this.#show();
  }

  async #take(): Promise<void> {
    // Reading the save waits for the last round to be written to it.
    await Promise.all([this.session?.menu.page?.progress.load(), this.code?.takeNewest()]);
    location.reload();
  }
}

/** Call it once the page is playable. `session` is undefined in the launcher. */
export async function watchForUpdates(site: Site, keeper: Keeper, session?: Session): Promise<void> {
  await keeper.tidy(site.page, site.release);
  await session?.parts.stage.settled();
  const code = await InstalledCode.register();
  // A test that has blocked the worker wants no requests but its own.
  if (code || !session?.parts.held) new Updates(site, keeper, code, session).start();
}
