import type { Body } from './body.ts';
import { along, directionOf, distance, distanceToBox, dot, inBoxSpace, turned } from './geometry.ts';
import type { Box, Point } from './geometry.ts';

export interface Pose extends Point {
  /** In radians about Y: 0 faces +Z. */
  heading: number;
}

/** Where a body may be: on the platform, and outside every collider. */
export interface Ground {
  platform: Box;
  colliders: readonly Box[];
}

/** A body that is pushed out ends this far clear, so that rounding cannot leave it inside. */
const SKIN = 1e-6;
/** A body that this many pushes do not free is wedged. */
const MOST_PUSHES = 8;

/** A body as a box sees it: its pivot, its facing, and its extent along the box's own axes. */
function seenFrom(
  box: Box,
  body: Body,
  at: Point,
  facing: Point,
): { pivot: Point; front: Point; least: Point; most: Point } {
  const pivot = inBoxSpace(box, at);
  const front = turned(facing, { x: -box.front.x, z: box.front.z });
  const least = { x: Infinity, z: Infinity };
  const most = { x: -Infinity, z: -Infinity };
  for (const point of body.outline) {
    const { x, z } = along(pivot, turned(point, front), 1);
    least.x = Math.min(least.x, x);
    least.z = Math.min(least.z, z);
    most.x = Math.max(most.x, x);
    most.z = Math.max(most.z, z);
  }
  return { pivot, front, least, most };
}

/** The shortest move that takes a body out of a box, by separating axes. Undefined when they are apart. */
export function pushOutOf(box: Box, body: Body, at: Point, facing: Point): Point | undefined {
  if (distanceToBox(box, at) >= body.radius) return undefined;
  const { pivot, front, least, most } = seenFrom(box, body, at, facing);
  let depth = Infinity;
  let way: Point = { x: 0, z: 0 };
  const consider = (overlap: number, x: number, z: number): void => {
    if (overlap >= depth) return;
    depth = overlap;
    way = { x, z };
  };
  consider(box.halfWidth - least.x, 1, 0);
  consider(box.halfWidth + most.x, -1, 0);
  consider(box.halfDepth - least.z, 0, 1);
  consider(box.halfDepth + most.z, 0, -1);
  for (const edge of body.edges) {
    if (depth <= 0) break;
    const normal = turned(edge.normal, front);
    const boxExtent = box.halfWidth * Math.abs(normal.x) + box.halfDepth * Math.abs(normal.z);
    consider(dot(pivot, normal) + edge.extent + boxExtent, -normal.x, -normal.z);
  }
  if (depth <= 0) return undefined;
  return turned({ x: way.x * (depth + SKIN), z: way.z * (depth + SKIN) }, box.front);
}

function pushWithin(half: number, least: number, most: number): number {
  if (least < -half) return -half - least + SKIN;
  return most > half ? half - most - SKIN : 0;
}

/** The shortest move that brings a body wholly onto the platform. Undefined when it is on. */
export function pushOnto(platform: Box, body: Body, at: Point, facing: Point): Point | undefined {
  const pivot = inBoxSpace(platform, at);
  const room = Math.min(platform.halfWidth - Math.abs(pivot.x), platform.halfDepth - Math.abs(pivot.z));
  if (room >= body.radius) return undefined;
  const { least, most } = seenFrom(platform, body, at, facing);
  const x = pushWithin(platform.halfWidth, least.x, most.x);
  const z = pushWithin(platform.halfDepth, least.z, most.z);
  return x === 0 && z === 0 ? undefined : turned({ x, z }, platform.front);
}

/** A push that would undo the last one slides along that wall instead, which frees a body from a narrowing gap. */
function alongLastWall(push: Point, last: Point | undefined): Point {
  if (!last || dot(push, last) >= 0) return push;
  const wall = { x: last.z, z: -last.x };
  const gain = dot(push, wall);
  if (gain === 0) return push;
  const slide = dot(push, push) / gain;
  return { x: wall.x * slide, z: wall.z * slide };
}

/** The pose, pushed clear of everything. Undefined when it is wedged, or would be pushed further than `leeway`. */
export function settle(
  { platform, colliders }: Ground,
  body: Body,
  pose: Pose,
  leeway: number,
): Pose | undefined {
  const facing = directionOf(pose.heading);
  const nextPush = (from: Point): Point | undefined => {
    for (const collider of colliders) {
      const push = pushOutOf(collider, body, from, facing);
      if (push) return push;
    }
    return pushOnto(platform, body, from, facing);
  };
  let at: Point = { x: pose.x, z: pose.z };
  let last: Point | undefined;
  for (let pushes = 0; pushes < MOST_PUSHES; pushes++) {
    const push = nextPush(at);
    if (!push) return { x: at.x, z: at.z, heading: pose.heading };
    at = along(at, alongLastWall(push, last), 1);
    last = push;
    if (distance(at, pose) > leeway) return undefined;
  }
  return undefined;
}
