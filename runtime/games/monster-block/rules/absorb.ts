import { unlessFaulty } from '../../../content/problem.ts';
import type { Refusal } from '../../../sim/game.ts';
import { TURN } from '../../../sim/portable-math.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { bodyOf } from './body.ts';
import { secondsLeft } from './clock.ts';
import { settle } from './collision.ts';
import type { Pose } from './collision.ts';
import type { MonsterContent } from './content.ts';
import { along, directionOf } from './geometry.ts';
import { layoutOf } from './layout.ts';
import type { Layout } from './layout.ts';
import { mark } from './marking.ts';
import type { MonsterState } from './state.ts';
import { groundAround } from './walking.ts';

/** The search for room goes outwards in rings this far apart, with this many tries on each. */
const RING_GAP = 1;
const TRIES_A_RING = 16;

/** What a round in progress relies on. Colours, decor, spawns and the numbers of the rules may change under it. */
function streetPlan({ platform, buildings, cars }: Layout): string {
  return JSON.stringify([
    platform.bounds,
    buildings.map(({ x, z, yaw, width, depth, floors }) => [x, z, yaw, width, depth, floors]),
    cars.map(({ x, z }) => [x, z]),
  ]);
}

/** The nearest place with room for the monster, after its body or the colliders have grown. */
function findRoom(content: MonsterContent, state: MonsterState): Pose | undefined {
  const [ground, body] = [groundAround(content, state), bodyOf(content, state.character)];
  const { monster } = state;
  const furthest = 2 * (ground.platform.halfWidth + ground.platform.halfDepth);
  for (let range = 0; range <= furthest; range += RING_GAP) {
    for (let index = 0; index < TRIES_A_RING; index++) {
      const spot = along(monster, directionOf((index * TURN) / TRIES_A_RING), range);
      const pose = settle(ground, body, { ...spot, heading: monster.heading }, RING_GAP);
      if (pose) return pose;
    }
  }
  return undefined;
}

/** A running timer gains or loses what its interval did. It still ends on a tick, with all that its end brings. */
function retimed(secondsToGo: number, before: number, after: number): number {
  return secondsToGo > 0 && before !== after
    ? Math.max(TICK_SECONDS, secondsToGo + after - before)
    : secondsToGo;
}

export function absorb(
  before: MonsterContent,
  after: MonsterContent,
  state: MonsterState,
): Refusal | undefined {
  if (!after.characters.has(state.character))
    return { reason: 'refusal.unit-deleted', values: { id: state.character } };
  const layout = unlessFaulty(() => layoutOf(after, state));
  const isSameMap = layout && streetPlan(layout) === streetPlan(layoutOf(before, state));
  const room = isSameMap ? findRoom(after, state) : undefined;
  if (!room) return { reason: 'refusal.map-changed' };

  const { monster, claw, stomp } = state;
  if (room.x !== monster.x || room.z !== monster.z) Object.assign(monster, room, { before: room });
  if (state.phase !== 'playing') return undefined;

  const [was, now] = [before.rules, after.rules];
  state.secondsLeft = secondsLeft(now, state.ticks);
  claw.cooldownSeconds = retimed(claw.cooldownSeconds, was.claw.intervalSeconds, now.claw.intervalSeconds);
  stomp.cooldownSeconds = retimed(
    stomp.cooldownSeconds,
    was.stomp.cooldownSeconds,
    now.stomp.cooldownSeconds,
  );
  state.comboSecondsLeft = retimed(state.comboSecondsLeft, was.combo.seconds, now.combo.seconds);
  // Damage that was done stays done, but an edit never fells a building.
  const healthGain = now.building.extraHealth - was.building.extraHealth;
  for (const building of state.buildings) {
    if (building.health > 0) building.health = Math.max(1, building.health + healthGain);
  }
  mark(after, state);
  return undefined;
}
