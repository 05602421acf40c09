import { rowOf } from '../../../content/catalog.ts';
import { length, TURN } from '../../../sim/portable-math.ts';
import type { MonsterContent } from './content.ts';
import { directionOf, dot, turned } from './geometry.ts';
import type { Point } from './geometry.ts';

const ROUND_SIDES = 12;
/** In heights. */
const ROUND_RADIUS = 0.35;

/** A convex shape around a pivot, facing +Z, in units of the world. */
export interface Body {
  outline: Point[];
  /** The outward normal of each edge, and how far out along it the edge lies. */
  edges: { normal: Point; extent: number }[];
  /** Of the circle that it sweeps as it turns. */
  radius: number;
  /** How far it reaches ahead of the pivot. */
  front: number;
  width: number;
}

export function bodyFrom(outline: Point[]): Body {
  const sides = outline.map((from, index) => ({ from, to: outline[(index + 1) % outline.length] ?? from }));
  const winding = Math.sign(sides.reduce((sum, { from, to }) => sum + from.x * to.z - to.x * from.z, 0));
  const edges = sides.flatMap(({ from, to }) => {
    const size = length(to.x - from.x, to.z - from.z) * winding;
    if (size === 0) return [];
    const normal = { x: (to.z - from.z) / size, z: (from.x - to.x) / size };
    // The furthest point, not the edge's own, so that an outline dented by rounding still fits inside.
    return [{ normal, extent: Math.max(...outline.map((point) => dot(point, normal))) }];
  });
  const across = outline.map(({ x }) => x);
  return {
    outline,
    edges,
    radius: Math.max(...outline.map(({ x, z }) => length(x, z))),
    front: Math.max(...outline.map(({ z }) => z)),
    width: Math.max(...across) - Math.min(...across),
  };
}

function roundOutline(radius: number): Point[] {
  return Array.from({ length: ROUND_SIDES }, (_, side) =>
    turned({ x: 0, z: radius }, directionOf((side * TURN) / ROUND_SIDES)),
  );
}

const bodies = new WeakMap<MonsterContent, Map<string, Body>>();

/** A character's footprint, scaled to its height. One that is not baked yet is round, so that layouts can still be checked. */
export function bodyOf(content: MonsterContent, character: string): Body {
  const known = bodies.get(content)?.get(character);
  if (known) return known;
  const { height } = rowOf(content.characters, character);
  const baked = content.footprints
    .get(character)
    ?.outline.map(([x, z]) => ({ x: x * height, z: z * height }));
  const body = bodyFrom(baked ?? roundOutline(ROUND_RADIUS * height));
  bodies.set(content, (bodies.get(content) ?? new Map<string, Body>()).set(character, body));
  return body;
}
