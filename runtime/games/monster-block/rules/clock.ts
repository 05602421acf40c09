import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { RulesDocument } from '../generated/types.ts';
import type { MonsterEmit } from './events.ts';
import type { MonsterState } from './state.ts';

/** Counted from the start, so that it does not drift, and an edited round length shows at once. */
export function secondsLeft({ round }: RulesDocument, ticks: number): number {
  return Math.max(0, (Math.round(round.seconds * TICKS_PER_SECOND) - ticks) / TICKS_PER_SECOND);
}

export function runClock(rules: RulesDocument, state: MonsterState, emit: MonsterEmit): void {
  const shown = Math.ceil(state.secondsLeft);
  state.ticks += 1;
  state.secondsLeft = secondsLeft(rules, state.ticks);
  const now = Math.ceil(state.secondsLeft);
  if (now < shown && now > 0 && now <= rules.round.countdownSeconds)
    emit({ type: 'countdown', secondsLeft: now });
}
