import './career.css';
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Milestone } from 'lucide';
import { careerSentence, resourceSentence, summarizeCareers } from '../analysis/balance/career-summary.ts';
import type { CareerSummary, UpgradeFigures } from '../analysis/balance/career-summary.ts';
import { playCareers } from '../analysis/balance/career.ts';
import type { Careers } from '../analysis/balance/career.ts';
import { selectBox } from '../ui/select.ts';
import { counted } from '../ui/wording.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { purchasesChart, resourceChart, triesChart } from './career-charts.ts';
import { LabPage } from './lab-page.ts';
import type { PageKind } from './lab-page.ts';
import type { Bench } from './lab.ts';
import type { Reporter } from './measurement.ts';
import { card, chartCard, figureTable, labelled, lead } from './parts.ts';
import { failuresCard, listedOf, MOST_LISTED, replayButton } from './run-parts.ts';

interface Result extends Careers {
  bench: Bench;
}

const MOST_TRIES = 10;
const SPENDING = [
  ['buys', 'Buys what it can'],
  ['saves', 'Buys nothing'],
] as const;

/** A bot plays the whole campaign on one profile, once for each seed. */
@customElement('career-page')
export class CareerPage extends LabPage<Result> {
  @state() private spending = 'buys';
  /** Whose runs are listed, as a place in the campaign. */
  @state() private place = 0;
  readonly kind: PageKind = {
    title: 'Career',
    icon: Milestone,
    verb: 'Play',
    intro:
      'A bot plays the whole campaign on one profile, retrying losses and buying upgrades. See where it gets stuck, and which resources pile up.',
    uses: ['bot', 'seeds'],
  };

  protected async measure(bench: Bench, { show, ...watch }: Reporter<Result>): Promise<void> {
    const plan = { bot: bench.trial.bot, buys: this.spending === 'buys', mostTries: MOST_TRIES };
    await playCareers(browserPool, bench, plan, {
      ...watch,
      onCareers: (soFar) => show({ ...soFar, bench }),
    });
  }

  protected override renderControls(): TemplateResult {
    return labelled(
      'Upgrades',
      selectBox('Upgrades', SPENDING, this.spending, (spending) => (this.spending = spending)),
    );
  }

  #renderUpgrades({ levels, upgrades, finished }: CareerSummary): TemplateResult {
    const span = (from: number, to: number): TemplateResult =>
      html`<span
        .style=${`left: ${(100 * from) / levels.length}%; width: ${(100 * (to - from + 1)) / levels.length}%`}
      ></span>`;
    const row = ({ offer, careers, earliest, median, latest }: UpgradeFigures): unknown[] => [
      offer,
      html`<div class="career-span">${span(earliest, latest)}${span(median, median)}</div>`,
      ...[earliest, median, latest].map((place) => levels[place]?.level),
      `${careers} of ${finished.count}`,
    ];
    const campaign = `${levels[0]?.level} to ${levels.at(-1)?.level}`;
    const heads = ['Upgrade', campaign, 'Earliest', 'Median', 'Latest', 'Careers'];
    return card('When each upgrade is bought', figureTable('upgrades', heads, upgrades.map(row)), {
      isWide: true,
    });
  }

  #renderRuns(
    { careers, bench: { game, catalog, trial } }: Result,
    { levels }: CareerSummary,
  ): TemplateResult {
    const names = levels.map(({ level }) => level);
    const level = names[this.place] ?? names[0] ?? '';
    const batch = { game: game.id, documents: catalog.documents, bot: trial.bot, level, keepReplays: false };
    const runs = careers.flatMap(({ seed: career, visits }) => {
      const { tries = [], isWon = false } = visits.find((visit) => visit.level === level) ?? {};
      return tries.map((setup, index) => ({ career, setup, index, isWon: isWon && setup === tries.at(-1) }));
    });
    const rows = runs
      .toSorted((a, b) => Number(a.isWon) - Number(b.isWon))
      .slice(0, MOST_LISTED)
      .map(({ career, setup: { seed, options }, index, isWon }) => [
        career,
        index + 1,
        isWon ? 'won' : 'lost',
        replayButton(this.editor, { ...batch, options }, seed),
      ]);
    return card(
      `${listedOf(runs.length, 'run')}, losses first`,
      html`<div class="career-runs">
        ${selectBox('Level of the runs', names, level, (name) => (this.place = names.indexOf(name)))}
        ${figureTable('runs', ['Career', 'Try', 'Result', 'Replay'], rows)}
      </div>`,
    );
  }

  protected renderResult(result: Result): unknown {
    const { careers, failures, bench } = result;
    const faults = failuresCard(this.editor, failures);
    if (careers.length === 0) return faults;
    const summary = summarizeCareers(careers);
    const onChoose = (place: number): unknown => (this.place = place);
    const isBuying = summary.upgrades.length > 0;
    const length = `A career is ${counted(Math.round(summary.minutes.value), 'minute')} of play, and ends early after ${MOST_TRIES} losses on one level.`;
    return html`${lead(careerSentence(bench.trial.bot, summary), `${resourceSentence(summary)} ${length}`)}
    ${faults} ${chartCard(triesChart(summary), { onChoose })}
    ${isBuying ? chartCard(purchasesChart(summary), { onChoose }) : nothing}
    ${summary.resources.map((resource) => chartCard(resourceChart(summary, resource), { onChoose }))}
    ${this.#renderRuns(result, summary)} ${isBuying ? this.#renderUpgrades(summary) : nothing}`;
  }
}
