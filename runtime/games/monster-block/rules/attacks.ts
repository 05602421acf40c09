import type { Refusal } from '../../../sim/game.ts';
import { countDown, isDue, TICK_SECONDS } from '../../../sim/time.ts';
import type { MonsterContent } from './content.ts';
import type { MonsterEmit } from './events.ts';
import { refuse } from './refusals.ts';
import { buildingsWithin, strike } from './scoring.ts';
import type { MonsterState } from './state.ts';

export function setClaw({ claw }: MonsterState, held: boolean): void {
  if (held && !claw.held) claw.pressed = true;
  claw.held = held;
}

export function swingClaw(content: MonsterContent, state: MonsterState, emit: MonsterEmit): void {
  const { claw } = state;
  claw.secondsSince += TICK_SECONDS;
  claw.cooldownSeconds = countDown(claw.cooldownSeconds);
  if (!(claw.held || claw.pressed) || !isDue(claw.cooldownSeconds)) return;
  claw.pressed = false;
  claw.secondsSince = 0;
  claw.cooldownSeconds += content.rules.claw.intervalSeconds;
  const target = state.markedInReach ? state.marked : undefined;
  emit({ type: 'claw', hit: target !== undefined });
  strike(content, state, 'claw', target === undefined ? [] : [target], emit);
}

export function stomp(content: MonsterContent, state: MonsterState, emit: MonsterEmit): Refusal | undefined {
  const wait = state.stomp.cooldownSeconds;
  // Rounded up, as on the stomp's button. Half a tick is taken off for the drift of the timer.
  if (wait > 0) return refuse('stomp-cooling', { seconds: Math.max(1, Math.ceil(wait - TICK_SECONDS / 2)) });
  const { radius, cooldownSeconds } = content.rules.stomp;
  const { x, z } = state.monster;
  state.stomp = { cooldownSeconds, secondsSince: 0 };
  emit({ type: 'stomp', x, z, radius });
  strike(content, state, 'stomp', buildingsWithin(content, state, state.monster, radius), emit);
  return undefined;
}

export function coolStomp({ stomp: timer }: MonsterState, emit: MonsterEmit): void {
  timer.secondsSince += TICK_SECONDS;
  if (timer.cooldownSeconds === 0) return;
  timer.cooldownSeconds -= TICK_SECONDS;
  if (!isDue(timer.cooldownSeconds)) return;
  timer.cooldownSeconds = 0;
  emit({ type: 'stomp-ready' });
}
