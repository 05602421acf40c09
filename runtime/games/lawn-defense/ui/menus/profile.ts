import type { Refusal } from '../../../../sim/game.ts';
import { career } from '../../career/career.ts';
import type { Profile } from '../../generated/types.ts';
import type { LawnHost } from '../host.ts';

/** As last read or written. The editor's preview has no save, and shows a newcomer's. */
export function profileOf({ menu }: LawnHost): Profile {
  return career.read(menu.page?.progress.save?.progress ?? {});
}

/** One transaction on the profile as it is stored. Says whether it was stored, and shows a refusal. */
export async function changeProfile(
  { menu }: LawnHost,
  edit: (profile: Profile) => Profile | Refusal,
): Promise<boolean> {
  const isStored = await menu.page?.progress.amend((stored) => {
    const result = edit(career.read(stored));
    return 'cleared' in result ? { profile: result } : result;
  });
  menu.session.changed();
  return isStored ?? false;
}
