import { nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Crosshair } from 'lucide';
import { batchOf, playBatch } from '../analysis/batch.ts';
import { measureLabel, measuresOf, WIN_RATE } from '../analysis/balance/measures.ts';
import { tune } from '../analysis/balance/tune.ts';
import type { Aim, Tuning } from '../analysis/balance/tune.ts';
import { pick } from '../ui/picker.ts';
import { counted } from '../ui/wording.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { experimentDetail, KnobPage, numberIn } from './knob-page.ts';
import type { Tried } from './knob-page.ts';
import { shownScale, sweepChart } from './lab-charts.ts';
import type { PageKind } from './lab-page.ts';
import type { Bench } from './lab.ts';
import type { Reporter } from './measurement.ts';
import { chartCard, lead, pickerControl, textControl } from './parts.ts';
import { failuresCard } from './run-parts.ts';

interface Search extends Tried {
  aim: Aim;
  /** Once the search has ended. */
  tuning?: Tuning;
}

@customElement('tune-page')
export class TunePage extends KnobPage<Search> {
  readonly kind: PageKind = {
    title: 'Tune',
    icon: Crosshair,
    verb: 'Tune',
    intro:
      'Name a target, and the lab searches one number for the value that meets it, confirms it on fresh seeds, and offers it as an edit.',
    uses: ['level', 'bot', 'seeds', 'options'],
  };
  @state() private aimedAt = WIN_RATE;
  @state() private target = '50';

  protected async measure(bench: Bench, reporter: Reporter<Search>): Promise<void> {
    const { experiment, from, to } = this.planOf(bench);
    const measure = this.aimedAt;
    const typed = measure === WIN_RATE ? this.target.replace(/%\s*$/, '') : this.target;
    const aim = { measure, target: numberIn('Target', typed) / shownScale(measure), from, to };
    const search = { experiment, aim, points: [] };
    const tuning = await tune(browserPool, experiment, aim, this.watchPoints(search, reporter));
    reporter.show({ ...search, tuning });
  }

  /** Only its runs tell what a game measures, so a few are played first. */
  async #pickMeasure(anchor: Element): Promise<void> {
    const { game, catalog, trial, seeds } = this.lab.bench();
    const { runs } = await playBatch(
      browserPool,
      batchOf(game, catalog, trial),
      seeds.slice(0, browserPool.size),
    );
    const choices = measuresOf(runs).map((value) => ({
      value,
      label: measureLabel(value),
      isCurrent: value === this.aimedAt,
    }));
    this.aimedAt = (await pick({ label: 'Measure', anchor, choices }))?.value ?? this.aimedAt;
  }

  protected override renderControls(): unknown[] {
    const { aimedAt, editor } = this;
    return [
      ...super.renderControls(),
      pickerControl('Measure', measureLabel(aimedAt), (anchor) =>
        editor.attempt(() => this.#pickMeasure(anchor)),
      ),
      textControl('Target', this.target, (text) => (this.target = text), aimedAt === WIN_RATE ? '%' : ''),
    ];
  }

  protected renderResult(search: Search): unknown {
    const { experiment, aim, points, tuning } = search;
    const { knob, trial } = experiment;
    const offer =
      tuning && tuning.verdict !== 'out-of-reach'
        ? this.setButton(experiment, tuning.value, { isMain: true })
        : nothing;
    return [
      lead(
        tuning?.sentence ?? `No answer yet, after ${counted(points.length, 'value')}.`,
        experimentDetail(experiment),
        offer,
      ),
      failuresCard(this.editor, tuning?.failures ?? points.flatMap(({ failures }) => failures)),
      chartCard(sweepChart({ knob, bot: trial.bot, ...aim }, points), { isWide: true }),
      this.pointsCard(search, aim.measure),
    ];
  }
}
