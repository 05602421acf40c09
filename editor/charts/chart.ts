// What a chart shows, as plain data. `data-chart` draws it.
import { addTo } from '../../runtime/sim/sums.ts';

export interface Point {
  x: number;
  y: number;
  /** Around a line, the edges of its band. */
  low?: number;
  high?: number;
}

export interface Series {
  name: string;
  points: readonly Point[];
}

export interface Axis {
  label: string;
  unit?: string;
}

export interface Chart {
  title: string;
  /** Bars are stacked. Shares are bars that are scaled to add up to 100%. */
  kind: 'lines' | 'bars' | 'shares';
  x: Axis & {
    /** From one point to the next, and so the width of a bar. It is 1 if left out. */
    step?: number;
    /** For things that are no numbers, such as levels: x is then an index into these. */
    names?: readonly string[];
  };
  /** Only lines can be drawn on a log scale, and it has no place for 0. */
  y: Axis & { isLog?: boolean };
  series: readonly Series[];
  /** What a band stands for, such as "95% interval". */
  band?: string;
  /** Dashed lines across the chart, such as a target. */
  guides?: readonly { axis: 'x' | 'y'; value: number; label: string }[];
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const TICK = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 6 });
const FULL = new Intl.NumberFormat('en', {
  maximumFractionDigits: 0,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
});

export function shortFigure(value: number): string {
  return COMPACT.format(value);
}

/** With enough digits that the ticks of a narrow range differ. */
export function tickFigure(value: number): string {
  return TICK.format(value);
}

export function figure(value: number): string {
  return FULL.format(value);
}

export function axisTitle({ label, unit }: Axis): string {
  return unit ? `${label} (${unit})` : label;
}

export function nameOfX({ x: { names } }: Chart, x: number): string {
  return names ? (names[x] ?? '') : String(Number(x.toPrecision(12)));
}

/** The series as they are drawn. */
export function shownSeries({ kind, series }: Chart): readonly Series[] {
  if (kind !== 'shares') return series;
  const totals = new Map<number, number>();
  for (const { x, y } of series.flatMap(({ points }) => points)) addTo(totals, x, y);
  return series.map(({ name, points }) => ({
    name,
    points: points.map(({ x, y }) => ({ x, y: y && (100 * y) / (totals.get(x) ?? y) })),
  }));
}

/** The chart in words: for each x, a cell for each series. */
export function readings(chart: Chart): { x: number; cells: string[] }[] {
  const series = shownSeries(chart).map(({ points }) => new Map(points.map((point) => [point.x, point])));
  const inWords = ({ y, low = y, high = y }: Point): string =>
    low === high ? figure(y) : `${figure(y)} (${figure(low)} to ${figure(high)})`;
  return [...new Set(series.flatMap((points) => [...points.keys()]))]
    .toSorted((a, b) => a - b)
    .map((x) => ({
      x,
      cells: series.map((points) => points.get(x)).map((point) => (point ? inWords(point) : '')),
    }));
}

/** The least of 1, 2 or 5 times a power of ten that is at least this wide. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Counts each series' values in about so many bins, whose middles are round numbers. */
export function histogram(
  { title, x, y }: Pick<Chart, 'title' | 'x' | 'y'>,
  samples: readonly { name: string; values: readonly number[] }[],
  bins = 20,
): Chart {
  const all = samples.flatMap(({ values }) => values).toSorted((a, b) => a - b);
  const span = (all.at(-1) ?? 0) - (all[0] ?? 0);
  const step = roundStep(Math.max(span / bins, span === 0 || all.every(Number.isInteger) ? 1 : 0));
  const series = samples.map(({ name, values }) => {
    const counts = new Map<number, number>();
    for (const bin of values.map((value) => Math.round(value / step))) addTo(counts, bin, 1);
    return {
      name,
      points: [...counts].map(([bin, count]) => ({ x: bin * step, y: count })).toSorted((a, b) => a.x - b.x),
    };
  });
  return { title, kind: 'bars', x: { ...x, step }, y, series };
}
