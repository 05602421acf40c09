/** The normal quantile for 95% confidence. */
const Z = 1.959963984540054;

/** Wilson's interval for a rate. Unlike the usual one it stays honest near 0% and 100%, and on few runs. */
export function wilsonInterval(wins: number, runs: number): [low: number, high: number] {
  if (runs === 0) return [0, 1];
  const centre = (wins + (Z * Z) / 2) / (runs + Z * Z);
  const spread = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return [wins === 0 ? 0 : centre - spread, wins === runs ? 1 : centre + spread];
}

/** Interpolates between the two nearest values. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below = NaN, above = NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}
