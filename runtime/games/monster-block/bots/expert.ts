import type { Stream } from '../../../sim/random.ts';
import { reactionTicks } from '../../../sim/reaction.ts';
import type { Reaction } from '../../../sim/reaction.ts';
import { sumOf } from '../../../sim/sums.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { landingPoint } from '../rules/cars.ts';
import type { MonsterContent } from '../rules/content.ts';
import { distance } from '../rules/geometry.ts';
import { layoutOf } from '../rules/layout.ts';
import { buildingsWithin } from '../rules/scoring.ts';
import type { MonsterState } from '../rules/state.ts';
import { holdClaw, walkTo } from './controls.ts';
import type { MonsterBot } from './controls.ts';
import { bestGoal, findStompSpots, usefulDamage } from './goals.ts';
import type { Goal, StompSpot } from './goals.ts';

/** From one decision to the next. */
const REACTION: Reaction = { leastSeconds: 0.15, mostSeconds: 0.25 };
/** This close to a stomp spot counts as on it. */
const ON_THE_SPOT = 0.5;
/** A car or a stomp is kept for later unless it would do this share of one full blow. */
const WORTHWHILE_SHARE = 0.75;

function isLastBlow(state: MonsterState, damage: number): boolean {
  return damage === sumOf(state.buildings, ({ health }) => health);
}

function shouldStomp(content: MonsterContent, state: MonsterState, goal: Goal): boolean {
  if (state.stomp.cooldownSeconds > 0) return false;
  const { damage, radius } = content.rules.stomp;
  const useful = usefulDamage(state, buildingsWithin(content, state, state.monster, radius), damage);
  if (useful === 0) return false;
  if (goal.kind === 'stomp') return useful >= goal.damage || distance(state.monster, goal.at) <= ON_THE_SPOT;
  return useful > damage || isLastBlow(state, useful);
}

function shouldThrow(content: MonsterContent, state: MonsterState): boolean {
  if (state.heldCar === undefined || state.marked === undefined) return false;
  if (state.cars.some((car) => car.state === 'flying')) return false;
  const { damage, blastRadius } = content.rules.car;
  const targets = buildingsWithin(content, state, landingPoint(content, state), blastRadius);
  const useful = usefulDamage(state, targets, damage);
  return useful >= WORTHWHILE_SHARE * damage || isLastBlow(state, useful);
}

/** Stomps at crossings, throws the cars on its way, claws whatever is in reach, and minds the combo. */
export function expert(stream: Stream): MonsterBot {
  let actAt = reactionTicks(stream, REACTION);
  let known: { content: MonsterContent; spots: StompSpot[] } | undefined;
  return {
    act(content, state, send) {
      if (state.ticks < actAt) return;
      const wait = reactionTicks(stream, REACTION);
      actAt = state.ticks + wait;
      if (known?.content !== content) {
        known = { content, spots: findStompSpots(layoutOf(content, state), content.rules.stomp.radius) };
      }
      const goal = bestGoal(content, state, known.spots);
      if (!goal) return;
      walkTo(state, send, goal.at, content.rules.monster.speed * wait * TICK_SECONDS);
      holdClaw(state, send, state.markedInReach);
      if (shouldStomp(content, state, goal)) send({ type: 'stomp' });
      else if (state.carInReach !== undefined || shouldThrow(content, state)) send({ type: 'grab' });
    },
  };
}
