import type { StoredRun } from '../content/generated/types.ts';
import type { Takings } from './game.ts';
import type { Run } from './run.ts';
import type { ChangeSave } from './run-account.ts';
import type { Save } from './save.ts';

/** The run of a level that waits to be continued. */
export function storedRunOf({ runs = [] }: Save, level: string): StoredRun | undefined {
  return runs.find(({ setup }) => setup.level === level);
}

function withRun(save: Save, level: string, stored: StoredRun | undefined): Save {
  const others = (save.runs ?? []).filter(({ setup }) => setup.level !== level);
  return { ...save, runs: stored ? [stored, ...others] : others };
}

export interface Keeping {
  /** Tells this page's hold on the run from any other's. */
  holder: string;
  /** The release that the run started on. */
  release: string;
  change: ChangeSave;
  /** Another page has continued, replaced or finished the run. */
  onLost(): void;
}

/**
 * One run's place in a save. Every write about the run goes through it, and none is made once another page has
 * taken that place. So two tabs can neither undo each other's moves nor settle one run twice.
 */
export class KeptRun {
  /** The takings that are in the profile already. After a reload they may be ahead of the run's own. */
  paid: Takings;
  /** Who must hold the stored run for this page to write. Undefined while this run is not in the save. */
  #expected: string | undefined;
  #isLost = false;
  #lastMoment: string | undefined;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(
    readonly run: Run,
    readonly keeping: Keeping,
    continued?: StoredRun,
  ) {
    this.#expected = continued?.holder;
    this.paid = new Map(Object.entries(continued?.paid ?? {}));
  }

  /** Stores the run if its game allows that now, and if something has happened since the last time. */
  async store(): Promise<void> {
    const { run } = this;
    const { game, log, setup, tick } = run;
    const hasEnded = run.outcome() !== undefined;
    const figures = log.length > 0 && !hasEnded ? game.bookmark?.(run.content, run.state) : undefined;
    const moment = JSON.stringify(figures ? [log.length, figures] : hasEnded);
    if (moment === this.#lastMoment) return;
    this.#lastMoment = moment;
    // A run that sets no record is settled by nothing, and must leave the save all the same.
    if (hasEnded) await this.change((save) => save);
    if (!figures) return;
    const { holder, release } = this.keeping;
    await this.#write((save) => save, undefined, {
      holder,
      release,
      rulesVersion: game.rulesVersion,
      contentHash: run.startingCatalog.hash,
      setup,
      log: [...log] as StoredRun['log'],
      tick,
      state: structuredClone(run.state) as StoredRun['state'],
      stateHash: run.hash(),
      figures,
      paid: {},
    });
  }

  /** Changes the save on this run's account. Once the run has ended, the same transaction clears its place. */
  readonly change: ChangeSave = (edit, paid) =>
    this.#write(edit, paid, this.run.outcome() ? 'clear' : 'leave');

  #write(
    edit: (save: Save) => Save,
    newlyPaid: Takings | undefined,
    place: StoredRun | 'clear' | 'leave',
  ): Promise<boolean> {
    const { level } = this.run.setup;
    const write = this.#writes.then(async () => {
      if (this.#isLost) return false;
      const paid = newlyPaid ?? this.paid;
      let expected = this.#expected;
      const isStored = await this.keeping.change((save) => {
        const held = storedRunOf(save, level);
        this.#isLost = expected !== undefined && held?.holder !== expected;
        if (this.#isLost) return save;
        // What lies there belongs to another run, until this one is first stored.
        if (expected === undefined && typeof place === 'string') return edit(save);
        const next = place === 'clear' ? undefined : place === 'leave' ? held : place;
        expected = next?.holder;
        return withRun(edit(save), level, next && { ...next, paid: Object.fromEntries(paid) });
      });
      if (this.#isLost) this.keeping.onLost();
      if (!isStored || this.#isLost) return false;
      [this.#expected, this.paid] = [expected, paid];
      return true;
    });
    this.#writes = write;
    return write;
  }
}
