import { AccountFault } from '../../stage/saves/account-client.ts';
import type { AccountClient } from '../../stage/saves/account-client.ts';
import { accountName, isAcceptablePassword, nameKey } from '../../stage/saves/account-protocol.ts';
import type { Credentials, PasswordChange } from '../../stage/saves/account-protocol.ts';
import { download } from '../../stage/download.ts';
import { SaveSync } from '../../stage/saves/save-sync.ts';
import type { Conflict } from '../../stage/saves/save-sync.ts';
import { saveFile } from '../../stage/saves/saves.ts';
import type { Dated } from '../../stage/saves/sync-record.ts';
import type { Profiles } from '../profiles/profiles.ts';
import type { Syncing } from './syncing.ts';

/** What a player can do with an account. Its steps throw a `SaveFault`. None removes progress from the device. */
export class Accounts {
  constructor(
    private readonly profiles: Profiles,
    private readonly client: AccountClient,
    readonly syncing: Syncing,
  ) {}

  /** The current profile becomes the account's, and a guest is kept as a profile first. */
  async register({ name: typed, password }: Credentials): Promise<void> {
    const { profiles } = this;
    if (accountName(typed) === undefined) throw new AccountFault('bad-name');
    if (!isAcceptablePassword(password)) throw new AccountFault('bad-password');
    const name = await this.client.enter('register', { name: typed, password });
    if (profiles.isGuest) await profiles.keepGuest(profiles.freeName(name));
    await this.#link(name, true);
  }

  /** Opens the account's profile on this device. A new one is made rather than take one that has been played. */
  async signIn(credentials: Credentials): Promise<void> {
    const { profiles } = this;
    const name = await this.client.enter('sign-in', credentials);
    for (const id of [profiles.current, ...profiles.entries.map((entry) => entry.id)]) {
      const { link } = await this.#syncOf(id).read();
      if (!link || nameKey(link.account) !== nameKey(name)) continue;
      await profiles.choose(id);
      return this.syncing.afresh();
    }
    const { link, isUntouched } = await this.#syncOf().read();
    if (link || !isUntouched || profiles.isGuest || this.#isNamed)
      await profiles.create(profiles.freeName(name));
    await this.#link(name, false);
  }

  async signOut(): Promise<void> {
    await this.syncing.now();
    await this.client.signOut();
    await this.syncing.afresh();
  }

  async changePassword(change: PasswordChange): Promise<void> {
    if (!isAcceptablePassword(change.password)) throw new AccountFault('bad-password');
    await this.client.changePassword(this.syncing.account ?? '', change);
  }

  async deleteAccount(password: string): Promise<void> {
    await this.client.deleteAccount(this.syncing.account ?? '', password);
    await this.unlink();
  }

  /** Makes the profile a local one again, as when its account is gone or its password forgotten. */
  async unlink(): Promise<void> {
    await this.#syncOf().unlink();
    await this.syncing.afresh();
  }

  async choose(side: 'mine' | 'theirs', { theirs }: Conflict): Promise<void> {
    await this.#syncOf().choose(side, theirs);
    await this.#replaced();
  }

  async restore(backup: Dated): Promise<void> {
    await this.#syncOf().restore(backup);
    await this.#replaced();
  }

  exportFile({ save }: Dated): void {
    const file = saveFile(save, this.profiles.nameOf(this.profiles.current));
    download(file.name, file);
  }

  get #isNamed(): boolean {
    return this.profiles.entries.some(({ id, name }) => id === this.profiles.current && name !== '');
  }

  #syncOf(id = this.profiles.current): SaveSync {
    return new SaveSync(this.profiles.savesOf(id));
  }

  async #link(name: string, isNew: boolean): Promise<void> {
    const { profiles } = this;
    await this.#syncOf().link(name, isNew);
    if (!this.#isNamed) await profiles.rename(profiles.current, profiles.freeName(name));
    await this.syncing.afresh();
  }

  async #replaced(): Promise<void> {
    await this.profiles.reopen();
    this.syncing.send();
  }
}
