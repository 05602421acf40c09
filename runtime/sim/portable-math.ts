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

/** The same angle, from minus half a turn to half a turn. */
export function wrapAngle(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

/** For a slope from -1 to 1. Halving the angle twice brings it to where the series converges fast. */
function atan(slope: number): number {
  const half = slope / (1 + length(1, slope));
  const quarter = half / (1 + length(1, half));
  let sum = 0;
  for (let n = LAST_TERM; n > 0; n -= 2) sum = 1 / n - sum * quarter * quarter;
  return 4 * quarter * sum;
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (Math.sign(y) * Math.PI) / 2 - atan(x / y);
  if (x === 0) return 0;
  return atan(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}
