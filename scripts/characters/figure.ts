// What a character is made of: bones, and painted parts that follow them.
import { Color, MathUtils, type Vector3 } from 'three';
import type { Clip } from './poses.ts';
import type { Point } from './solids.ts';
import type { Surface } from './surfaces.ts';

export interface Bone {
  name: string;
  parent?: string;
  /** Where it is at rest, from the ground between the feet. */
  at: Point;
}

/** How much each bone moves a place; the shares add up to 1. */
export type Weights = Record<string, number>;

export interface Part {
  surface: Surface;
  paint: (position: Vector3) => Color;
  weights: (position: Vector3) => Weights;
  /** Eyes and lamps take no baked shade. */
  bright: boolean;
}

export interface Character {
  id: string;
  bones: Bone[];
  parts: Part[];
  clips: Clip[];
}

export function part(surface: Surface, paint: string | Part['paint'], bones: string | Part['weights']): Part {
  return {
    surface,
    paint: typeof paint === 'string' ? () => new Color(paint) : paint,
    weights: typeof bones === 'string' ? () => ({ [bones]: 1 }) : bones,
    bright: false,
  };
}

export function bright(shaded: Part): Part {
  return { ...shaded, bright: true };
}

/** An airbrushed change from one colour to another, between two heights. */
export function fade(low: string, from: number, high: string, to: number): Part['paint'] {
  return ({ y }) => new Color(low).lerp(new Color(high), MathUtils.smoothstep(y, from, to));
}

/** Hands a part over from bone to bone by height. Each bone has all of it at its own height; the lowest comes first. */
export function byHeight(heights: Record<string, number>): Part['weights'] {
  const stops = Object.entries(heights);
  return ({ y }) => {
    const reached = stops.map(([, height], index) => {
      const below = stops[index - 1];
      return below ? MathUtils.smoothstep(y, below[1], height) : 1;
    });
    return Object.fromEntries(
      stops.map(([bone], index) => [bone, (reached[index] ?? 0) - (reached[index + 1] ?? 0)]),
    );
  };
}

/** Bones on the right side end in R, and their mirror images in L. */
function leftName(name: string): string {
  return name.replace(/R$/, 'L');
}

export function pairedBones(...right: Bone[]): Bone[] {
  return right.flatMap((bone) => {
    const [forward, up, aside] = bone.at;
    return [
      bone,
      { name: leftName(bone.name), parent: bone.parent && leftName(bone.parent), at: [forward, up, -aside] },
    ];
  });
}

export function pairedParts(...right: Part[]): Part[] {
  const flip = (point: Vector3): Vector3 => point.clone().setZ(-point.z);
  return right.flatMap((original) => {
    const { vertices, indices, distance } = original.surface;
    const mirrored: Part = {
      ...original,
      surface: {
        vertices: vertices.map(({ position, normal }) => ({
          position: flip(position),
          normal: flip(normal),
        })),
        indices: indices.toReversed(),
        distance: distance && ((point) => distance(flip(point))),
      },
      weights: (position) =>
        Object.fromEntries(
          Object.entries(original.weights(flip(position))).map(([bone, share]) => [leftName(bone), share]),
        ),
    };
    return [original, mirrored];
  });
}
