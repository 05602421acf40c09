import type { Catalog } from '../content/catalog.ts';
import type { StoredRun } from '../content/generated/types.ts';
import { BadRelease } from '../content/release.ts';
import type { AnyGame } from '../sim/game.ts';
import { KeptRun, storedRunOf } from '../sim/kept-run.ts';
import type { Keeping } from '../sim/kept-run.ts';
import { resumeRun } from '../sim/resume.ts';
import type { Resumed } from '../sim/resume.ts';
import { BadSetup } from '../sim/setup.ts';
import { setAddress } from './link.ts';
import { showNotice } from './notices.ts';
import type { Keeper } from './offline/keeper.ts';
import type { Progress } from './progress.ts';
import type { Session } from './session.ts';

interface Source {
  game: AnyGame;
  catalog: Catalog;
  /** The id of the release that `catalog` is from. */
  release: string;
  keeper: Keeper;
}

/** Keeps the page's runs in the save, and takes stored ones up again. */
export class Continuing {
  #current: KeptRun | undefined;
  #isOpening = false;

  constructor(
    private readonly session: Session,
    private readonly progress: Progress,
    private readonly source: Source,
  ) {
    if (!source.game.bookmark) return;
    const store = (): void => {
      // With no save to write to, the player has been told once already.
      if (progress.save && session.screen !== 'home' && session.crash === undefined)
        void this.current.store();
    };
    session.on('command', store);
    session.on('frame', store);
  }

  /** The place in the save of the run on the screen. */
  get current(): KeptRun {
    const { run } = this.session;
    if (this.#current?.run !== run) this.#current = new KeptRun(run, this.#keeping(this.source.release));
    return this.#current;
  }

  /** The runs that wait to be continued, at most one a level, the latest first. */
  get stored(): StoredRun[] {
    return this.progress.save?.runs ?? [];
  }

  /** Puts a level's stored run on the screen. If that cannot be done, it says why and leaves the run stored. */
  async open(level: string): Promise<void> {
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      await this.#open(level);
    } catch (error) {
      if (!(error instanceof BadSetup)) throw error;
      showNotice(this.session.strings.text('continue.failed', { fault: error.message }));
    } finally {
      this.#isOpening = false;
      this.session.changed();
    }
  }

  async #open(level: string): Promise<void> {
    const { session, progress, source } = this;
    // Another tab may have played on since this one last looked.
    await progress.load();
    const stored = progress.save && storedRunOf(progress.save, level);
    if (!stored) return void showNotice(session.strings.text('continue.gone'));
    const { run, how } = await this.#resume(stored);
    if (how !== 'exact') showNotice(session.strings.text(`continue.${how}`));
    const release = run.startingCatalog === source.catalog ? source.release : stored.release;
    this.#current = new KeptRun(run, this.#keeping(release), stored);
    setAddress({ level, map: run.setup.seed, beat: undefined });
    session.beat = undefined;
    session.show(run);
    session.setPaused(false);
  }

  async #resume(stored: StoredRun): Promise<Resumed> {
    const { game, catalog, keeper } = this.source;
    let original: Catalog | undefined;
    try {
      if (stored.contentHash !== catalog.hash)
        original = await (await keeper.open(stored.release)).catalog(game.id, game);
    } catch (error) {
      if (!(error instanceof BadRelease)) throw error;
    }
    return resumeRun(game, catalog, stored, original);
  }

  #keeping(release: string): Keeping {
    const { session, progress, source } = this;
    return {
      holder: Math.random().toString(36).slice(2),
      release,
      change: async (edit) => {
        const isStored = await progress.change(edit);
        const releases = this.stored.map((stored) => stored.release);
        if (isStored && source.game.bookmark)
          void source.keeper.hold(source.game.id, progress.profile, releases);
        return isStored;
      },
      onLost: () => void showNotice(session.strings.text('continue.elsewhere')),
    };
  }
}
