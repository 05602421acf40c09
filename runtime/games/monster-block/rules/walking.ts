import { clamp, length, radians, wrapAngle } from '../../../sim/portable-math.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { bodyOf } from './body.ts';
import type { Body } from './body.ts';
import { settle } from './collision.ts';
import type { Ground, Pose } from './collision.ts';
import type { MonsterContent } from './content.ts';
import type { MonsterEmit } from './events.ts';
import { along, angleOf, distance, distanceToBox, dot, nearestPoint, offset, rimOf } from './geometry.ts';
import type { Point } from './geometry.ts';
import { layoutOf } from './layout.ts';
import { isStanding } from './state.ts';
import type { MonsterState } from './state.ts';

/** No part of the body moves further than this between two collision tests, so that no tail skips a corner. */
const LONGEST_SWEEP = 0.2;
/** A step that gets less than this share of its way counts as blocked. */
const LEAST_HEADWAY = 0.1;

/** The platform, and the standing buildings within some distance of the monster. */
export function groundAround(content: MonsterContent, state: MonsterState, range = Infinity): Ground {
  const { platform, buildings } = layoutOf(content, state);
  const near = buildings.filter(
    ({ collider }, index) => isStanding(state, index) && distanceToBox(collider, state.monster) <= range,
  );
  return { platform: platform.bounds, colliders: near.map(({ collider }) => collider) };
}

/** Whether walls on opposite sides of a point are too close together for a body to turn between them. */
export function isNarrow({ platform, colliders }: Ground, body: Body, at: Point): boolean {
  const walls = [...colliders, ...rimOf(platform)].map((box) => offset(at, nearestPoint(box, at)));
  return walls.some((one) =>
    walls.some((other) => dot(one, other) < 0 && distance(one, other) < 2 * body.radius),
  );
}

/**
 * Steps and turns, and lets walls push the body aside. In a narrow place getting on comes before turning:
 * the monster walks out backwards, and lets the walls straighten it where a half-made turn has jammed it.
 */
function advance(ground: Ground, body: Body, from: Pose, step: Point, turn: number): Pose {
  const stepped = along(from, step, 1);
  const attempt = ({ x, z }: Point, angle: number): Pose | undefined =>
    settle(ground, body, { x, z, heading: from.heading + angle }, 2 * LONGEST_SWEEP);
  const getsOn = (pose: Pose | undefined): boolean =>
    pose !== undefined && dot(offset(from, pose), step) > LEAST_HEADWAY * dot(step, step);
  const turned = attempt(stepped, turn);
  if (turned && (turn === 0 || getsOn(turned) || !isNarrow(ground, body, from))) return turned;
  const [straight, straightened] = [attempt(stepped, 0), attempt(stepped, -turn)];
  return [straight, straightened].find(getsOn) ?? turned ?? straight ?? attempt(from, turn) ?? from;
}

export function walk(content: MonsterContent, state: MonsterState, emit: MonsterEmit): void {
  const { monster } = state;
  const { move } = monster;
  monster.before = { x: monster.x, z: monster.z, heading: monster.heading };
  monster.speed = 0;
  if (move.x === 0 && move.z === 0) return;

  const { speed, turnSpeed, stride } = content.rules.monster;
  const body = bodyOf(content, state.character);
  const mostTurn = radians(turnSpeed) * TICK_SECONDS;
  const turn = clamp(wrapAngle(angleOf(move) - monster.heading), -mostTurn, mostTurn);
  const pace = speed * TICK_SECONDS;
  const parts = Math.max(
    1,
    Math.ceil((pace * length(move.x, move.z) + Math.abs(turn) * body.radius) / LONGEST_SWEEP),
  );
  const step = { x: (move.x * pace) / parts, z: (move.z * pace) / parts };
  const ground = groundAround(content, state, 2 * body.radius + 3 * LONGEST_SWEEP * parts);
  let pose = monster.before;
  for (let part = 0; part < parts; part++) pose = advance(ground, body, pose, step, turn / parts);
  monster.x = pose.x;
  monster.z = pose.z;
  monster.heading = pose.heading;

  const covered = distance(monster.before, monster);
  if (Math.floor((monster.walked + covered) / stride) > Math.floor(monster.walked / stride))
    emit({ type: 'step' });
  monster.walked += covered;
  monster.speed = covered / TICK_SECONDS;
}
