import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Dices } from 'lucide';
import { levelIds } from '../../runtime/sim/setup.ts';
import { batchOf, playBatch } from '../analysis/batch.ts';
import type { Batch, Played, RunResult } from '../analysis/batch.ts';
import { estimateOf, measuresOf, measureText, valueOf, WIN_RATE } from '../analysis/balance/measures.ts';
import { stages } from '../analysis/stages.ts';
import { summarySentence } from '../analysis/balance/summary.ts';
import { selectBox } from '../ui/select.ts';
import { counted } from '../ui/wording.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { levelCurve, measureTitle, spreadChart, waveCurve } from './lab-charts.ts';
import { LabPage } from './lab-page.ts';
import type { PageKind } from './lab-page.ts';
import type { Bench } from './lab.ts';
import type { Reporter } from './measurement.ts';
import { card, chartCard, figureTable, labelled, lead } from './parts.ts';
import { metricsCard, unitCards } from './run-cards.ts';
import { failuresCard, listedOf, MOST_LISTED, replayButton } from './run-parts.ts';

interface LevelRuns extends Played {
  level: string;
  batch: Batch;
}

const RESULTS = { won: 'Won', lost: 'Lost', timeout: 'Never ended' };
const ORDERS = [
  ['0', 'By seed'],
  ['1', 'Lowest first'],
  ['-1', 'Highest first'],
] as const;

@customElement('runs-page')
export class RunsPage extends LabPage<LevelRuns[]> {
  readonly kind: PageKind = {
    title: 'Runs',
    icon: Dices,
    verb: 'Play',
    intro:
      'A bot plays the draft once on each seed. See how often it wins, where it fails and what it earns, and watch any of its runs.',
    uses: ['level', 'bot', 'seeds', 'options'],
  };
  @state() isEveryLevel = false;
  /** Of the levels that were played, the one whose runs are shown. */
  @state() private shownLevel = '';
  @state() private charted = 'score';
  @state() private order = '0';

  protected async measure(
    { game, catalog, trial, seeds }: Bench,
    reporter: Reporter<LevelRuns[]>,
  ): Promise<void> {
    const levels = this.isEveryLevel ? levelIds(catalog) : [trial.level];
    const stage = stages(reporter, levels.length * seeds.length);
    const played: LevelRuns[] = [];
    this.shownLevel = trial.level;
    for (const level of levels) {
      const part: LevelRuns = {
        level,
        batch: batchOf(game, catalog, { ...trial, level }),
        runs: [],
        failures: [],
      };
      const onRun = ({ result }: { result: RunResult }): void => {
        part.runs.push(result);
        reporter.show(played);
      };
      played.push(part);
      Object.assign(part, await playBatch(browserPool, part.batch, seeds, { ...stage(seeds.length), onRun }));
      reporter.show(played);
    }
  }

  protected override renderControls(): unknown {
    if (this.lab.levels.length < 2) return nothing;
    return html`<label class="lab-switch">
      <input
        type="checkbox"
        .checked=${this.isEveryLevel}
        @change=${() => (this.isEveryLevel = !this.isEveryLevel)}
      />
      Every level
    </label>`;
  }

  #renderLevels(played: readonly LevelRuns[], { bot }: Batch): unknown {
    const [hardest] = played
      .filter(({ runs }) => runs.length > 0)
      .toSorted((a, b) => estimateOf(a.runs, WIN_RATE).value - estimateOf(b.runs, WIN_RATE).value);
    if (!hardest || played.length < 2) return nothing;
    const onChoose = (index: number): unknown => (this.shownLevel = played[index]?.level ?? '');
    return [
      lead(
        `At its worst, ${summarySentence(hardest.batch, hardest.runs)}`,
        `${counted(played.length, 'level')}, each from the same options. Click one to see its runs.`,
      ),
      chartCard(levelCurve(bot, played), { isWide: true, onChoose }),
    ];
  }

  #renderRuns({ batch, runs }: LevelRuns, measure: string): TemplateResult {
    const figure = (run: RunResult): number => valueOf(run, measure) ?? -Infinity;
    const sign = Number(this.order);
    const measures = [...new Set([measure, 'score', 'seconds'])];
    const rows = runs
      .toSorted((a, b) => sign * (figure(a) - figure(b)) || 0)
      .slice(0, MOST_LISTED)
      .map((run) => [
        run.seed,
        html`<span class="lab-${run.result}">${RESULTS[run.result]}</span>`,
        ...measures.map((each) => measureText(each, valueOf(run, each) ?? NaN)),
        replayButton(this.editor, batch, run.seed),
      ]);
    const order = selectBox('Order of runs', ORDERS, this.order, (chosen) => (this.order = chosen));
    const table = figureTable('runs', ['Seed', 'Result', ...measures.map(measureTitle), 'Replay'], rows);
    return card(listedOf(runs.length, 'run'), html`${order}${table}`, { isWide: true });
  }

  protected renderResult(played: LevelRuns[]): unknown {
    const shown = played.find(({ level }) => level === this.shownLevel) ?? played[0];
    if (!shown) return nothing;
    const { batch, runs } = shown;
    const measure = measuresOf(runs).includes(this.charted) ? this.charted : 'score';
    const endless = runs.filter(({ result }) => result === 'timeout').length;
    const waves = waveCurve(batch.bot, runs);
    const levels = played.map(({ level }) => level);
    const failures = played.flatMap((part) =>
      part.failures.map((failure) => ({ ...failure, batch: part.batch })),
    );
    return [
      this.#renderLevels(played, batch),
      lead(
        summarySentence(batch, runs),
        `${batch.game}, as drafted.${endless > 0 ? ` Never ended, and so not won: ${counted(endless, 'run')}.` : ''}`,
        played.length > 1
          ? labelled(
              'Level shown',
              selectBox('Level shown', levels, shown.level, (level) => (this.shownLevel = level)),
            )
          : nothing,
      ),
      failuresCard(this.editor, failures),
      runs.length > 0
        ? [
            chartCard(spreadChart(runs, measure), { isWide: !waves }),
            waves ? chartCard(waves) : nothing,
            metricsCard(runs, measure, (chosen) => (this.charted = chosen)),
            unitCards(runs),
            this.#renderRuns(shown, measure),
          ]
        : nothing,
    ];
  }
}
