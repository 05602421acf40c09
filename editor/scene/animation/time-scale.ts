// How much time the timeline shows, and the round steps that go with it.
import { LATEST_SECONDS, tidy } from './tracks.ts';

const MARKS_IN_VIEW = 12;
/** Past the end of a clip, to have somewhere to put the next key. */
const ROOM = 1.2;
const MOST_ZOOM = 64;
const LEAST_SPAN = 0.05;

/** The least of 1, 2 or 5 times a power of ten that is no less than this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return Number((power * ([1, 2, 5].find((factor) => factor * power >= least * 0.999) ?? 10)).toPrecision(1));
}

export function snapTo(seconds: number, step: number): number {
  return tidy(Math.round(seconds / step) * step);
}

/** The next multiple of the step in a direction, even from a time that is between two. */
export function stepFrom(seconds: number, step: number, direction: -1 | 1): number {
  const nearest = snapTo(seconds, step);
  return (nearest - seconds) * direction > 0 ? nearest : snapTo(nearest + step * direction, step);
}

export class TimeScale {
  /** The seconds that fit across the dock. */
  readonly span: number;
  /** The seconds that can be scrolled to. */
  readonly extent: number;

  constructor(clipSeconds: number, span = (clipSeconds || 1) * ROOM) {
    const whole = clipSeconds * ROOM;
    this.span = Math.min(Math.max(span, whole / MOST_ZOOM, LEAST_SPAN), LATEST_SECONDS * ROOM);
    // While the whole clip is in view, a scroll bar would only offer empty time.
    this.extent = clipSeconds < this.span ? this.span : Math.max(whole, this.span);
  }

  /** Between the ruler's numbers. */
  get markSeconds(): number {
    return roundStep(this.span / MARKS_IN_VIEW);
  }

  /** Between its small ticks. Every number stands on one. */
  get stepSeconds(): number {
    const { markSeconds } = this;
    return tidy(markSeconds / (String(markSeconds).includes('2') ? 4 : 5));
  }

  get marks(): number[] {
    const { markSeconds } = this;
    return Array.from({ length: Math.ceil(tidy(this.extent / markSeconds)) }, (_, at) =>
      tidy(at * markSeconds),
    );
  }
}
