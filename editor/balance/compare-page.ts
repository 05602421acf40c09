import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { GitCompareArrows, TrendingDown, TrendingUp } from 'lucide';
import type { Catalog } from '../../runtime/content/catalog.ts';
import { folderOf } from '../../runtime/content/files.ts';
import { Pipeline } from '../../runtime/content/pipeline.ts';
import { isError } from '../../runtime/content/problem.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { levelIds } from '../../runtime/sim/setup.ts';
import { batchOf } from '../analysis/batch.ts';
import type { Batch, Played } from '../analysis/batch.ts';
import { compareAll, comparisonSentence, differenceText, playBoth } from '../analysis/balance/compare.ts';
import type { Comparison } from '../analysis/balance/compare.ts';
import { measureText, valueOf, WIN_RATE } from '../analysis/balance/measures.ts';
import { stages } from '../analysis/stages.ts';
import { chooseBaseline, savedBaseline } from '../changes/baseline.ts';
import type { Baseline } from '../changes/baseline.ts';
import { Refused } from '../project/refused.ts';
import { icon } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { changeChart } from './lab-charts.ts';
import { LabPage } from './lab-page.ts';
import type { PageKind } from './lab-page.ts';
import type { Bench } from './lab.ts';
import type { Reporter } from './measurement.ts';
import { card, chartCard, figureTable, lead, measureControl, pickerControl } from './parts.ts';
import { measureButton } from './run-cards.ts';
import { failuresCard, listedOf, MOST_LISTED, replayButton } from './run-parts.ts';
import { inTellingOrder } from './telling-order.ts';

type Side = Played & { batch: Batch };

interface Sides {
  baseline: string;
  before: Side;
  after: Side;
}

/** Both sides play a portion of the seeds before the next, so that there are pairs to show early. */
const PORTIONS = 8;

function verdictOf({ significant, difference, changedSeeds }: Comparison): TemplateResult {
  if (!significant)
    return html`<span class="muted">${changedSeeds.length > 0 ? 'May be noise' : 'Same'}</span>`;
  const hasRisen = difference.value > 0;
  return html`<strong
    >${icon(hasRisen ? TrendingUp : TrendingDown)} ${hasRisen ? 'Higher' : 'Lower'}</strong
  >`;
}

@customElement('compare-page')
export class ComparePage extends LabPage<Sides> {
  readonly kind: PageKind = {
    title: 'Compare',
    icon: GitCompareArrows,
    verb: 'Compare',
    intro:
      'What do your edits do to the game? A bot plays the same seeds with and without them, and the lab says which differences are more than noise.',
    uses: ['level', 'bot', 'seeds', 'options'],
  };
  @state() private chosen: Baseline | undefined;
  /** Until one is chosen, the page leads with the measure that has changed most clearly. */
  @state() private focused: string | undefined;

  get #baseline(): Baseline {
    return this.chosen ?? savedBaseline(this.editor);
  }

  #baselineCatalog(game: AnyGame, level: string): Catalog {
    const { project } = this.editor;
    const { name, files = project.saved } = this.#baseline;
    const own = new Map([...files].filter(([file]) => folderOf(file) === game.id));
    const report = new Pipeline(project.games).check(own).folders.get(game.id);
    if (report?.catalog && levelIds(report.catalog).includes(level)) return report.catalog;
    const reason = report?.problems.find(isError)?.message ?? `It has no level ${level}.`;
    throw new Refused(`The draft cannot be compared with ${name}. ${reason}`);
  }

  protected async measure({ game, catalog, trial, seeds }: Bench, reporter: Reporter<Sides>): Promise<void> {
    const side = (content: Catalog): Side => ({
      batch: batchOf(game, content, trial),
      runs: [],
      failures: [],
    });
    const sides = {
      baseline: this.#baseline.name,
      before: side(this.#baselineCatalog(game, trial.level)),
      after: side(catalog),
    };
    const stage = stages(reporter, 2 * seeds.length);
    const size = browserPool.size * Math.ceil(seeds.length / PORTIONS / browserPool.size);
    for (let first = 0; first < seeds.length; first += size) {
      const portion = seeds.slice(first, first + size);
      const played = await playBoth(
        browserPool,
        sides.before.batch,
        sides.after.batch,
        portion,
        stage(2 * portion.length),
      );
      for (const key of ['before', 'after'] as const) {
        sides[key].runs = sides[key].runs.concat(played[key].runs);
        sides[key].failures = sides[key].failures.concat(played[key].failures);
      }
      reporter.show(sides);
    }
  }

  protected override renderControls(): TemplateResult {
    const choose = async (anchor: Element): Promise<void> => {
      this.chosen = (await chooseBaseline(this.editor, anchor)) ?? this.chosen;
    };
    return pickerControl('Against', this.#baseline.name, (anchor) =>
      this.editor.attempt(() => choose(anchor)),
    );
  }

  #renderMeasures(comparisons: readonly Comparison[], focused: string): TemplateResult {
    const rows = comparisons.map((comparison) => [
      measureButton(comparison.measure, focused, (measure) => (this.focused = measure)),
      ...[comparison.before, comparison.after].map(({ value }) => measureText(comparison.measure, value)),
      differenceText(comparison),
      verdictOf(comparison),
    ]);
    const table = figureTable('measures', ['Mean of', 'Before', 'Draft', 'Difference', 'Verdict'], rows);
    return card(
      'Every measure',
      html`${table}
        <p class="muted lab-note">
          Among measures that only vary by luck, about 1 in 20 will still look clear.
        </p>`,
      { isWide: true },
    );
  }

  #renderSeeds({ baseline, before, after }: Sides, measure: string): TemplateResult[] {
    const later = new Map(after.runs.map((run) => [run.seed, valueOf(run, measure)]));
    const pairs = before.runs
      .map((run) => ({ seed: run.seed, was: valueOf(run, measure) ?? NaN, is: later.get(run.seed) ?? NaN }))
      .filter(({ was, is }) => !Number.isNaN(is - was))
      .toSorted((a, b) => Math.abs(b.is - b.was) - Math.abs(a.is - a.was));
    const text = (value: number): string =>
      measure === WIN_RATE ? (value ? 'Won' : 'Not won') : measureText(measure, value);
    const rows = pairs
      .slice(0, MOST_LISTED)
      .map(({ seed, was, is }) => [
        seed,
        html`${text(was)} ${replayButton(this.editor, before.batch, seed, baseline)}`,
        html`${text(is)} ${replayButton(this.editor, after.batch, seed, 'the measured draft')}`,
      ]);
    const table = figureTable('seeds', ['Seed', 'Before', 'Draft'], rows);
    return [
      chartCard(
        changeChart(
          pairs.map(({ was, is }) => is - was),
          measure,
        ),
      ),
      card(`${listedOf(pairs.length, 'seed')}, most changed first`, html`<div class="short">${table}</div>`),
    ];
  }

  protected renderResult(sides: Sides): unknown {
    const { baseline, before, after } = sides;
    const all = compareAll(before.runs, after.runs);
    const comparisons = inTellingOrder(all);
    const shown = comparisons.find(({ measure }) => measure === this.focused) ?? comparisons[0];
    if (!shown) return nothing;
    const { bot, level } = after.batch;
    const changed = all.filter(({ significant }) => significant).length;
    const failures = [before, after].flatMap((side) =>
      side.failures.map((failure) => ({ ...failure, batch: side.batch })),
    );
    return [
      lead(
        comparisonSentence(bot, shown),
        `The draft against ${baseline}, on ${counted(shown.difference.count, 'seed')} of ${level}. Clearly changed: ${changed} of ${counted(all.length, 'measure')}.`,
        measureControl(
          all.map(({ measure }) => measure),
          shown.measure,
          (measure) => (this.focused = measure),
        ),
      ),
      failuresCard(this.editor, failures),
      this.#renderSeeds(sides, shown.measure),
      this.#renderMeasures(comparisons, shown.measure),
    ];
  }
}
