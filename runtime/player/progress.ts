import type { PlayerString } from '../content/player-strings.ts';
import { amendIn } from '../sim/career.ts';
import type { AnyGame, Outcome, Refusal, Setup } from '../sim/game.ts';
import type { ChangeSave } from '../sim/run-account.ts';
import { recordOf, settle } from '../sim/save.ts';
import type { Save } from '../sim/save.ts';

import { download } from '../stage/download.ts';
import { SaveFault, Saves } from '../stage/saves/saves.ts';
import type { Store } from '../stage/saves/store.ts';
import type { Strings } from '../stage/strings.ts';
import { showNotice } from './notices.ts';

type AnyCareer = NonNullable<AnyGame['career']>;

export function savesOf(game: AnyGame, profile?: string, store?: Store): Saves {
  return new Saves(game.id, profile, (save) => game.career?.read(save.progress), store);
}

/** A game's save as the page uses it. Each step says whether it worked, and tells the player if it did not. */
export class Progress {
  /** As last read from the store or written to it. */
  save: Save | undefined;
  /** Whether an import has replaced a save, which can then be had back. */
  hasBackup = false;
  onWrite: (() => void) | undefined;
  #saves: Saves;

  constructor(
    private readonly game: AnyGame,
    private readonly strings: () => Strings,
    profile?: string,
  ) {
    this.#saves = savesOf(game, profile);
  }

  get profile(): string {
    return this.#saves.profile;
  }

  /** Turns to another profile's save. */
  async use(saves: Saves): Promise<void> {
    this.#saves = saves;
    this.hasBackup = false;
    if (!(await this.load())) this.save = undefined;
  }

  best(level: string): number | undefined {
    return this.save && recordOf(this.save, level)?.best.score;
  }

  load(): Promise<boolean> {
    return this.#adopt(async (saves) => {
      const { save, backup, keptAside } = await saves.load();
      if (saves === this.#saves) this.hasBackup = backup !== undefined;
      if (keptAside) this.#tell('save.kept-aside');
      return save;
    });
  }

  remember(options: Setup['options']): Promise<boolean> {
    return this.change((save) => ({ ...save, options }));
  }

  /** Says whether the run set a record that is now safely stored. */
  async settle(setup: Setup, outcome: Outcome, change: ChangeSave): Promise<boolean> {
    let before = 0;
    const isStored = await change((save) => {
      before = recordOf(save, setup.level)?.best.score ?? 0;
      return settle(save, setup, outcome);
    });
    return isStored && !outcome.unranked && outcome.score > before;
  }

  /** The price is met from the save as it is stored, which another tab may have spent. */
  buy(content: unknown, offer: string): Promise<boolean> {
    return this.amend((profile, career) => career.buy(content, profile, offer));
  }

  /** One transaction on the career's profile as it is stored. A refusal changes nothing, and is shown. */
  async amend(edit: (profile: object, career: AnyCareer) => { profile: object } | Refusal): Promise<boolean> {
    const { career } = this.game;
    let refusal: Refusal | undefined;
    if (!career) throw new Error(`${this.game.id} has no career.`);
    const isStored = await this.change((save) => {
      const amended = amendIn(career, save, (profile) => edit(profile, career));
      refusal = amended.refusal;
      return amended.save;
    });
    if (refusal) showNotice(this.strings().reason(refusal));
    return isStored && !refusal;
  }

  exportFile(name?: string): Promise<boolean> {
    return this.attempt(async () => {
      const file = await this.#saves.exportFile(name);
      download(file.name, file);
    });
  }

  async importFile(file: Blob): Promise<boolean> {
    const isStored = await this.#write((saves) => saves.importFile(file));
    if (!isStored) return false;
    // Only the store knows whether that replaced anything.
    await this.load();
    this.#tell('save.imported');
    return true;
  }

  async restoreBackup(): Promise<boolean> {
    const isStored = await this.#write((saves) => saves.restoreBackup());
    if (isStored) this.#tell('save.restored');
    return isStored;
  }

  change(edit: (save: Save) => Save): Promise<boolean> {
    return this.#write((saves) => saves.change(edit));
  }

  async #write(work: (saves: Saves) => Promise<Save>): Promise<boolean> {
    const isStored = await this.#adopt(work);
    if (isStored) this.onWrite?.();
    return isStored;
  }

  /** An answer that comes after a change of profile is not the new one's save. */
  #adopt(work: (saves: Saves) => Promise<Save>): Promise<boolean> {
    const saves = this.#saves;
    return this.attempt(async () => {
      const save = await work(saves);
      if (saves === this.#saves) this.save = save;
    });
  }

  #tell(id: PlayerString): void {
    showNotice(this.strings().text(id));
  }

  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof SaveFault)) throw error;
      showNotice(this.strings().reason(error.refusal));
      return false;
    }
  }
}
