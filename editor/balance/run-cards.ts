// The figures of a set of runs.
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { RunResult } from '../analysis/batch.ts';
import { intervalText, isByUnit, measureText } from '../analysis/balance/measures.ts';
import type { Estimate } from '../analysis/statistics.ts';
import { byUnit, summarize } from '../analysis/balance/summary.ts';
import { measureTitle } from './lab-charts.ts';
import { card, figureTable, intervalBar } from './parts.ts';

const FAMILIES = [
  ['damage', 'Damage by unit', 'Unit'],
  ['picks', 'Picks by unit', 'Unit'],
  ['loot', 'Loot earned', 'Item'],
] as const;

const ESTIMATE_HEADS = ['Mean', '95% interval'];

/** Two cells: the figure, and its interval. */
export function estimateCells(measure: string, { value, interval }: Estimate): unknown[] {
  const text = (figure: number): string => measureText(measure, figure);
  const ends = intervalText(interval, text) ? interval.map(text).join(' to ') : '–';
  return [text(value), html`<span class="muted">${ends}</span>`];
}

export function measureButton(
  measure: string,
  current: string,
  choose: (measure: string) => void,
): TemplateResult {
  return html`<button class="lab-choice" aria-pressed=${measure === current} @click=${() => choose(measure)}>
    ${measureTitle(measure)}
  </button>`;
}

export function metricsCard(
  runs: readonly RunResult[],
  current: string,
  choose: (measure: string) => void,
): TemplateResult {
  const rows = summarize(runs)
    .distributions.filter(({ measure }) => !isByUnit(measure))
    .map(({ measure, mean, least, median, most }) => [
      measureButton(measure, current, choose),
      ...estimateCells(measure, mean),
      ...[least, median, most].map((figure) => measureText(measure, figure)),
    ]);
  const heads = ['Choose one to chart', ...ESTIMATE_HEADS, 'Lowest', 'Median', 'Highest'];
  return card('Score and metrics', figureTable('score and metrics', heads, rows), { isWide: true });
}

export function unitCards(runs: readonly RunResult[]): unknown[] {
  return FAMILIES.map(([family, title, head]) => {
    const units = byUnit(runs, family);
    if (units.length === 0) return nothing;
    const most = Math.max(
      ...units.flatMap(({ mean }) => [mean.value, ...mean.interval]).filter(Number.isFinite),
    );
    const rows = units.map(({ unit, mean }) => [
      unit,
      intervalBar(mean, most),
      ...estimateCells(family, mean),
    ]);
    return card(title, figureTable(title.toLowerCase(), [head, 'In a run', ...ESTIMATE_HEADS], rows));
  });
}
