import type { NamedProfile, Schemas } from '../../content/generated/types.ts';
import { currentVersion } from '../../content/migrate.ts';
import type { Format } from '../../content/migrate.ts';
import { readStored } from '../../content/stored.ts';
import { checkedName } from './profile-names.ts';
import { erasing, faultOf, FIRST_PROFILE, SaveFault, writing } from './saves.ts';
import type { Contents } from './saves.ts';
import type { Store, Write } from './store.ts';

export const PROFILES_FORMAT: Format<'profiles'> = { name: 'profiles', migrations: [] };

export type ProfileList = Schemas['profiles'];

interface Change extends Partial<Pick<ProfileList, 'profiles' | 'last'>> {
  writes?: Write[];
}

const freshId = (): string => Math.random().toString(36).slice(2);

function mustHave({ profiles }: ProfileList, id: string): void {
  if (!profiles.some((profile) => profile.id === id)) throw new SaveFault({ reason: 'profile.gone' });
}

/**
 * The profiles of one game. Until one is added or named the list is not stored, and holds the save that was there.
 * Each step is one transaction and gives the list as it then is. Every failure is a `SaveFault`.
 */
export class Roster {
  /** `unnamed` gives what a profile with no name is shown as. */
  constructor(
    private readonly store: Store,
    private readonly game: string,
    private readonly unnamed: () => string,
    private readonly first = FIRST_PROFILE,
  ) {}

  read(): Promise<ProfileList> {
    return this.#transact(() => ({}));
  }

  choose(id: string): Promise<ProfileList> {
    return this.#transact((list) => {
      mustHave(list, id);
      return { last: id };
    });
  }

  /** The new profile becomes the last one used. */
  add(typed: string, contents?: Contents): Promise<ProfileList> {
    const id = freshId();
    return this.#transact(({ profiles }) => ({
      profiles: [...profiles, { id, name: checkedName(typed, this.namesOf(profiles)) }],
      last: id,
      writes: contents ? writing(this.game, id, contents) : [],
    }));
  }

  rename(id: string, typed: string): Promise<ProfileList> {
    return this.#transact((list) => {
      mustHave(list, id);
      const name = checkedName(typed, this.namesOf(list.profiles.filter((other) => other.id !== id)));
      return { profiles: list.profiles.map((profile) => (profile.id === id ? { id, name } : profile)) };
    });
  }

  /** Its save goes with it. A newcomer's profile takes the place of the only one. */
  remove(id: string): Promise<ProfileList> {
    return this.#transact(({ profiles, last }) => {
      const [heir = { id: freshId(), name: '' }, ...others] = profiles.filter((profile) => profile.id !== id);
      return {
        profiles: [heir, ...others],
        last: last === id ? heir.id : last,
        writes: erasing(this.game, id),
      };
    });
  }

  namesOf(profiles: readonly NamedProfile[]): string[] {
    return profiles.map(({ name }) => name || this.unnamed());
  }

  async #transact(change: (list: ProfileList) => Change): Promise<ProfileList> {
    const key = [this.game, this.first, 'profiles'];
    let list: ProfileList = {
      format: 'diorama-profiles',
      version: currentVersion(PROFILES_FORMAT),
      profiles: [{ id: this.first, name: '' }],
      last: this.first,
    };
    try {
      await this.store.transact([key], ([stored]) => {
        if (stored !== undefined) list = readStored(PROFILES_FORMAT, stored);
        const { writes = [], ...changes } = change(list);
        list = { ...list, ...changes };
        return Object.keys(changes).length > 0 ? [[key, list], ...writes] : [];
      });
      return list;
    } catch (error) {
      throw faultOf(error);
    }
  }
}
