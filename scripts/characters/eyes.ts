import { Vector3 } from 'three';
import { bright, part, type Part } from './figure.ts';
import { ball, rotationOf, vector, type Point, type Turn } from './solids.ts';
import { oval, patch, shell } from './surfaces.ts';

export const WHITE = '#fffdf6';
const PUPIL = '#1d2226';

export interface EyeStyle {
  at: Point;
  /** Half its depth, height and width. */
  size: Point;
  facing: Turn;
  iris: string;
}

/** A right eye: the white, an iris that looks a little inwards, a pupil and two highlights. */
export function eye({ at, size, facing, iris }: EyeStyle): Part[] {
  const white = ball(at, size, facing);
  const [, height, width] = size;
  /** Measured in shares of the eye's own size. */
  const spot = (color: string, inwards: number, up: number, share: number, lift: number): Part => {
    const centre = new Vector3(0, up * height, -inwards * width)
      .applyQuaternion(rotationOf(facing))
      .add(vector(at));
    const large = share > 0.3;
    const outline = oval(share * width, share * height, { sides: large ? 14 : 8 });
    return part(
      patch(white, centre.toArray(), outline, { ...facing, lift, rings: large ? 2 : 1 }),
      color,
      'eyeR',
    );
  };
  return [
    part(shell(white, 5), WHITE, 'eyeR'),
    spot(iris, 0.18, 0, 0.66, 0.01),
    spot(PUPIL, 0.2, 0, 0.5, 0.02),
    spot(WHITE, 0.02, 0.28, 0.2, 0.032),
    spot(WHITE, 0.42, -0.25, 0.09, 0.032),
  ].map(bright);
}
