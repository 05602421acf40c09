import { cos, length, radians } from '../../../sim/portable-math.ts';
import { bodyOf } from './body.ts';
import type { MonsterContent } from './content.ts';
import { along, directionOf, distance, distanceToBox, dot, nearestPoint, offset } from './geometry.ts';
import type { Point } from './geometry.ts';
import { layoutOf } from './layout.ts';
import { isStanding } from './state.ts';
import type { MonsterState } from './state.ts';
import { groundAround, isNarrow } from './walking.ts';

function isAhead(from: Point, facing: Point, point: Point, arcDegrees: number): boolean {
  const way = offset(from, point);
  return dot(way, facing) >= cos(radians(arcDegrees / 2)) * length(way.x, way.z);
}

/** Of the buildings ahead and in reach, the one nearest to the front of the body. */
function clawTarget(content: MonsterContent, state: MonsterState, facing: Point): number | undefined {
  const { reach, arc } = content.rules.claw;
  const hand = along(state.monster, facing, bodyOf(content, state.character).front);
  let target: number | undefined;
  let nearest = Infinity;
  layoutOf(content, state).buildings.forEach(({ collider }, index) => {
    const gap = isStanding(state, index) ? distanceToBox(collider, hand) : Infinity;
    if (gap > reach || gap >= nearest || !isAhead(state.monster, facing, nearestPoint(collider, hand), arc))
      return;
    target = index;
    nearest = gap;
  });
  return target;
}

/** In a gap too narrow to turn in, the claw goes for a building that is in the way: the one pushed towards. */
function flankTarget(content: MonsterContent, state: MonsterState): number | undefined {
  const { monster } = state;
  const body = bodyOf(content, state.character);
  const pushedTo = along(monster, monster.move, 1);
  let target: number | undefined;
  let nearest = Infinity;
  layoutOf(content, state).buildings.forEach(({ collider }, index) => {
    if (!isStanding(state, index) || distanceToBox(collider, monster) > body.radius) return;
    const gap = distanceToBox(collider, pushedTo);
    if (gap >= nearest) return;
    target = index;
    nearest = gap;
  });
  if (target === undefined) return undefined;
  return isNarrow(groundAround(content, state, 2 * body.radius), body, monster) ? target : undefined;
}

/** Of the buildings ahead and in range, the nearest, where being off to the side counts as being further. */
function throwTarget(content: MonsterContent, state: MonsterState, facing: Point): number | undefined {
  const { throwRange, throwArc } = content.rules.car;
  const { monster } = state;
  let target: number | undefined;
  let cheapest = Infinity;
  layoutOf(content, state).buildings.forEach(({ collider }, index) => {
    const range = isStanding(state, index) ? distanceToBox(collider, monster) : Infinity;
    if (range > throwRange) return;
    const abreast = along(monster, facing, Math.max(0, dot(offset(monster, collider), facing)));
    const cost = range + 2 * distanceToBox(collider, abreast);
    if (cost >= cheapest || !isAhead(monster, facing, nearestPoint(collider, abreast), throwArc)) return;
    target = index;
    cheapest = cost;
  });
  return target;
}

function nearestCar(content: MonsterContent, state: MonsterState): number | undefined {
  let car: number | undefined;
  let nearest = Infinity;
  layoutOf(content, state).cars.forEach((place, index) => {
    const gap = state.cars[index]?.state === 'parked' ? distance(place, state.monster) : Infinity;
    if (gap > content.rules.car.reach || gap >= nearest) return;
    car = index;
    nearest = gap;
  });
  return car;
}

/** Works out what the claw, a throw and a grab would go for. */
export function mark(content: MonsterContent, state: MonsterState): void {
  if (state.phase !== 'playing') return;
  const facing = directionOf(state.monster.heading);
  const isHolding = state.heldCar !== undefined;
  const close = clawTarget(content, state, facing) ?? flankTarget(content, state);
  state.markedInReach = close !== undefined;
  state.marked = close ?? (isHolding ? throwTarget(content, state, facing) : undefined);
  state.carInReach = isHolding ? undefined : nearestCar(content, state);
}
