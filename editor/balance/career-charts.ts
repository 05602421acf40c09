import type { CareerSummary, ResourceFigures } from '../analysis/balance/career-summary.ts';
import type { Estimate } from '../analysis/statistics.ts';
import type { Chart, Series } from '../charts/chart.ts';
import { BAND, pointAt } from './lab-charts.ts';

/** A count's interval is cut at the least that it can be. */
function byLevel(name: string, estimates: readonly Estimate[], least = 0): Series {
  const points = estimates.flatMap((estimate, place) => pointAt(place, estimate, 1));
  return { name, points: points.map((point) => ({ ...point, low: Math.max(least, point.low ?? least) })) };
}

function overLevels({ levels }: CareerSummary, title: string, label: string, series: Series[]): Chart {
  const x = { label: 'Level', names: levels.map(({ level }) => level) };
  return { title, kind: 'lines', x, y: { label }, series, band: BAND };
}

export function triesChart(summary: CareerSummary): Chart {
  const tries = summary.levels.map((level) => level.tries);
  return overLevels(summary, 'Tries a level', 'Tries', [byLevel('Mean', tries, 1)]);
}

export function purchasesChart(summary: CareerSummary): Chart {
  const purchases = summary.levels.map((level) => level.purchases);
  return overLevels(summary, 'Upgrades bought at each level', 'Upgrades', [byLevel('Mean', purchases)]);
}

export function resourceChart(summary: CareerSummary, resource: ResourceFigures): Chart {
  const { item, earned, spent, spentShare } = resource;
  return overLevels(summary, `${item}: ${Math.round(100 * spentShare)}% spent`, `Total ${item}`, [
    byLevel('Earned', earned),
    byLevel('Spent', spent),
  ]);
}
