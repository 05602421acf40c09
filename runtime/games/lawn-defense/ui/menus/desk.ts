import type { Menu } from '../../../../player/menu.ts';
import type { Profile } from '../../generated/types.ts';
import type { LawnContent } from '../../rules/content.ts';
import type { LawnString } from '../../string-ids.ts';
import type { LawnHost } from '../host.ts';

export type WorkshopTab = 'breeding' | 'perks' | 'store';

/** Where the player is in the menus, and what they have picked there. It outlives runs. */
export interface Place {
  page: 'title' | 'map' | 'cards';
  /** The workshop lies over a page, a pause or a result, which are there again when it closes. */
  inWorkshop: boolean;
  tab: WorkshopTab;
  level?: string | undefined;
  plant?: string | undefined;
  /** The plant or perk whose upgrade is being celebrated. */
  bought?: string | undefined;
}

/** All that a menu page shows and does. */
export interface Desk {
  host: LawnHost;
  menu: Menu;
  content: LawnContent;
  profile: Profile;
  /** The recipes that can be paid for now. */
  offers: readonly string[];
  place: Place;
  text: (id: LawnString, values?: Record<string, string | number>) => string;
  go: (changes: Partial<Place>) => void;
  start: (level: string) => void;
}
