import type { Refusal } from '../../../sim/game.ts';
import { isDue, TICK_SECONDS } from '../../../sim/time.ts';
import type { MonsterContent } from './content.ts';
import type { MonsterEmit } from './events.ts';
import { along, directionOf, nearestPoint } from './geometry.ts';
import type { Point } from './geometry.ts';
import { layoutOf } from './layout.ts';
import { refuse } from './refusals.ts';
import { buildingsWithin, multiplier, strike } from './scoring.ts';
import type { MonsterState } from './state.ts';

/** Where a car thrown now would land: on the marked building's nearest wall, or else straight ahead. */
export function landingPoint(content: MonsterContent, state: MonsterState): Point {
  const { buildings, platform } = layoutOf(content, state);
  const { monster, marked } = state;
  const target = marked === undefined ? undefined : buildings[marked];
  if (target) return nearestPoint(target.collider, monster);
  return nearestPoint(
    platform.bounds,
    along(monster, directionOf(monster.heading), content.rules.car.throwRange),
  );
}

export function grabOrThrow(
  content: MonsterContent,
  state: MonsterState,
  emit: MonsterEmit,
): Refusal | undefined {
  const { heldCar, carInReach, monster } = state;
  if (heldCar !== undefined) {
    const from = { x: monster.x, z: monster.z };
    state.cars[heldCar] = { state: 'flying', from, to: landingPoint(content, state), progress: 0 };
    state.heldCar = undefined;
    emit({ type: 'throw', car: heldCar });
    return undefined;
  }
  if (carInReach === undefined) return refuse('no-car');
  state.cars[carInReach] = { state: 'held', lift: 0 };
  state.heldCar = carInReach;
  emit({ type: 'grab', car: carInReach });
  return undefined;
}

function land(content: MonsterContent, state: MonsterState, car: number, at: Point, emit: MonsterEmit): void {
  const { rules } = content;
  const radius = rules.car.blastRadius;
  const targets = buildingsWithin(content, state, at, radius);
  const points =
    targets.length > 0 && rules.car.damage > 0 ? rules.score.car * multiplier(rules, state.combo) : 0;
  state.cars[car] = { state: 'wrecked', at };
  state.score += points;
  emit({ type: 'blast', car, x: at.x, z: at.z, radius, points });
  strike(content, state, 'car', targets, emit);
}

function advanced(share: number, seconds: number): number {
  const next = share + TICK_SECONDS / seconds;
  return isDue(1 - next) ? 1 : next;
}

export function moveCars(content: MonsterContent, state: MonsterState, emit: MonsterEmit): void {
  const { liftSeconds, flightSeconds } = content.rules.car;
  state.cars.forEach((car, index) => {
    if (car.state === 'held') car.lift = advanced(car.lift, liftSeconds);
    if (car.state !== 'flying' || state.phase !== 'playing') return;
    car.progress = advanced(car.progress, flightSeconds);
    if (car.progress === 1) land(content, state, index, car.to, emit);
  });
}
