// Math.sin, Math.pow and their kin differ in their last bits between engines, which would split replays.
// These use only arithmetic and square roots, on which all engines agree.

export const TURN = 2 * Math.PI;

/** Taylor terms up to x²¹ are within 1e-15 over a quarter turn. */
const LAST_TERM = 21;

export function sin(radians: number): number {
  let x = radians - TURN * Math.round(radians / TURN);
  if (Math.abs(x) > Math.PI / 2) x = Math.sign(x) * Math.PI - x;
  let sum = 1;
  for (let n = LAST_TERM; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  return x * sum;
}

export function cos(radians: number): number {
  return sin(radians + Math.PI / 2);
}

/** For a whole exponent of zero or more. */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let factor = base, left = exponent; left > 0; left >>= 1, factor *= factor) {
    if (left & 1) result *= factor;
  }
  return result;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
