// The bars above the gallery: what to show, and what came of it.
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { ArrowDownWideNarrow, ArrowUpNarrowWide, CalendarDays, Hash, Pin } from 'lucide';
import { levelIds } from '../../runtime/sim/setup.ts';
import { searchSentence } from '../analysis/seeds/seed-search.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { selectBox } from '../ui/select.ts';
import type { Explorer, Findings } from './explorer.ts';
import { setsOf } from './seed-query.ts';
import type { SeedQuery } from './seed-query.ts';

const SETS = {
  range: { label: 'Range', shape: Hash },
  daily: { label: 'Daily', shape: CalendarDays },
  pinned: { label: 'Pinned', shape: Pin },
};

export interface Bars {
  query: SeedQuery;
  rangeText: string;
  explorer: Explorer;
  findings: Findings;
  ask(changes: Partial<SeedQuery>): void;
  typeRange(text: string): void;
  resume(): void;
}

export function renderChoices(bars: Bars): TemplateResult {
  const {
    query,
    explorer: { source },
    findings,
  } = bars;
  const { order } = query;
  const onRange = ({ target }: Event): unknown =>
    target instanceof HTMLInputElement && bars.typeRange(target.value);
  const orders = findings.figures.map(({ name, title }) => [name, `By ${title.toLowerCase()}`] as const);
  return html`${selectBox('Level of the maps', levelIds(source.catalog), source.level, (level) => bars.ask({ level }))}
    <div class="segments" role="group" aria-label="Which seeds">
      ${setsOf(source).map(
        (set) =>
          html`<button aria-pressed=${set === query.set} @click=${() => bars.ask({ set })}>
            ${icon(SETS[set].shape)}${SETS[set].label}
          </button>`,
      )}
    </div>
    <label
      class="input seed-range"
      title="Ranges and single seeds, such as 1..5000,lucky"
      ?hidden=${query.set !== 'range'}
    >
      <input aria-label="Seeds" spellcheck="false" .value=${bars.rangeText} @change=${onRange} />
    </label>
    <span class="grow"></span>
    ${selectBox('Sort', [['', 'By seed'], ...orders], order?.name ?? '', (name) =>
      bars.ask({ order: name ? { name, isDescending: order?.isDescending ?? true } : undefined }),
    )}
    ${
      order &&
      iconButton(
        order.isDescending ? ArrowDownWideNarrow : ArrowUpNarrowWide,
        order.isDescending ? 'Most first. Reverse' : 'Least first. Reverse',
        () => bars.ask({ order: { ...order, isDescending: !order.isDescending } }),
      )
    }`;
}

export function renderAnswer(bars: Bars): TemplateResult {
  const {
    query: { conditions },
    explorer: { measurement, seeds },
    findings,
  } = bars;
  const { state, progress, fault } = measurement;
  const share = `${progress.done.toLocaleString('en')} of ${seeds.length.toLocaleString('en')}`;
  const button = (label: string, run: () => void): TemplateResult =>
    html`<button class="button" @click=${run}>${label}</button>`;
  const isRunning = state === 'running';
  return html`<div class="seed-answer" data-state=${state}>
    <h2 class="grow" aria-live="polite" aria-busy=${isRunning}>
      ${searchSentence(findings.matches.length, findings.maps.length, conditions)}
    </h2>
    ${conditions.length > 0 ? button('Clear conditions', () => bars.ask({ conditions: [] })) : nothing}
    ${
      state === 'done' || state === 'idle'
        ? nothing
        : html`<span class=${fault ? 'fault' : 'muted count'}
              >${fault || (isRunning ? share : `Cancelled after ${share}`)}</span
            >
            <progress aria-label="Seeds measured" max=${seeds.length} value=${progress.done}></progress>
            ${button(isRunning ? 'Cancel' : 'Go on', () => (isRunning ? measurement.cancel() : bars.resume()))}`
    }
  </div>`;
}
