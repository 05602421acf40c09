import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Catalog } from '../../runtime/content/catalog.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { valueAt } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { knobAt, knobsIn } from '../analysis/balance/knob.ts';
import { estimateOf, WIN_RATE } from '../analysis/balance/measures.ts';
import { usualRange } from '../analysis/balance/sweep.ts';
import type { Experiment, SweepPoint, SweepWatch } from '../analysis/balance/sweep.ts';
import { evaluate } from '../project/edits/number-entry.ts';
import { Refused } from '../project/refused.ts';
import { pick } from '../ui/picker.ts';
import { counted } from '../ui/wording.ts';
import { followKnob, setKnob } from './follow-knob.ts';
import type { HeldKnob } from './follow-knob.ts';
import { measureTitle } from './lab-charts.ts';
import { LabPage } from './lab-page.ts';
import type { Bench } from './lab.ts';
import type { Reporter } from './measurement.ts';
import { card, figureTable, pickerControl, textControl } from './parts.ts';
import { estimateCells } from './run-cards.ts';

export interface Tried {
  experiment: Experiment;
  points: SweepPoint[];
}

/** Names the box that a wrong number is in. */
export function numberIn(box: string, text: string): number {
  if (text.trim() === '') throw new Refused(`Type a number into ${box}.`);
  try {
    return evaluate(text);
  } catch (error) {
    throw new Refused(`${box}: ${messageOf(error)}`);
  }
}

export function experimentDetail({ game, trial, seeds, knob }: Experiment): string {
  return `${knob.label} in ${game.id}/${knob.document}.json. Each value plays the same ${counted(seeds.length, 'seed')} of ${trial.level}.`;
}

/** A page that tries values of one number. */
export abstract class KnobPage<Result extends Tried> extends LabPage<Result> {
  @state() private held: HeldKnob | undefined;
  @state() private from = '';
  @state() private to = '';

  chooseNumber(document: string, path: Path): void {
    const { game, catalog } = this.lab.draft();
    const knob = knobAt(game, catalog, document, path);
    const { from, to } = usualRange(knob);
    Object.assign(this, { held: { knob, catalog }, from: String(from), to: String(to) });
  }

  protected planOf(bench: Bench): { experiment: Experiment; from: number; to: number } {
    const { held } = this;
    const path = held && followKnob(held, bench.catalog);
    if (!held || !path)
      throw new Refused('Choose a number first: here, or from its menu in a table or the inspector.');
    const knob = knobAt(bench.game, bench.catalog, held.knob.document, path);
    return { experiment: { ...bench, knob }, from: numberIn('From', this.from), to: numberIn('To', this.to) };
  }

  /** Shows each value as soon as it has been played. */
  protected watchPoints(result: Result, reporter: Reporter<Result>): SweepWatch {
    const onPoint = (point: SweepPoint): void => {
      result.points.push(point);
      reporter.show(result);
    };
    return { ...reporter, onPoint };
  }

  #draftOf({ catalog }: HeldKnob): Catalog | undefined {
    return this.lab.catalogOf(catalog.folder);
  }

  /** Sets the number in the draft, or says that it has this value. */
  protected setButton(held: HeldKnob, value: number, { isMain = false } = {}): TemplateResult {
    const draft = this.#draftOf(held);
    const path = followKnob(held, draft);
    const isSet = path !== undefined && valueAt(draft?.find(held.knob.document), path) === value;
    const set = (): void => {
      const wasCurrent = this.outdatedBy().length === 0;
      setKnob(this.editor.project, held, draft, value);
      // Every value was measured in this number's place, so setting it outdates nothing.
      if (wasCurrent) this.measurement.catalog = this.#draftOf(held);
    };
    // Not disabled once it is set, which would lose the focus.
    return html`<button
      class=${isMain ? `button ${isSet ? '' : 'primary'}` : 'lab-choice'}
      aria-pressed=${isSet}
      @click=${() => this.editor.attempt(set)}
    >
      ${isSet ? `The draft has ${value}` : `Set to ${value}`}
    </button>`;
  }

  protected pointsCard({ experiment, points }: Tried, measure: string): TemplateResult {
    const measures = [...new Set([measure, WIN_RATE])];
    const rows = points
      .toSorted((a, b) => a.value - b.value)
      .map(({ value, runs }) => [
        value,
        ...measures.flatMap((each) => estimateCells(each, estimateOf(runs, each))),
        this.setButton(experiment, value),
      ]);
    const heads = [
      experiment.knob.label,
      ...measures.flatMap((each) => [measureTitle(each), '95% interval']),
      'Edit',
    ];
    return card('Values tried', figureTable('values tried', heads, rows), { isWide: true });
  }

  async #pickNumber(anchor: Element): Promise<void> {
    const { game, catalog } = this.lab.draft();
    // Tables come before what lies in folders, such as scenes and strings.
    const names = Object.keys(catalog.documents).toSorted(
      (a, b) => Number(a.includes('/')) - Number(b.includes('/')),
    );
    const documents = names.map((name) => ({
      value: name,
      label: name,
      isCurrent: name === this.held?.knob.document,
    }));
    const document = (await pick({ label: 'Document', anchor, choices: documents }))?.value;
    if (document === undefined) return;
    const choices = knobsIn(game, catalog, document).map(({ path, label, value, unit = '' }) => ({
      value: path,
      label,
      detail: `${value} ${unit}`,
    }));
    if (choices.length === 0) throw new Refused(`${document}.json holds no numbers.`);
    const path = (await pick({ label: `Number in ${document}`, anchor, choices }))?.value;
    if (path) this.chooseNumber(document, path);
  }

  protected override renderControls(): unknown[] {
    const { held, editor, lab } = this;
    const knob = held && followKnob(held, lab.catalog) && held.knob;
    return [
      pickerControl('Number', knob?.label ?? 'Choose…', (anchor) =>
        editor.attempt(() => this.#pickNumber(anchor)),
      ),
      textControl('From', this.from, (text) => (this.from = text), knob?.unit),
      textControl('To', this.to, (text) => (this.to = text), knob?.unit),
    ];
  }
}
