import { skinAfter } from '../../../../content/skins.ts';
import type { LawnHost } from '../host.ts';
import { changeProfile } from '../menus/profile.ts';

/** The editor's preview has no profile, and keeps its choice for as long as its stage. */
const triedOn = new WeakMap<LawnHost['stage'], string>();

/** Asked on every frame, so it takes this one field from the save and not the whole profile. */
export function chosenSkin({ menu, stage }: LawnHost): string | undefined {
  const stored = menu.page?.progress.save?.progress ?? {};
  return 'skin' in stored && typeof stored.skin === 'string' ? stored.skin : triedOn.get(stage);
}

/** `choose` is given the skin as it is stored, so two quick clicks go on by two. */
export function wearSkin(host: LawnHost, choose: (worn: string | undefined) => string): Promise<boolean> {
  if (!host.menu.page) triedOn.set(host.stage, choose(triedOn.get(host.stage)));
  return changeProfile(host, (profile) => ({ ...profile, skin: choose(profile.skin) }));
}

export function wearNextSkin(host: LawnHost): Promise<boolean> {
  return wearSkin(host, (worn) => skinAfter(host.run.catalog, worn)?.id ?? '');
}
