import type { AnyPresentation } from '../player/presentation.ts';

/** The browser half of every game, loaded when it is played. */
export const presentations: Readonly<Record<string, () => Promise<{ presentation: AnyPresentation }>>> = {
  'hex-defense': () => import('./hex-defense/present.ts'),
  'lawn-defense': () => import('./lawn-defense/present.ts'),
  'monster-block': () => import('./monster-block/present.ts'),
};
