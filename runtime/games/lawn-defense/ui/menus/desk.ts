import type { Menu } from '../../../../player/menus/menu.ts';
import type { Frame } from '../../../../player/presentation.ts';
import type { Layer } from '../../../../scene/layer.ts';
import type { Refusal } from '../../../../sim/game.ts';
import type { Profile } from '../../generated/types.ts';
import type { LawnContent } from '../../rules/content.ts';
import type { LawnString } from '../../string-ids.ts';
import type { LawnHost } from '../host.ts';

export type WorkshopTab = 'breeding' | 'perks' | 'store';

/** Where the player is in the menus, and what they have picked there. It outlives runs. */
export interface Place {
  /** `title`, `map`, `cards`, or an id in `places.ts`. */
  page: string;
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
  /** The workshop's recipes that can be paid for now. */
  offers: readonly string[];
  place: Place;
  text: (id: LawnString, values?: Record<string, string | number>) => string;
  go: (changes: Partial<Place>) => void;
  start: (level: string) => void;
  /** Builds the page again, after something that a screen keeps for itself has changed. */
  refresh: () => void;
  /** In milliseconds since 1970. */
  now: () => number;
  /** One transaction on the profile as it is stored. Says whether it was stored, and shows a refusal. */
  change: (edit: (profile: Profile) => Profile | Refusal) => Promise<boolean>;
}

/** One visit to a place. It may keep what the player has picked there. */
export interface Screen {
  /** Usually a `placePage`. It is built again after `go`, `refresh` and any change to the save or content. */
  page(desk: Desk): unknown;
  /** On every frame, for what stands in the backdrop. The layer comes empty, and the camera may be steered. */
  draw?(desk: Desk, live: Layer, frame: Frame): void;
  close?(): void;
}
