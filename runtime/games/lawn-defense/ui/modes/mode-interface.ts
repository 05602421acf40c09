import type { Refusal } from '../../../../sim/game.ts';
import type { Command } from '../../generated/types.ts';
import type { Battle } from '../../rules/battle.ts';
import type { LawnString } from '../../string-ids.ts';
import type { LawnCell } from '../../view/marks.ts';
import type { Advice } from '../advice.ts';
import type { Controls } from '../controls.ts';
import type { LawnHost } from '../host.ts';

/** What a mode puts in the player's hand in place of cards. A piece is taken, carried and set down as a card is. */
export interface Hand {
  /** In the order of the number keys. */
  pieces(battle: Battle): string[];
  /** Why it cannot be taken just now. */
  refusal?(battle: Battle, piece: string): Refusal | undefined;
  fits(battle: Battle, piece: string, cell: LawnCell): boolean;
  command(piece: string, cell: LawnCell): Command;
  picture(host: LawnHost, piece: string): unknown;
}

/** How a mode's interface differs from the campaign's. Its card and its result are a row of `modes.json`. */
export interface ModeInterface {
  /** In place of the sun, the cards and the shovel. */
  tray?(controls: Controls): unknown;
  hand?: Hand;
  /** The inside of the wave gauge, while no boss is up. */
  gauge?(controls: Controls): unknown;
  /** An announcement over the field, in place of the usual one. */
  banner?(controls: Controls): string | undefined;
  /** A note under the field. The room for it is kept throughout. */
  advice?(battle: Battle): (Advice & { text: LawnString }) | undefined;
  /** More parts of the HUD. */
  parts?(controls: Controls): unknown;
  /** Shown over the HUD while the mode's rules wait. */
  dialog?(controls: Controls): unknown;
  /** A run starts at once, with no choice of cards. */
  skipsCardChoice?: boolean;
}
