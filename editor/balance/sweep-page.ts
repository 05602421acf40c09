import { customElement, state } from 'lit/decorators.js';
import { ChartLine } from 'lucide';
import { compareAll } from '../analysis/balance/compare.ts';
import { measuresOf, WIN_RATE } from '../analysis/balance/measures.ts';
import { sweep, sweepSentence, sweepValues } from '../analysis/balance/sweep.ts';
import type { SweepPoint } from '../analysis/balance/sweep.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { experimentDetail, KnobPage, numberIn } from './knob-page.ts';
import type { Tried } from './knob-page.ts';
import { sweepChart } from './lab-charts.ts';
import type { PageKind } from './lab-page.ts';
import type { Bench } from './lab.ts';
import type { Reporter } from './measurement.ts';
import { chartCard, lead, measureControl, textControl } from './parts.ts';
import { failuresCard } from './run-parts.ts';
import { inTellingOrder } from './telling-order.ts';

/** The measure in which the two ends differ most clearly. */
function tellingMeasure(points: readonly SweepPoint[]): string {
  const [first] = inTellingOrder(compareAll(points[0]?.runs ?? [], points.at(-1)?.runs ?? []));
  return first?.significant ? first.measure : WIN_RATE;
}

@customElement('sweep-page')
export class SweepPage extends KnobPage<Tried> {
  readonly kind: PageKind = {
    title: 'Sweep',
    icon: ChartLine,
    verb: 'Sweep',
    intro:
      'How much does one number matter? A bot plays each value in a range. Choose the number here, or from its menu in a table or the inspector.',
    uses: ['level', 'bot', 'seeds', 'options'],
  };
  @state() private steps = '7';
  @state() private plotted: string | undefined;

  protected async measure(bench: Bench, reporter: Reporter<Tried>): Promise<void> {
    const { experiment, from, to } = this.planOf(bench);
    const values = sweepValues(experiment.knob, from, to, numberIn('Steps', this.steps));
    await sweep(browserPool, experiment, values, this.watchPoints({ experiment, points: [] }, reporter));
  }

  protected override renderControls(): unknown[] {
    return [...super.renderControls(), textControl('Steps', this.steps, (text) => (this.steps = text))];
  }

  protected renderResult(tried: Tried): unknown {
    const { experiment, points } = tried;
    const { knob, trial } = experiment;
    const measures = measuresOf(points.flatMap(({ runs }) => runs));
    const measure = measures.find((each) => each === this.plotted) ?? tellingMeasure(points);
    return [
      lead(
        points.length > 1 ? sweepSentence(experiment, points, measure) : 'One value has been played so far.',
        experimentDetail(experiment),
        measureControl(measures, measure, (chosen) => (this.plotted = chosen)),
      ),
      failuresCard(
        this.editor,
        points.flatMap(({ failures }) => failures),
      ),
      chartCard(sweepChart({ knob, bot: trial.bot, measure }, points), { isWide: true }),
      this.pointsCard(tried, measure),
    ];
  }
}
