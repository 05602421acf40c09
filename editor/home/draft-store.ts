import { createStore, get, update } from 'idb-keyval';
import { messageOf } from '../../runtime/content/message-of.ts';
import { TooNew, Unreadable } from '../../runtime/content/migrate.ts';
import { draftOf, nextDraft, readDraft } from '../project/draft.ts';
import type { Draft, StoredDraft } from '../project/draft.ts';
import type { Project } from '../project/project.ts';
import { Signal } from '../project/signal.ts';

const WRITE_DELAY_MS = 250;

export type DraftState =
  | { type: 'kept' | 'pending' }
  /** Another tab has written. This one writes nothing until the designer has chosen. */
  | { type: 'contested' }
  | { type: 'failed'; reason: string };

function failure(error: unknown): DraftState {
  if (error instanceof TooNew || error instanceof Unreadable) {
    const reason = `The draft in this browser is left untouched, so new work will not survive a reload. ${error.message}`;
    return { type: 'failed', reason };
  }
  // A write of hundreds of megabytes fails with no error to name.
  if (error === null) {
    const reason =
      'This browser would not store your draft, which may be too large. It will not survive a reload.';
    return { type: 'failed', reason };
  }
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = isFull
    ? 'This browser’s storage is full'
    : `This browser’s storage is blocked (${messageOf(error)})`;
  return { type: 'failed', reason: `${cause}, so your draft will not survive a reload.` };
}

/** Keeps unsaved work in IndexedDB. */
export class DraftStore {
  readonly changed = new Signal();
  readonly #store = createStore('diorama-editor', 'drafts');
  #state: DraftState = { type: 'kept' };
  #revision: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writes = Promise.resolve();
  /** Counts changes, so that a write can tell whether it holds the last of them. */
  #changes = 0;

  constructor(
    private readonly key: string,
    private readonly project: Project,
  ) {}

  get state(): DraftState {
    return this.#state;
  }

  /** Reads the stored draft. Having seen it, this tab may write over it. */
  async read(): Promise<Draft> {
    try {
      const found = await get<object>(this.key, this.#store);
      const stored = found && readDraft(found);
      this.#revision = stored?.revision;
      this.#enter({ type: 'kept' });
      return stored?.draft ?? [];
    } catch (error) {
      this.#enter(failure(error));
      return [];
    }
  }

  /** From now on every change is written shortly after it is made. */
  follow(): void {
    let { saved, remoteGames } = this.project;
    this.project.changed.listen((changes) => {
      const wasSaved = saved !== this.project.saved && remoteGames.length === this.project.remoteGames.length;
      ({ saved, remoteGames } = this.project);
      // The arrival of an asset or a game is no work, and a write for it would contest another tab's draft.
      if (changes.length === 0 && !wasSaved) return;
      this.#changes += 1;
      if (this.#state.type === 'kept') this.#enter({ type: 'pending' });
      this.#timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS);
    });
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writes = this.#writes.then(() => this.#write());
    return this.#writes;
  }

  async #write(): Promise<void> {
    const [draft, changes] = [draftOf(this.project), this.#changes];
    let written: StoredDraft | undefined;
    try {
      // The comparison and the write share one transaction, so two tabs cannot both win.
      await update<object>(
        this.key,
        (found) => {
          const stored = found && readDraft(found);
          if (stored && stored.revision !== this.#revision && stored.draft.length > 0) return found;
          written = nextDraft(stored, draft);
          return written;
        },
        this.#store,
      );
      this.#revision = written?.revision ?? this.#revision;
      this.#enter({ type: !written ? 'contested' : changes === this.#changes ? 'kept' : 'pending' });
    } catch (error) {
      this.#enter(failure(error));
    }
  }

  #enter(state: DraftState): void {
    this.#state = state;
    this.changed.emit();
  }
}
