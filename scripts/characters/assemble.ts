// Joins a character's parts into one mesh, without what is buried and with soft shade in the creases.
import { Color, MathUtils, type Vector3 } from 'three';
import { sumOf } from '../../runtime/sim/sums.ts';
import type { Part, Weights } from './figure.ts';

export interface Vertex {
  position: Vector3;
  normal: Vector3;
  color: Color;
  weights: Weights;
}

export interface Mesh {
  vertices: Vertex[];
  indices: number[];
}

const SHADE_PROBES = [0.15, 0.3];
const SHADE_STRENGTH = 0.42;
/** Warm, because grey shade makes paint look dirty. */
const SHADE_COLOR = new Color('#8a5a58');
const BURIED_DEPTH = 0.03;

/** From 0 in the open to 1 where another part is right in front. */
function enclosure(others: Part[], position: Vector3, normal: Vector3): number {
  const crowding = SHADE_PROBES.map((reach) => {
    const probe = position.clone().addScaledVector(normal, reach);
    const room = Math.min(...others.map(({ surface }) => surface.distance?.(probe) ?? Infinity));
    return MathUtils.clamp(1 - room / reach, 0, 1);
  });
  return sumOf(crowding) / crowding.length;
}

/** Only a part that moves in just the same way can be trusted to keep a vertex hidden. */
function buries(cover: Part, { position, weights }: Vertex): boolean {
  if ((cover.surface.distance?.(position) ?? 0) > -BURIED_DEPTH) return false;
  const covering = cover.weights(position);
  return Object.entries(weights).every(([bone, share]) => Math.abs((covering[bone] ?? 0) - share) < 0.05);
}

export function assemble(parts: Part[]): Mesh {
  const numbers = new Map<Vertex, number>();
  const indices: number[] = [];
  for (const part of parts) {
    const others = parts.filter((other) => other !== part);
    const vertices = part.surface.vertices.map(({ position, normal }): Vertex => {
      const color = part.paint(position);
      const shade = part.bright ? 0 : enclosure(others, position, normal) * SHADE_STRENGTH;
      color.lerp(color.clone().multiply(SHADE_COLOR), shade);
      return { position, normal, color, weights: part.weights(position) };
    });
    const buried = new Set(vertices.filter((vertex) => others.some((other) => buries(other, vertex))));
    for (let first = 0; first < part.surface.indices.length; first += 3) {
      const corners = part.surface.indices.slice(first, first + 3).flatMap((index) => vertices[index] ?? []);
      if (corners.every((corner) => buried.has(corner))) continue;
      for (const corner of corners) {
        const number = numbers.get(corner) ?? numbers.size;
        numbers.set(corner, number);
        indices.push(number);
      }
    }
  }
  return { vertices: [...numbers.keys()], indices };
}
