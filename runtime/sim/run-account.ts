import { withProfile } from './career.ts';
import type { Career, Takings } from './game.ts';
import type { Run } from './run.ts';
import type { Save } from './save.ts';
import { addTo } from './sums.ts';

/**
 * Applies an edit to the save as it is stored, wholly or not at all, and says which.
 * `paid` is all that the run has paid in, once the edit is stored.
 */
export type ChangeSave = (edit: (save: Save) => Save, paid?: Takings) => Promise<boolean>;

/** The profile on either side of an outcome. The run's takings are in both. */
export interface Settlement<Profile> {
  before: Profile;
  after: Profile;
}

function gainedSince(before: Takings, now: Takings): Takings {
  return new Map(
    [...now]
      .map(([item, count]) => [item, count - (before.get(item) ?? 0)] as const)
      .filter(([, count]) => count > 0),
  );
}

/**
 * Pays one run into a save: its takings as they come, so that leaving loses none, and its outcome once.
 * It counts as paid only what was stored, so a write that failed is made good by the next.
 */
export class RunAccount<Content = unknown, State = unknown, Profile extends object = object> {
  /** Once the outcome is stored. */
  settlement: Settlement<Profile> | undefined;
  #paid: Takings;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly career: Career<Content, State, Profile>,
    readonly run: Pick<Run<Content, State>, 'content' | 'setup' | 'state' | 'outcome'>,
    private readonly change: ChangeSave,
    /** By a run that is continued. It may be more than the run has gathered so far. */
    paid: Takings = new Map(),
    private readonly now?: () => number,
  ) {
    this.#paid = paid;
  }

  /** Stores whatever is owed, in one transaction. It may be called at any moment, and as often as one likes. */
  pay(): Promise<void> {
    const write = this.#writes.then(() => this.#write());
    this.#writes = write;
    return write;
  }

  async #write(): Promise<void> {
    const { career, run } = this;
    const owed = gainedSince(this.#paid, career.takings(run.state));
    const paid = new Map(this.#paid);
    for (const [item, count] of owed) addTo(paid, item, count);
    const outcome = this.settlement ? undefined : run.outcome();
    if (owed.size === 0 && !outcome) return;
    let { settlement } = this;
    const isStored = await this.change((save) => {
      const before = career.deposit(career.read(save.progress), owed);
      if (!outcome) return withProfile(save, before);
      settlement = { before, after: career.settle(run.content, before, run.setup, outcome, this.now?.()) };
      return withProfile(save, settlement.after);
    }, paid);
    if (!isStored) return;
    this.#paid = paid;
    this.settlement = settlement;
  }
}
