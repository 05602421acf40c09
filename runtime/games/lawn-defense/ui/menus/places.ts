// The screens that the title leads to. Each is a module of its own, fetched with its CSS on the first visit.
import { BookOpen, Flower2, Medal, Palette, Swords, Trophy, Store, TreeDeciduous } from 'lucide';
import type { IconNode } from 'lucide';
import { wantsTending } from '../../career/garden.ts';
import { entriesKnown } from '../../career/almanac.ts';
import { seenAt } from '../../career/stats.ts';
import { offersAt } from '../../career/upgrades.ts';
import type { LookDocument } from '../../generated/types.ts';
import type { LawnString } from '../../string-ids.ts';
import type { Desk, Screen } from './desk.ts';

export interface Listing {
  id: string;
  name: LawnString;
  shape: IconNode;
  /** On the title: a plank of the signpost, a tile beside it, or a small button among the tools. */
  sign: 'plank' | 'tile' | 'tool';
  load: () => Promise<{ open: (desk: Desk) => Screen }>;
  /** Which of the look's signs a tile shows in place of the icon. */
  picture?: keyof LookDocument['signs'];
  /** Which of its backdrops is behind the page, if not the title's. */
  backdrop?: keyof LookDocument['backdrops'];
  /** Whether something waits there. */
  badge?: (desk: Desk) => boolean;
}

export const PLACES: readonly Listing[] = [
  // To play.
  { id: 'modes', name: 'place.modes', shape: Swords, sign: 'plank', load: () => import('./modes.ts') },

  // To spend.
  {
    id: 'shop',
    name: 'place.shop',
    shape: Store,
    sign: 'tile',
    picture: 'shop',
    backdrop: 'shop',
    badge: ({ content, profile }) => offersAt('shop', content, profile).length > 0,
    load: () => import('./shop.ts'),
  },
  {
    id: 'tree',
    name: 'place.tree',
    shape: TreeDeciduous,
    sign: 'tile',
    picture: 'tree',
    backdrop: 'tree',
    load: () => import('./tree.ts'),
  },

  // To tend.
  {
    id: 'garden',
    name: 'place.garden',
    shape: Flower2,
    sign: 'tile',
    picture: 'garden',
    backdrop: 'garden',
    load: () => import('../garden/garden.ts'),
    badge: ({ content, profile, now }) => wantsTending(content, profile, now()),
  },

  // To read.
  {
    id: 'almanac',
    name: 'place.almanac',
    shape: BookOpen,
    sign: 'tile',
    picture: 'almanac',
    backdrop: 'almanac',
    load: () => import('./almanac.ts'),
    badge: ({ content, profile }) => entriesKnown(content, profile) > seenAt(profile, 'almanac'),
  },
  {
    id: 'achievements',
    name: 'place.achievements',
    shape: Trophy,
    sign: 'tile',
    picture: 'achievements',
    load: () => import('./achievements.ts'),
    badge: ({ profile }) => (profile.achievements?.length ?? 0) > seenAt(profile, 'achievements'),
  },

  // To look back on.
  {
    id: 'fame',
    name: 'place.fame',
    shape: Medal,
    sign: 'tile',
    picture: 'fame',
    load: () => import('./fame.ts'),
  },

  // To suit oneself.
  {
    id: 'skins',
    name: 'skins.title',
    shape: Palette,
    sign: 'tool',
    load: () => import('../skins/wardrobe.ts'),
  },
];
