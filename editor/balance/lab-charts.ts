// The lab's results as charts.
import { capitalised } from '../../runtime/content/wording.ts';
import type { RunResult } from '../analysis/batch.ts';
import type { Knob } from '../analysis/balance/knob.ts';
import { estimateOf, measureLabel, valueOf, valuesOf, WIN_RATE } from '../analysis/balance/measures.ts';
import { rateEstimate } from '../analysis/statistics.ts';
import type { Estimate } from '../analysis/statistics.ts';
import type { SweepPoint } from '../analysis/balance/sweep.ts';
import { histogram } from '../charts/chart.ts';
import type { Axis, Chart, Point } from '../charts/chart.ts';

export const BAND = '95% interval';
/** The metric by which a game says how far a run got. */
const WAVE = 'wave';
/** Of a sweep's range, left free at its ends. */
const SWEEP_MARGIN = 1 / 16;
const RUNS: Axis = { label: 'Runs' };

export function measureTitle(measure: string): string {
  return capitalised(measureLabel(measure));
}

/** A rate is shown and typed in percent. */
export function shownScale(measure: string): number {
  return measure === WIN_RATE ? 100 : 1;
}

function axisOf(measure: string): Axis {
  return measure === WIN_RATE ? { label: 'Win rate', unit: '%' } : { label: measureTitle(measure) };
}

/** No point where nothing was measured, and no band where one run gives no interval. */
export function pointAt(x: number, { value, interval, count }: Estimate, scale: number): Point[] {
  if (count === 0) return [];
  const [low, high] = interval.map((end) => (Number.isFinite(end) ? end : value) * scale);
  return [{ x, y: value * scale, low, high }];
}

export function levelCurve(
  bot: string,
  levels: readonly { level: string; runs: readonly RunResult[] }[],
): Chart {
  const points = levels.flatMap(({ runs }, index) => pointAt(index, estimateOf(runs, WIN_RATE), 100));
  return {
    title: 'Difficulty across levels',
    kind: 'lines',
    x: { label: 'Level', names: levels.map(({ level }) => level) },
    y: axisOf(WIN_RATE),
    series: [{ name: bot, points }],
    band: BAND,
  };
}

/** A run is past every wave if it won, and otherwise past those before its last. Undefined for a game without waves. */
export function waveCurve(bot: string, runs: readonly RunResult[]): Chart | undefined {
  const ends = runs.flatMap((run) => {
    const wave = valueOf(run, WAVE);
    return wave === undefined ? [] : { wave, hasWon: run.result === 'won' };
  });
  if (ends.length === 0) return undefined;
  const last = ends.reduce((most, { wave }) => Math.max(most, wave), 1);
  const points = Array.from({ length: last }, (_, index) => index + 1).flatMap((x) => {
    const past = ends.filter(({ wave, hasWon }) => hasWon || wave > x);
    return pointAt(x, rateEstimate(past.length, ends.length), 100);
  });
  return {
    title: 'Difficulty across waves',
    kind: 'lines',
    x: { label: 'Wave' },
    y: { label: 'Runs that get past it', unit: '%' },
    series: [{ name: bot, points }],
    band: BAND,
  };
}

export function spreadChart(runs: readonly RunResult[], measure: string): Chart {
  const samples = ['won', 'lost'].map((name) => ({
    name,
    values: valuesOf(
      runs.filter(({ result }) => result === name),
      measure,
    ),
  }));
  return histogram({ title: `Spread of ${measureLabel(measure)}`, x: axisOf(measure), y: RUNS }, samples);
}

export function changeChart(changes: readonly number[], measure: string): Chart {
  const label = measure === WIN_RATE ? 'Wins gained' : `Change in ${measureLabel(measure)}`;
  return histogram({ title: 'Change, seed by seed', x: { label }, y: { label: 'Seeds' } }, [
    { name: 'with the draft', values: changes },
  ]);
}

export function sweepChart(
  { knob, bot, measure, target }: { knob: Knob; bot: string; measure: string; target?: number },
  tried: readonly SweepPoint[],
): Chart {
  const scale = shownScale(measure);
  const points = tried
    .toSorted((a, b) => a.value - b.value)
    .flatMap(({ value, runs }) => pointAt(value, estimateOf(runs, measure), scale));
  const [from, to] = [points[0]?.x ?? 0, points.at(-1)?.x ?? 0];
  const isInRange = from <= knob.value && knob.value <= to;
  return {
    title: `${measureTitle(measure)} by ${knob.label}`,
    kind: 'lines',
    x: { label: knob.label, unit: knob.unit, step: (to - from) * SWEEP_MARGIN || 1 },
    y: axisOf(measure),
    series: [{ name: bot, points }],
    band: BAND,
    guides: [
      ...(isInRange ? [{ axis: 'x' as const, value: knob.value, label: `draft: ${knob.value}` }] : []),
      ...(target === undefined ? [] : [{ axis: 'y' as const, value: target * scale, label: 'target' }]),
    ],
  };
}
