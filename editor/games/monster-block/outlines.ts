// The shapes that overlays and brushes sketch.
import type { Vector3Like } from 'three';
import type { Body } from '../../../runtime/games/monster-block/rules/body.ts';
import {
  along,
  cornersOf,
  directionOf,
  turned,
} from '../../../runtime/games/monster-block/rules/geometry.ts';
import type { Point } from '../../../runtime/games/monster-block/rules/geometry.ts';
import type { Building } from '../../../runtime/games/monster-block/rules/layout.ts';
import type { Place } from '../../../runtime/games/monster-block/rules/placement.ts';
import type { Sketch } from '../../scene/scene-tools.ts';

export const INK = {
  collider: '#1769e0',
  fault: '#f0202e',
  fine: '#00c853',
  walk: '#2fb4ff',
  claw: '#ff7a00',
  stomp: '#a22ee0',
};

/** Lines lie this far above the road, clear of the pavements. */
const LIFT = 0.12;
const ARROW = [
  { x: -0.7, z: -0.8 },
  { x: 0, z: 0 },
  { x: 0.7, z: -0.8 },
];

export function above({ x, z }: Point, ground: number): Vector3Like {
  return { x, y: ground + LIFT, z };
}

export function sketchLoop(sketch: Sketch, points: readonly Point[], ground: number, color: string): void {
  sketch.line(
    [...points, ...points.slice(0, 1)].map((point) => above(point, ground)),
    color,
  );
}

/** Points of something's own space, where it stands. */
export function standingAt(place: Point & { yaw: number }, points: readonly Point[]): Point[] {
  return points.map((point) => along(place, turned(point, directionOf(place.yaw)), 1));
}

/** An arrowhead, `ahead` of where something stands, that shows which way it faces. */
export function sketchFacing(sketch: Sketch, place: Place, ahead: number, color: string): void {
  const points = standingAt(
    place,
    ARROW.map(({ x, z }) => ({ x, z: z + ahead + 1.2 })),
  );
  sketch.line(
    points.map((point) => above(point, place.y)),
    color,
  );
}

/** Its collider as high as it stands, with a ring for each floor. */
export function sketchCage(sketch: Sketch, { collider, y, height, floors }: Building, color: string): void {
  const corners = cornersOf(collider);
  for (let floor = 0; floor <= floors; floor++)
    sketchLoop(sketch, corners, y + (height * floor) / floors, color);
  for (const corner of corners) sketch.line([above(corner, y), above(corner, y + height)], color);
}

export function sketchBody(sketch: Sketch, body: Body, place: Place, color: string): void {
  sketchLoop(sketch, standingAt(place, body.outline), place.y, color);
  sketch.circle(above(place, place.y), body.radius, color);
}
