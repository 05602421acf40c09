import stringify from 'safe-stable-stringify';
import { LIMITS } from '../../content/limits.ts';
import { TooNew, Unreadable } from '../../content/migrate.ts';

import { parseBytes, readStored } from '../../content/stored.ts';
import type { Refusal } from '../../sim/game.ts';
import { emptySave, SAVE_FORMAT } from '../../sim/save.ts';
import type { Save } from '../../sim/save.ts';
import { deviceStore } from './store.ts';
import type { Key, Store, Write } from './store.ts';
import { startedOver } from './sync-record.ts';

/** The id under which a game with no profiles has its save, and so the id of any game's first profile. */
export const FIRST_PROFILE = 'guest';

/** Nothing has changed. The refusal's reason is one of the player's strings. */
export class SaveFault extends Error {
  constructor(readonly refusal: Refusal) {
    super([refusal.reason, ...Object.values(refusal.values ?? {})].join(': '));
  }
}

/** What is stored for one profile of one game, each part under a key of its own. */
export interface Slot {
  save: Save;
  /** When the save last changed, in milliseconds since 1970. */
  changedAt: number | undefined;
  /** A `SyncRecord`, once the profile has had an account. */
  sync: unknown;
  /** The save that the last import replaced. */
  backup: unknown;
  /** Saves that could not be read, as text. */
  aside: string[];
}

/** What a profile takes with it to another store. */
export type Contents = Pick<Slot, 'save' | 'aside'>;

function keysOf(game: string, profile: string): Key[] {
  return ['save', 'backup', 'aside', 'erased', 'changedAt', 'sync'].map((part) => [game, profile, part]);
}

export function writing(game: string, profile: string, parts: Partial<Slot>): Write[] {
  return Object.entries(parts).map(([part, value]) => [[game, profile, part], value]);
}

/** Leaves only a mark, so that a tab which still plays the profile cannot bring it back unseen. */
export function erasing(game: string, profile: string): Write[] {
  return keysOf(game, profile).map((key) => [key, key.at(-1) === 'erased' || undefined]);
}

export function saveFile(save: Save, name: string): File {
  const text = JSON.stringify(save, undefined, 2);
  return new File([text], `${save.game}-${name}.save.json`, { type: 'application/json' });
}

export function faultOf(error: unknown): SaveFault {
  if (error instanceof SaveFault) return error;
  if (error instanceof TooNew) return new SaveFault({ reason: 'save.too-new' });
  if (error instanceof Error && error.name === 'QuotaExceededError')
    return new SaveFault({ reason: 'save.full' });
  // A store's error may have a name and no message, and an aborted transaction may give none.
  const cause = error instanceof Error ? error.message || error.name : 'AbortError';
  return new SaveFault({ reason: 'save.failed', values: { error: cause } });
}

function faultOfForeign(error: unknown): SaveFault {
  if (!(error instanceof Unreadable)) return faultOf(error);
  return new SaveFault({ reason: 'save.not-a-save', values: { fault: error.message } });
}

/** A profile's save of one game. Every failure is a `SaveFault`. */
export class Saves {
  /** `check` throws `Unreadable` for a save whose progress the game cannot use. */
  constructor(
    readonly game: string,
    readonly profile = FIRST_PROFILE,
    private readonly check?: (save: Save) => unknown,
    private readonly store: Store = deviceStore(),
  ) {}

  /** `keptAside` says that the stored save could not be read, and that this is a new one in its place. */
  async load(): Promise<Pick<Slot, 'save' | 'backup'> & { keptAside: boolean }> {
    const { save, backup, keptAside } = await this.transact(() => ({}));
    return { save, backup, keptAside };
  }

  /** `edit` gets the save as it is stored now, whichever tab wrote it. Settles once the result is stored. */
  async change(edit: (save: Save) => Save): Promise<Save> {
    return (await this.transact(({ save }) => ({ save: this.#read(edit(save)) }))).save;
  }

  /** For a list: undefined if it cannot be read, and then it is left as it is. */
  async peek(): Promise<Save | undefined> {
    let save: Save | undefined;
    try {
      await this.store.transact([[this.game, this.profile, 'save']], ([stored]) => {
        save = this.#readable(stored);
        return [];
      });
    } catch (error) {
      if (!(error instanceof TooNew)) throw faultOf(error);
    }
    return save;
  }

  async contents(): Promise<Contents> {
    const { save, aside } = await this.transact(() => ({}));
    return { save, aside };
  }

  async exportFile(name = this.profile): Promise<File> {
    const { save, aside } = await this.contents();
    return saveFile({ ...save, ...(aside.length > 0 && { keptAside: aside }) }, name);
  }

  async importFile(file: Blob): Promise<Save> {
    const { keptAside = [], ...imported } = await this.#readFile(file);
    const { save } = await this.transact(({ save: replaced, aside }) => ({
      // Importing the same file twice must not push out the backup that the first import made.
      ...(stringify(replaced) !== stringify(imported) && { backup: replaced }),
      aside: [...new Set([...aside, ...keptAside])],
      save: imported,
    }));
    return save;
  }

  /** Swaps the save with the one that the last import replaced, if there is one. */
  async restoreBackup(): Promise<Save> {
    const swap = ({ save, backup }: Slot): Partial<Slot> =>
      backup === undefined ? {} : { save: this.#read(backup), backup: save };
    return (await this.transact(swap)).save;
  }

  /** Migrates and checks a save from elsewhere: a file, or the server. */
  accept(value: unknown): Save {
    try {
      const save = readStored(SAVE_FORMAT, structuredClone(value));
      if (save.game === this.game) return this.#read(save);
      throw new SaveFault({ reason: 'save.other-game', values: { game: save.game } });
    } catch (error) {
      throw faultOfForeign(error);
    }
  }

  #read(value: unknown): Save {
    const save = readStored(SAVE_FORMAT, structuredClone(value));
    this.check?.(save);
    return save;
  }

  async #readFile(file: Blob): Promise<Save> {
    if (file.size > LIMITS.documentBytes) throw new SaveFault({ reason: 'save.too-large' });
    try {
      return this.accept(parseBytes(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      throw faultOfForeign(error);
    }
  }

  /** Undefined when it cannot be read. A newer format is not unreadable: it throws, and so stays where it is. */
  #readable(stored: unknown): Save | undefined {
    try {
      return stored === undefined ? emptySave(this.game) : this.#read(stored);
    } catch (error) {
      if (error instanceof Unreadable) return undefined;
      throw error;
    }
  }

  /** Reads the slot and writes the parts that `update` returns, in one transaction, so no tab comes between. */
  async transact(update: (slot: Slot) => Partial<Slot>): Promise<Slot & { keptAside: boolean }> {
    const { game, profile } = this;
    let result!: Slot & { keptAside: boolean };
    try {
      await this.store.transact(keysOf(game, profile), (values) => {
        const [stored, backup, earlier = [], isErased, changedAt, sync] = values;
        if (isErased) throw new SaveFault({ reason: 'profile.gone' });
        const save = this.#readable(stored);
        const slot: Slot = {
          save: save ?? emptySave(game),
          backup,
          aside: earlier as string[],
          changedAt: changedAt as number | undefined,
          sync,
        };
        if (!save) slot.aside.push(typeof stored === 'string' ? stored : (stringify(stored) ?? ''));
        if (!save) slot.sync = startedOver(sync, game);
        const before = stringify(slot.save);
        const parts = {
          ...(!save && { aside: slot.aside, save: slot.save, sync: slot.sync }),
          ...update(slot),
        };

        if (parts.save && !('changedAt' in parts) && stringify(parts.save) !== before)
          parts.changedAt = Date.now();
        result = { ...slot, ...parts, keptAside: !save };
        return writing(game, profile, parts);
      });
      return result;
    } catch (error) {
      throw faultOf(error);
    }
  }
}
