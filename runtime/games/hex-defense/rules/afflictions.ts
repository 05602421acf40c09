import { isDue, TICK_SECONDS } from '../../../sim/time.ts';
import type { HexContent } from './content.ts';
import { dealDamage } from './damage.ts';
import type { Dose, HexState, Slow, Walker } from './state.ts';

// Each slow and each dose runs on its own clock. One that is both weaker and shorter than enough others
// can never count again and is dropped, which keeps the lists short under heavy fire.

export function addSlow(walker: Walker, slow: Slow): void {
  const outlasts = (a: Slow, b: Slow): boolean => a.factor <= b.factor && a.secondsLeft >= b.secondsLeft;
  if (walker.slows.some((old) => outlasts(old, slow))) return;
  walker.slows = [...walker.slows.filter((old) => !outlasts(slow, old)), slow];
}

export function addDose(walker: Walker, dose: Dose): void {
  const strongestFirst = [dose, ...walker.doses.filter(({ kind }) => kind === dose.kind)].toSorted(
    (a, b) => b.damagePerSecond - a.damagePerSecond || b.secondsLeft - a.secondsLeft,
  );
  const kept: Dose[] = [];
  for (const next of strongestFirst) {
    if (kept.filter(({ secondsLeft }) => secondsLeft >= next.secondsLeft).length < dose.stacks)
      kept.push(next);
  }
  walker.doses = [...walker.doses.filter(({ kind }) => kind !== dose.kind), ...kept];
}

export function speedFactor({ slows }: Walker): number {
  let factor = 1;
  for (const slow of slows) factor = Math.min(factor, slow.factor);
  return factor;
}

function aged<Timed extends { secondsLeft: number }>(list: Timed[]): Timed[] {
  let hasExpired = false;
  for (const timed of list) {
    timed.secondsLeft -= TICK_SECONDS;
    hasExpired ||= isDue(timed.secondsLeft);
  }
  return hasExpired ? list.filter(({ secondsLeft }) => !isDue(secondsLeft)) : list;
}

export function tickAfflictions(content: HexContent, state: HexState, walker: Walker): void {
  // Doses of a kind stand together, strongest first.
  let kind = '';
  let rank = 0;
  for (const dose of walker.doses) {
    rank = dose.kind === kind ? rank + 1 : 1;
    kind = dose.kind;
    if (rank <= dose.stacks)
      dealDamage(content, state, walker, dose.damagePerSecond * TICK_SECONDS, dose.damageType, dose.source);
  }
  if (walker.doses.length > 0) walker.doses = aged(walker.doses);
  if (walker.slows.length > 0) walker.slows = aged(walker.slows);
}
