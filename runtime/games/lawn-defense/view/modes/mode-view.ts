import type { LawnEvent } from '../../rules/events.ts';
import type { Marks } from '../marks.ts';
import type { Sight } from '../sight.ts';

/** What a mode draws besides the battle. One is made for each run. */
export interface ModeView {
  /** `at` is when it happened, in the sight's seconds. */
  take?(sight: Sight, event: LawnEvent, at: number): void;
  /** How many columns, from the house, it lays a floor over. Nothing grows there. */
  flooredColumns?(sight: Sight): number;
  draw(sight: Sight, marks: Marks): void;
}
