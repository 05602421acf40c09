// How a mode's runs are put into words, on its card, in a result and in the hall of fame.
import type { ModeCard, ModeFigure } from '../../generated/types.ts';
import { picture } from '../pictures.ts';
import type { Desk } from './desk.ts';

const POSTER_PIXELS = 384;

export function figureText({ host }: Desk, { isTime }: ModeFigure, value: number): string {
  if (!isTime) return host.strings.figure(value);
  return `${Math.floor(value / 60)}:${String(value % 60).padStart(2, '0')}`;
}

/** The figure that a mode is ranked by, unless that is the score. */
export function leadingFigure({ figures, rankedBy }: ModeCard): ModeFigure | undefined {
  return figures.find(({ metric }) => metric === rankedBy);
}

export function poster({ host }: Desk, card: ModeCard): unknown {
  return picture(host, card.picture, {}, POSTER_PIXELS);
}
