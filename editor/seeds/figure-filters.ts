// For each figure, how it is spread over the maps, and the bounds that a search puts on it.
import '../charts/data-chart.ts';
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { figureText, spreadOf, valuesOf } from '../analysis/seeds/seed-search.ts';
import type { Condition, Figure } from '../analysis/seeds/seed-search.ts';
import { histogram } from '../charts/chart.ts';
import type { Findings } from './explorer.ts';

const BINS = 24;
const BOUNDS = { '>=': 'At least', '<=': 'At most' } as const;

interface Search {
  findings: Findings;
  conditions: readonly Condition[];
  change(conditions: readonly Condition[]): void;
}

function boundBox(
  search: Search,
  figure: Figure,
  comparison: keyof typeof BOUNDS,
  usual?: number,
): TemplateResult {
  const { conditions } = search;
  const own = conditions.find((each) => each.figure.name === figure.name && each.comparison === comparison);
  const onChange = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement) || !target.reportValidity()) return;
    const others = conditions.filter((each) => each !== own);
    search.change(
      target.value === '' ? others : [...others, { figure, comparison, value: target.valueAsNumber }],
    );
  };
  return html`<label class="input">
    <span class="muted">${BOUNDS[comparison]}</span>
    <input
      type="number"
      step="any"
      aria-label="${figure.title} ${BOUNDS[comparison].toLowerCase()}"
      placeholder=${usual === undefined ? '' : figureText(usual)}
      .value=${String(own?.value ?? '')}
      @change=${onChange}
    />
  </label>`;
}

function filter(search: Search, figure: Figure): TemplateResult {
  const { findings, conditions } = search;
  const { name, title, unit } = figure;
  const values = valuesOf(findings.maps, name);
  const spread = spreadOf(values);
  // Before the first result the boxes stay, since one of them may have the focus.
  const isSame = findings.maps.length > 0 && spread?.least === spread?.most;
  if (isSame && !conditions.some((each) => each.figure.name === name))
    return html`<p class="seed-constant">
      <strong>${title}</strong
      ><span class="muted">${spread ? `always ${figureText(spread.least, figure)}` : '–'}</span>
    </p>`;
  const samples =
    conditions.length === 0
      ? [{ name: 'Maps', values }]
      : [
          { name: 'Matches', values: valuesOf(findings.matches, name) },
          { name: 'Others', values: valuesOf(findings.others, name) },
        ];
  const axes = {
    title: `${title}: median ${figureText(spread?.median)}`,
    x: { label: title, unit },
    y: { label: 'Maps' },
  };
  return html`<div class="seed-filter ${conditions.length > 0 ? 'searching' : ''}">
    <data-chart .chart=${histogram(axes, samples, BINS)}></data-chart>
    ${boundBox(search, figure, '>=', spread?.least)}${boundBox(search, figure, '<=', spread?.most)}
  </div>`;
}

export function renderFilters(search: Search): TemplateResult {
  return html`<div class="seed-filters" role="group" aria-label="Distributions and conditions" tabindex="0">
    ${guard([search.findings], () => search.findings.figures.map((figure) => filter(search, figure)))}
  </div>`;
}
