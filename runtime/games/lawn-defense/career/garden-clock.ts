// The device's clock may be wrong, or be moved. The garden pays for each moment of the calendar once at most.
import type { GardenClock } from '../generated/types.ts';

const STRETCHES_KEPT = 24;

export interface Passage {
  clock: GardenClock;
  /** Since the last reading, or 0 if the clock has gone back. */
  seconds: number;
  /** The part of that which earns coins. */
  paidSeconds: number;
}

export function startClock(now: number): GardenClock {
  return { seenAt: now, paid: [{ from: now, to: now }] };
}

/**
 * A leap ahead pays for the hours after the last reading, so the same leap pays nothing again, and a clock that is
 * set right pays again once those hours are over.
 */
export function readClock({ seenAt, paid }: GardenClock, now: number, mostSeconds: number): Passage {
  const from = Math.max(seenAt, ...paid.filter((it) => it.from <= now).map(({ to }) => to));
  const to = Math.min(now, from + mostSeconds * 1000);
  const stretches = [...paid, { from: now, to: now }, ...(to > from ? [{ from, to }] : [])];
  const nearest = joined(stretches).toSorted((a, b) => Math.abs(a.to - now) - Math.abs(b.to - now));
  return {
    clock: { seenAt: now, paid: nearest.slice(0, STRETCHES_KEPT) },
    seconds: Math.max(0, now - seenAt) / 1000,
    paidSeconds: Math.max(0, to - from) / 1000,
  };
}

function joined(stretches: GardenClock['paid']): GardenClock['paid'] {
  const whole: GardenClock['paid'] = [];
  for (const { from, to } of stretches.toSorted((a, b) => a.from - b.from)) {
    const last = whole.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else whole.push({ from, to });
  }
  return whole;
}
