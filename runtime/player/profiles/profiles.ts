import type { AnyGame } from '../../sim/game.ts';
import type { Save } from '../../sim/save.ts';
import { download } from '../../stage/download.ts';
import { freeName, nameInFile } from '../../stage/saves/profile-names.ts';
import { Roster } from '../../stage/saves/roster.ts';
import type { ProfileList } from '../../stage/saves/roster.ts';
import type { Contents, Saves } from '../../stage/saves/saves.ts';
import { deviceStore, memoryStore } from '../../stage/saves/store.ts';
import type { Strings } from '../../stage/strings.ts';
import { showNotice } from '../notices.ts';
import { savesOf } from '../progress.ts';
import type { Progress } from '../progress.ts';

/** The guest's id. It is in no list, and its save is in memory. */
export const VISITOR = 'visitor';

export interface ProfileEntry {
  id: string;
  name: string;
  /** Undefined if it cannot be opened. */
  save: Save | undefined;
}

/** What the page does around a change of player. */
export interface Seat {
  /** Pays in whatever the one who leaves is owed. */
  vacate(): Promise<void>;
  /** Starts afresh from the new save. */
  take(): void;
  changed(): void;
  /** Lets go of whatever else was kept for a deleted profile. */
  forget(id: string): void;
}

/** Who is playing, in a game with a career. Its steps throw a `SaveFault`, and then have changed nothing. */
export class Profiles {
  entries: ProfileEntry[] = [];
  seat: Seat | undefined;
  /** True while the page starts afresh from another save. */
  isSeating = false;
  onWrite: (() => void) | undefined;
  onOtherTab: (() => void) | undefined;
  readonly #device = deviceStore();
  readonly #roster: Roster;
  readonly #otherTabs: BroadcastChannel;
  #guest: Saves;

  constructor(
    private readonly game: AnyGame,
    private readonly progress: Progress,
    private readonly strings: () => Strings,
  ) {
    const first = progress.profile;
    this.#guest = savesOf(game, VISITOR, memoryStore());
    this.#roster = new Roster(this.#device, game.id, () => this.#unnamed, first);
    this.#otherTabs = new BroadcastChannel(`diorama-saves/${game.id}/${first}`);
    this.#otherTabs.addEventListener('message', () => void progress.attempt(() => this.#catchUp()));
    progress.onWrite = () => {
      this.announce();
      this.onWrite?.();
    };
    window.addEventListener('beforeunload', (event) => {
      if (this.isGuest && Object.keys(progress.save?.records ?? {}).length > 0) event.preventDefault();
    });
  }

  get current(): string {
    return this.progress.profile;
  }

  get isGuest(): boolean {
    return this.current === VISITOR;
  }

  nameOf(id: string): string {
    if (id === VISITOR) return this.strings().text('profile.guest');
    return this.entries.find((entry) => entry.id === id)?.name || this.#unnamed;
  }

  /** Opens the profile that was last used. */
  async open(): Promise<void> {
    const list = await this.#roster.read();
    await this.progress.use(this.savesOf(list.last));
    await this.#show(list);
  }

  /** Reads how far each profile has come. */
  async refresh(): Promise<void> {
    await this.#show(await this.#roster.read());
  }

  async choose(id: string): Promise<void> {
    if (id === this.current) return;
    if (id !== VISITOR) await this.#roster.choose(id);
    await this.#switchTo(id);
  }

  async create(name: string, contents?: Contents): Promise<void> {
    const list = await this.#roster.add(name, contents);
    await this.#publish(list);
    await this.#switchTo(list.last);
  }

  /** Makes a profile of all that the guest has done. */
  async keepGuest(name: string): Promise<void> {
    await this.seat?.vacate();
    await this.create(name, await this.#guest.contents());
    this.#guest = savesOf(this.game, VISITOR, memoryStore());
  }

  async rename(id: string, name: string): Promise<void> {
    await this.#publish(await this.#roster.rename(id, name));
  }

  async remove(id: string): Promise<void> {
    if (id === this.current) await this.seat?.vacate();
    const list = await this.#roster.remove(id);
    this.seat?.forget(id);
    if (id === this.current) await this.#switchTo(list.last);
    await this.#publish(list);
  }

  async exportFile(id: string): Promise<void> {
    const file = await this.savesOf(id).exportFile(this.nameOf(id));
    download(file.name, file);
  }

  /** As a new profile, so that it replaces nothing. */
  async importFile(file: File): Promise<void> {
    const saves = savesOf(this.game, VISITOR, memoryStore());
    await saves.importFile(file);
    const wanted = nameInFile(file.name, this.game.id) || this.#unnamed;
    await this.create(this.freeName(wanted), await saves.contents());
  }

  freeName(wanted: string): string {
    return freeName(wanted, this.#roster.namesOf(this.entries));
  }

  /** Takes up the current profile's save after another has been put in its place. */
  async reopen(restarts = (): boolean => true): Promise<void> {
    await this.progress.load();
    if (restarts()) this.#takeSeat();
    await this.#publish(await this.#roster.read());
  }

  get #unnamed(): string {
    return this.strings().text('profile.unnamed');
  }

  savesOf(id: string): Saves {
    return id === VISITOR ? this.#guest : savesOf(this.game, id, this.#device);
  }

  async #switchTo(id: string): Promise<void> {
    await this.seat?.vacate();
    await this.progress.use(this.savesOf(id));
    this.#takeSeat();
  }

  #takeSeat(): void {
    this.isSeating = true;
    this.seat?.take();
    this.isSeating = false;
  }

  async #show({ profiles }: ProfileList): Promise<void> {
    this.entries = await Promise.all(
      profiles.map(async (profile) => ({ ...profile, save: await this.savesOf(profile.id).peek() })),
    );
    this.seat?.changed();
  }

  announce(): void {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target.
    this.#otherTabs.postMessage(null);
  }

  async #publish(list: ProfileList): Promise<void> {
    this.announce();
    await this.#show(list);
  }

  /** Another tab has written. If it deleted this tab's profile, play goes on as the guest, with all that it had. */
  async #catchUp(): Promise<void> {
    const { current, progress } = this;
    const list = await this.#roster.read();
    if (current !== this.current) return;
    if (this.isGuest || list.profiles.some(({ id }) => id === current)) await progress.load();
    else {
      await this.#guest.change((empty) => progress.save ?? empty);
      await progress.use(this.#guest);
      showNotice(this.strings().text('profile.orphaned'));
    }
    this.onOtherTab?.();
    await this.#show(list);
  }
}
