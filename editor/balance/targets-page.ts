import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck, CircleX, Dices, Pencil, Target } from 'lucide';
import { documentFile } from '../../runtime/content/files.ts';
import { checkTargets, targetsOf } from '../analysis/balance/targets.ts';
import type { TargetResult } from '../analysis/balance/targets.ts';
import { Refused } from '../project/refused.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { LabPage } from './lab-page.ts';
import type { PageKind } from './lab-page.ts';
import type { Bench } from './lab.ts';
import type { Reporter } from './measurement.ts';
import { card, lead } from './parts.ts';
import { RunsPage } from './runs-page.ts';

interface Checked {
  results: TargetResult[];
  total: number;
}

function sentenceOf({ results, total }: Checked): string {
  const missed = results.filter(({ met }) => !met).length;
  const checked = `${counted(results.length, 'target')}${results.length < total ? ' checked so far' : ''}`;
  return missed > 0
    ? `The draft misses ${missed} of ${checked}.`
    : `The draft meets ${results.length} of ${checked}.`;
}

@customElement('targets-page')
export class TargetsPage extends LabPage<Checked> {
  readonly kind: PageKind = {
    title: 'Targets',
    icon: Target,
    verb: 'Check',
    intro:
      'Targets are content: a bot, a level, a measure and the range that it should stay in. Check which of them the draft meets.',
    uses: [],
  };

  protected async measure({ game, catalog }: Bench, reporter: Reporter<Checked>): Promise<void> {
    const checked: Checked = { results: [], total: targetsOf(catalog).length };
    if (checked.total === 0)
      throw new Refused(
        `${game.id} has no targets. Add a document of the kind Targets with File > New document.`,
      );
    const onTarget = (result: TargetResult): void => {
      checked.results.push(result);
      reporter.show(checked);
    };
    await checkTargets(browserPool, game, catalog, { ...reporter, onTarget });
  }

  #showRuns({ target, batch: { game, level, bot, options } }: TargetResult): void {
    this.lab.choose({ game, level, bot, options, seeds: target.seeds });
    const page = this.turnTo(RunsPage);
    if (page) Object.assign(page, { isEveryLevel: false }).start();
  }

  #renderTarget(result: TargetResult): TemplateResult {
    const { target, batch, document, path, met, sentence } = result;
    const edit = (): void => this.editor.open({ file: documentFile(batch.game, document), path });
    return html`<li class="lab-target">
      ${met ? icon(CircleCheck, 'good') : icon(CircleX, 'error')}
      <div class="grow">
        <p>${sentence}</p>
        <p class="muted">${[target.id, `seeds ${target.seeds}`, target.note].filter(Boolean).join(' · ')}</p>
      </div>
      ${iconButton(Dices, `Show the runs of ${target.id}`, () => this.#showRuns(result))}
      ${iconButton(Pencil, `Edit ${target.id}`, edit)}
    </li>`;
  }

  protected renderResult(checked: Checked): unknown {
    const list = (title: string, isMet: boolean): unknown => {
      const items = checked.results
        .filter(({ met }) => met === isMet)
        .map((result) => this.#renderTarget(result));
      return items.length > 0
        ? card(
            title,
            html`<ul>
              ${items}
            </ul>`,
            { isWide: true },
          )
        : nothing;
    };
    const game = this.measurement.catalog?.folder;
    return [
      lead(
        sentenceOf(checked),
        `${game}. A target is judged by its figure, so the same content always gets the same answer.`,
      ),
      list('Missed', false),
      list('Met', true),
    ];
  }
}
